//! Exact equities and expected payouts for many all-ins.

#![allow(clippy::too_many_arguments, reason = "arrays cross to JavaScript only as arguments")]

use crate::fault::Result;
use crate::payouts::flags;
use crate::tables::layout;
use primehand::equity::{AllIns, equity_many};
use primehand::request::AllInBets;
use wasm_bindgen::prelude::wasm_bindgen;

fn all_ins<'a>(
    request: &str,
    [holes, boards, dead]: [&'a [u8]; 3],
    dead_cards: usize,
) -> Result<AllIns<'a>> {
    let layout = layout(request)?;
    let all_ins = equity_many(holes, layout.players(), layout.hole_cards()).game(layout.game());
    Ok(all_ins.boards(boards, layout.board_cards()).dead(dead, dead_cards))
}

#[wasm_bindgen]
pub fn all_in_equities(
    request: &str,
    holes: &[u8],
    boards: &[u8],
    dead: &[u8],
    dead_cards: usize,
    out: &mut [f64],
) -> Result<()> {
    Ok(all_ins(request, [holes, boards, dead], dead_cards)?.run_into(out)?)
}

/// `folded` is empty if nobody has.
#[wasm_bindgen]
pub fn all_in_payouts(
    request: &str,
    holes: &[u8],
    boards: &[u8],
    dead: &[u8],
    dead_cards: usize,
    bets: &[f64],
    folded: &[u8],
    dead_money: &[f64],
    rake: &[f64],
    chip: Option<f64>,
    out: &mut [f64],
) -> Result<()> {
    let folded = Some(flags(folded)).filter(|folded| !folded.is_empty());
    let chips =
        AllInBets { bets, folded: folded.as_deref(), dead_money, rake, chip, is_money: false };
    Ok(chips.run_into(all_ins(request, [holes, boards, dead], dead_cards)?, out)?)
}
