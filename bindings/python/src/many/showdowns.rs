//! Under `primehand.showdown_many` and `settle`.

use super::chips::{Chips, settled};
use super::{TABLES, layout};
use crate::arguments::invalid;
use crate::arrays::{Fault, Input, Output, Plain, in_chunks};
use crate::game::Game;
use primehand::games::{Settlements, Showdowns};
use pyo3::prelude::*;

#[pyfunction]
pub fn settle_cards(
    py: Python<'_>,
    game: &Game,
    mut holes: Input<u8>,
    mut boards: Input<u8>,
    mut strengths: Output<u16>,
    mut low_strengths: Option<Output<u16>>,
    mut chips: Chips,
) -> PyResult<Option<Fault>> {
    let layout = layout(game.0, &holes, &boards)?;
    in_chunks(py, chips.tables(), TABLES, |tables| {
        let mut showdowns = Showdowns::new(layout, holes.rows(&tables), boards.rows(&tables))
            .strengths(strengths.rows(&tables));
        if let Some(low_strengths) = &mut low_strengths {
            showdowns = showdowns.low_strengths(low_strengths.rows(&tables));
        }
        chips.settle(&tables, layout.players(), None, |rows| settled!(showdowns, rows))
    })
}

/// The strengths are shaped (tables, boards, players), and both arrays are of 16 bits or of 64.
#[pyfunction]
pub fn settle_strengths(
    high: &Bound<'_, PyAny>,
    low: &Bound<'_, PyAny>,
    chips: Chips,
) -> PyResult<Option<Fault>> {
    match high.extract::<Input<u16>>() {
        Ok(short) => settle(high.py(), short, low.extract()?, chips),
        Err(_) => settle::<u64>(high.py(), high.extract()?, low.extract()?, chips),
    }
}

fn settle<S: Plain + Into<u64>>(
    py: Python<'_>,
    mut high: Input<S>,
    mut low: Option<Input<S>>,
    mut chips: Chips,
) -> PyResult<Option<Fault>> {
    let &[_, boards, players] = high.shape() else {
        return Err(invalid("expected strengths in three dimensions"));
    };
    in_chunks(py, chips.tables(), TABLES, |tables| {
        let (high, low) = (high.rows(&tables), low.as_mut().map(|low| low.rows(&tables)));
        let negative = [high].into_iter().chain(low).filter_map(first_negative).min();
        let settlements = Settlements::new(players, high).boards(boards);
        let settlements = low.into_iter().fold(settlements, Settlements::low_strengths);
        let too_large = negative.map(|place| place / (boards * players));
        chips.settle(&tables, players, too_large, |rows| settled!(settlements, rows))
    })
}

/// A negative number, seen as unsigned, would beat every other.
fn first_negative<S: Copy + Into<u64>>(strengths: &[S]) -> Option<usize> {
    let is_negative = |bits: u64| bits > i64::MAX as u64;
    // The first pass has no exit, so that it is vectorised.
    let any_bits = strengths.iter().fold(0, |bits, &strength| bits | strength.into());
    is_negative(any_bits).then(|| strengths.iter().position(|&it| is_negative(it.into())))?
}
