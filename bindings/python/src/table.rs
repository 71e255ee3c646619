//! Hands that lie face up: their descriptions, their showdown and their outs.

use crate::arguments::invalid;
use crate::results::to_python;
use crate::{betting, cards, evaluate};
use primehand::games::Place;
use primehand::request::{Cards, OutsRequest, ShowdownRequest};
use pyo3::prelude::*;

/// `None` stands for cards that were not shown.
fn holdings(hands: &[Option<Bound<'_, PyAny>>]) -> PyResult<Vec<Cards>> {
    let read =
        |(player, hand): (usize, &Option<_>)| cards::optional(hand.as_ref(), Place::Player(player));
    hands.iter().enumerate().map(read).collect()
}

#[pyfunction]
pub fn describe<'py>(
    cards: &Bound<'py, PyAny>,
    board: Option<&Bound<'py, PyAny>>,
    game: String,
    rules: String,
    wild: Option<String>,
) -> PyResult<Bound<'py, PyAny>> {
    to_python(
        cards.py(),
        &evaluate::request(cards, board, game, rules, wild)?.run().map_err(invalid)?,
    )
}

#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn showdown<'py>(
    py: Python<'py>,
    hands: Vec<Option<Bound<'py, PyAny>>>,
    board: Option<&Bound<'py, PyAny>>,
    boards: Option<Vec<Bound<'py, PyAny>>>,
    betting: Option<&Bound<'py, PyAny>>,
    multi_deck: bool,
    game: String,
    rules: String,
    wild: Option<String>,
) -> PyResult<Bound<'py, PyAny>> {
    let nth_board = |(at, board)| cards::given(board, Place::NthBoard(at));
    let boards = boards
        .as_ref()
        .map(|boards| boards.iter().enumerate().map(nth_board).collect::<PyResult<_>>());
    let request = ShowdownRequest {
        hands: holdings(&hands)?,
        board: board.map(|board| cards::given(board, Place::Board)).transpose()?,
        boards: boards.transpose()?,
        betting: betting::read(betting)?,
        multi_deck,
        game: Some(game),
        rules: Some(rules),
        wild,
    };
    to_python(py, &request.run().map_err(invalid)?)
}

#[pyfunction]
pub fn outs<'py>(
    py: Python<'py>,
    hands: Vec<Option<Bound<'py, PyAny>>>,
    board: Option<&Bound<'py, PyAny>>,
    dead: Option<&Bound<'py, PyAny>>,
    game: String,
    rules: String,
) -> PyResult<Bound<'py, PyAny>> {
    let request = OutsRequest {
        hands: holdings(&hands)?,
        board: cards::optional(board, Place::Board)?,
        dead: cards::optional(dead, Place::Dead)?,
        game: Some(game),
        rules: Some(rules),
        first_player: 0,
    };
    to_python(py, &request.run().map_err(invalid)?)
}
