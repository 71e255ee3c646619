//! `primehand.evaluate`, in three steps of falling speed: `entry` takes the call from CPython,
//! `usual` ranks a valid hold'em hand, and this file does everything else.

mod entry;
mod usual;

use crate::arguments::{self, invalid};
use crate::cards;
use crate::rank::Rank;
use primehand::games::Place;
use pyo3::prelude::*;

/// Makes the function that Python calls.
pub fn function<'py>(module: &Bound<'py, PyModule>) -> PyResult<Bound<'py, PyAny>> {
    usual::prepare(module.py())?;
    entry::in_front_of(wrap_pyfunction!(evaluate, module)?, module)
}

#[pyfunction]
#[pyo3(signature = (cards, board = None, *, game = "holdem", rules = "standard"))]
fn evaluate(
    cards: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    game: &str,
    rules: &str,
) -> PyResult<Py<Rank>> {
    if (game, rules) == ("holdem", "standard")
        && let Some(rank) = usual::rank(cards, board)
    {
        return Ok(rank);
    }
    let game = arguments::game(game, rules)?;
    let hole = cards::read(cards, Place::Hand)?;
    let evaluation = game.evaluate(&hole, &cards::board(board)?).map_err(invalid)?;
    let rank = Rank::of(game, &evaluation).ok_or_else(|| {
        let found = hole.len();
        invalid(format!("a rank needs five cards, not {found}: describe() takes incomplete hands"))
    })?;
    Py::new(cards.py(), rank)
}
