//! Under `primehand.showdown_many`.

use super::{TABLES, layout};
use crate::arrays::{Fault, Input, Output, Stop, in_chunks};
use crate::game::Game;
use primehand::games::Showdowns;
use primehand::pots::PlayerSet;
use pyo3::prelude::*;

/// Payouts are `int64`.
const MOST_CHIPS: u64 = i64::MAX as u64;

/// A byte of 0 or 1 for each bit of a number.
static BITS: [[u8; 8]; 256] = {
    let (mut bits, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        bits[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as u8;
        at += 1;
    }
    bits
};

#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn settle(
    py: Python<'_>,
    game: &Game,
    mut holes: Input<u8>,
    mut boards: Input<u8>,
    mut bets: Option<Input<u64>>,
    mut dead_money: Option<Input<u64>>,
    mut folded: Option<Input<u8>>,
    mut strengths: Output<u16>,
    mut low_strengths: Option<Output<u16>>,
    mut winners: Output<u8>,
    mut payouts: Option<Output<u64>>,
) -> PyResult<Option<Fault>> {
    let layout = layout(game.0, &holes, &boards)?;
    let (mut folds, mut sets) = (Vec::new(), [PlayerSet::EMPTY; TABLES]);
    in_chunks(py, holes.shape()[0], TABLES, |tables| {
        let sets = &mut sets[..tables.len()];
        let dead_money = dead_money.as_mut().map_or(&[0][..], |chips| chips.rows(&tables));
        let mut showdowns = Showdowns::new(layout, holes.rows(&tables), boards.rows(&tables))
            .dead_money(dead_money)
            .strengths(strengths.rows(&tables))
            .winners(sets);
        let mut too_rich = None;
        if let Some((bets, payouts)) = bets.as_mut().zip(payouts.as_mut()) {
            let bets = bets.rows(&tables);
            too_rich = first_too_rich(bets, layout.players(), dead_money);
            showdowns = showdowns.bets(bets).payouts(payouts.rows(&tables));
        }
        if let Some(folded) = &mut folded {
            folds.clear();
            folds.extend(folded.rows(&tables).iter().map(|&byte| byte != 0));
            showdowns = showdowns.folded(&folds);
        }
        if let Some(low_strengths) = &mut low_strengths {
            showdowns = showdowns.low_strengths(low_strengths.rows(&tables));
        }
        match (showdowns.settle(), too_rich) {
            (Err(error), _) if too_rich.is_none() || error.table < too_rich => {
                return Err(Stop::at(error.table, error.cause));
            }
            (_, Some(_)) => {
                let cause =
                    "the chips add up to more than 2**63 - 1, which is all that int64 holds";
                return Err(Stop::at(too_rich, cause));
            }
            _ => write_winners(sets, layout.players(), winners.rows(&tables)),
        }
        Ok(())
    })
}

/// The first table with too many chips. A negative amount, seen as unsigned, is too many.
fn first_too_rich(bets: &[u64], players: usize, dead_money: &[u64]) -> Option<usize> {
    let any_bits = |chips: &[u64]| chips.iter().fold(0, |bits, chips| bits | chips);
    if any_bits(bets) | any_bits(dead_money) <= MOST_CHIPS / (players as u64 + 1) {
        return None;
    }
    bets.chunks(players.max(1)).zip(dead_money.iter().cycle()).position(|(bets, &dead_money)| {
        bets.iter().fold(dead_money, |sum, &bet| sum.saturating_add(bet)) > MOST_CHIPS
    })
}

/// Writes 16 bytes for a table wherever they fit: the next table's overwrite the surplus.
fn write_winners(sets: &[PlayerSet], players: usize, flags: &mut [u8]) {
    for (table, set) in sets.iter().enumerate() {
        let bytes = set.bits().to_le_bytes().map(|byte| BITS[usize::from(byte)]);
        let rest = &mut flags[table * players..];
        match rest.first_chunk_mut::<16>() {
            Some(room) => room.copy_from_slice(bytes.as_flattened()),
            None => rest[..players].copy_from_slice(&bytes.as_flattened()[..players]),
        }
    }
}
