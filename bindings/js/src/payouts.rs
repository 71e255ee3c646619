//! Many tables' winners and payouts, from their cards or from the caller's own strengths.
//!
//! An array that is not given, or not wanted, is empty.

#![allow(clippy::too_many_arguments, reason = "arrays cross to JavaScript only as arguments")]

use crate::fault::Result;
use crate::tables::layout;
use primehand::games::{Settlements, Showdowns};
use primehand::pots::PlayerSet;
use wasm_bindgen::prelude::wasm_bindgen;

/// Gives the chips to one of the library's builders, settles its tables, and writes the winners.
macro_rules! pay {
    ($tables:expr, $players:expr, $bets:ident, $folded:ident, $dead_money:ident, $rake:ident,
     $button:ident, $winners:ident, $payouts:ident) => {{
        let (players, folded) = ($players.max(1), flags($folded));
        let mut sets = vec![PlayerSet::EMPTY; $winners.len() / players];
        let mut tables = $tables.dead_money($dead_money).rake($rake).winners(&mut sets);
        if !$bets.is_empty() {
            tables = tables.bets($bets).payouts($payouts);
        }
        if !folded.is_empty() {
            tables = tables.folded(&folded);
        }
        if !$button.is_empty() {
            tables = tables.button($button);
        }
        tables.settle()?;
        write_winners(&sets, players, $winners);
        Ok(())
    }};
}

#[wasm_bindgen]
pub fn settle_cards(
    request: &str,
    holes: &[u8],
    boards: &[u8],
    strengths: &mut [u16],
    low_strengths: &mut [u16],
    bets: &[u64],
    folded: &[u8],
    dead_money: &[u64],
    rake: &[u64],
    button: &[u8],
    winners: &mut [u8],
    payouts: &mut [u64],
) -> Result<()> {
    let layout = layout(request)?;
    let mut showdowns = Showdowns::new(layout, holes, boards).strengths(strengths);
    if !low_strengths.is_empty() {
        showdowns = showdowns.low_strengths(low_strengths);
    }
    pay!(showdowns, layout.players(), bets, folded, dead_money, rake, button, winners, payouts)
}

#[wasm_bindgen]
pub fn settle_strengths(
    players: usize,
    boards: usize,
    strengths: &[u32],
    low_strengths: &[u32],
    bets: &[u64],
    folded: &[u8],
    dead_money: &[u64],
    rake: &[u64],
    button: &[u8],
    winners: &mut [u8],
    payouts: &mut [u64],
) -> Result<()> {
    let mut settlements = Settlements::new(players, strengths).boards(boards);
    if !low_strengths.is_empty() {
        settlements = settlements.low_strengths(low_strengths);
    }
    pay!(settlements, players, bets, folded, dead_money, rake, button, winners, payouts)
}

pub fn flags(bytes: &[u8]) -> Vec<bool> {
    bytes.iter().map(|&flag| flag != 0).collect()
}

fn write_winners(sets: &[PlayerSet], players: usize, winners: &mut [u8]) {
    for (flags, set) in winners.chunks_exact_mut(players).zip(sets) {
        flags.iter_mut().enumerate().for_each(|(player, flag)| *flag = set.contains(player).into());
    }
}
