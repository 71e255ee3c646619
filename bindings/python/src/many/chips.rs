//! The chips of many tables, and the arrays for their winners and payouts.

use crate::arrays::{Input, Output, Stop};
use primehand::games::TableError;
use primehand::pots::PlayerSet;
use pyo3::prelude::*;
use std::ops::Range;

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

/// The arrays that `showdown_many` and `settle` have in common, which come by name in a `dict`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Chips {
    bets: Option<Input<u64>>,
    dead_money: Option<Input<u64>>,
    folded: Option<Input<u8>>,
    rake: Option<Input<u64>>,
    button: Option<Input<u64>>,
    winners: Output<u8>,
    payouts: Option<Output<u64>>,
}

/// Some rows of those, as the library's builders take them.
pub struct Rows<'a> {
    pub bets: Option<(&'a [u64], &'a mut [u64])>,
    pub dead_money: &'a [u64],
    pub folded: Option<&'a [bool]>,
    pub rake: &'a [u64],
    pub button: Option<&'a [u8]>,
    pub winners: &'a mut [PlayerSet],
}

/// Gives [`Rows`] to one of those builders, and settles its tables.
macro_rules! settled {
    ($tables:expr, $rows:expr) => {{
        let $crate::many::chips::Rows { bets, dead_money, folded, rake, button, winners } = $rows;
        let tables = $tables.dead_money(dead_money).rake(rake).winners(winners);
        let tables =
            bets.into_iter().fold(tables, |all, (bets, paid)| all.bets(bets).payouts(paid));
        let tables = folded.into_iter().fold(tables, |all, folded| all.folded(folded));
        button.into_iter().fold(tables, |all, button| all.button(button)).settle()
    }};
}
pub(super) use settled;

impl Chips {
    pub fn tables(&self) -> usize {
        self.winners.shape()[0]
    }

    /// Has these tables settled, and writes their winners. `too_large` is the first of them with a
    /// number of the caller's that is out of range.
    pub fn settle(
        &mut self,
        tables: &Range<usize>,
        players: usize,
        too_large: Option<usize>,
        settle: impl FnOnce(Rows<'_>) -> Result<(), TableError>,
    ) -> Result<(), Stop> {
        let Self { bets, dead_money, folded, rake, button, winners, payouts } = self;
        let [dead_money, rake] =
            [dead_money, rake].map(|chips| chips.as_mut().map_or(&[0][..], |it| it.rows(tables)));
        let bets = bets.as_mut().map(|bets| bets.rows(tables));
        let too_rich = bets.and_then(|bets| first_too_rich(bets, players, dead_money));
        let folded = folded.as_mut().map(|folded| flags(folded.rows(tables)));
        let as_byte = |&player: &u64| player.min(u8::MAX.into()) as u8;
        let button = button.as_mut().map(|it| Vec::from_iter(it.rows(tables).iter().map(as_byte)));
        let sets = &mut [PlayerSet::EMPTY; super::TABLES][..tables.len()];

        let outcome = settle(Rows {
            bets: bets.zip(payouts.as_mut().map(|payouts| payouts.rows(tables))),
            dead_money,
            folded: folded.as_deref(),
            rake,
            button: button.as_deref(),
            winners: sets,
        });
        match (outcome, too_rich.into_iter().chain(too_large).min()) {
            (Err(error), first) if first.is_none() || error.table < first => {
                Err(Stop::at(error.table, error.cause))
            }
            (_, first @ Some(_)) => {
                let what = if first == too_rich { "the chips add up to" } else { "a strength is" };
                Err(Stop::at(
                    first,
                    format!("{what} more than 2**63 - 1, which is all that int64 holds"),
                ))
            }
            _ => {
                write_winners(sets, players, winners.rows(tables));
                Ok(())
            }
        }
    }
}

pub fn flags(bytes: &[u8]) -> Vec<bool> {
    bytes.iter().map(|&byte| byte != 0).collect()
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
