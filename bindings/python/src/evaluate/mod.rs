//! `primehand.evaluate`, in three steps of falling speed: `entry` takes the call from CPython,
//! `usual` ranks a valid hold'em or Omaha hand, and this file does everything else.

mod entry;
mod usual;

pub use usual::plain_text;

use crate::arguments::invalid;
use crate::cards;
use crate::rank::Rank;
use primehand::games::Place;
use primehand::request::EvaluateRequest;
use pyo3::prelude::*;

/// Makes the function that Python calls.
pub fn function<'py>(module: &Bound<'py, PyModule>) -> PyResult<Bound<'py, PyAny>> {
    usual::prepare(module.py())?;
    entry::in_front_of(wrap_pyfunction!(evaluate, module)?, module)
}

#[pyfunction]
#[pyo3(signature = (cards, board = None, *, game = "holdem", rules = "standard", wild = None))]
fn evaluate(
    cards: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    game: &str,
    rules: &str,
    wild: Option<String>,
) -> PyResult<Py<Rank>> {
    let usual = match (game, rules) {
        _ if wild.is_some() => None,
        ("holdem", "standard") => usual::rank(cards, board),
        ("omaha", "standard") => board.and_then(|board| usual::omaha_rank(cards, board)),
        _ => None,
    };
    if let Some(rank) = usual {
        return Ok(rank);
    }
    let rank = request(cards, board, game.into(), rules.into(), wild)?.rank().map_err(invalid)?;
    Py::new(cards.py(), Rank(rank))
}

pub fn request(
    cards: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    game: String,
    rules: String,
    wild: Option<String>,
) -> PyResult<EvaluateRequest> {
    Ok(EvaluateRequest {
        cards: cards::given(cards, Place::Hand)?,
        board: board.map(|board| cards::given(board, Place::Board)).transpose()?,
        game: Some(game),
        rules: Some(rules),
        wild,
    })
}
