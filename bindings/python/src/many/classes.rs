//! Under `primehand.classify` and `classify_many`.

use super::TABLES;
use crate::arguments::invalid;
use crate::arrays::{Fault, Input, Output, Stop, in_chunks};
use crate::cards;
use crate::game::Game;
use primehand::Card;
use primehand::classes::{ClassError, Classifier, Draw};
use primehand::games::Place;
use pyo3::prelude::*;

/// The names of a hand's made class, and of its draws.
#[pyfunction]
pub fn classify(
    game: &Game,
    hole: &Bound<'_, PyAny>,
    board: &Bound<'_, PyAny>,
) -> PyResult<(&'static str, Vec<&'static str>)> {
    let classifier = Classifier::new(game.0).map_err(invalid)?;
    let (hole, board) = (cards::exactly(hole, Place::Hand)?, cards::read(board, Place::Board)?);
    let class = classifier
        .classify(hole, &board)
        .map_err(|error| invalid(cards::fault_on_board(game.0, &hole, &board, error)))?;
    Ok((class.made().name(), class.draws().map(Draw::name).collect()))
}

#[pyfunction]
pub fn classify_rows(
    py: Python<'_>,
    game: &Game,
    mut holes: Input<u8>,
    mut boards: Input<u8>,
    mut made: Output<u8>,
    mut draws: Output<u8>,
) -> PyResult<Option<Fault>> {
    let classifier = Classifier::new(game.0).map_err(invalid)?;
    let (players, width) = (holes.row_len() / 2, boards.row_len());
    let mut board_for_each_hand = Vec::new();
    in_chunks(py, holes.shape()[0], (4 * TABLES).div_ceil(players.max(1)), |rows| {
        let mut boards = boards.rows(&rows);
        if players != 1 {
            board_for_each_hand.clear();
            for board in boards.chunks(width.max(1)) {
                (0..players).for_each(|_| board_for_each_hand.extend_from_slice(board));
            }
            boards = &board_for_each_hand;
        }
        let (made, draws) = (made.rows(&rows), draws.rows(&rows));
        let holes = holes.rows(&rows);
        classifier.classify_many(holes, boards, width, made, draws).map_err(|error| match error {
            ClassError::Row(error) => {
                let (hole, board) = (row_of(holes, 2, error.row), row_of(boards, width, error.row));
                let mut cause = cards::fault_on_board(game.0, &hole, &board, error.cause);
                if players > 1 {
                    cause = format!("player {}: {cause}", error.row % players + 1);
                }
                Stop::at(Some(error.row / players), cause)
            }
            error => Stop::at(None, error),
        })
    })
}

/// The cards in one row of indices.
fn row_of(indices: &[u8], width: usize, row: usize) -> Vec<Card> {
    indices[row * width..][..width].iter().filter_map(|&index| Card::from_index(index)).collect()
}
