//! Reads the hand in some cells of a row.

use super::error::Cause;
use super::row::{Cell, Row};
use super::{HandFileError, HandLine};
use crate::cards::{Card, Scanner};
use crate::games::{Game, GameError, Place};
use std::vec::Vec;

/// The hand in the `hole` cells, where `/` may precede a board, on the board in the `board` cells.
/// Blank cells are no hand.
pub fn read(
    row: &Row,
    hole: &[Cell<'_>],
    board: &[Cell<'_>],
    game: Game,
) -> Result<Option<HandLine>, HandFileError> {
    let (mut own, mut shared) = (cards(row, hole)?, cards(row, board)?);
    let mut slashes = hole.iter().flat_map(|cell| {
        let characters = cell.uncommented().chars().zip(cell.at..);
        characters.filter(|&(character, _)| character == '/').map(|(_, at)| at)
    });
    let slash = slashes.next();
    if let Some(second) = slashes.next().or(slash.filter(|_| !shared.is_empty())) {
        return Err(row.error(second, Cause::SecondSlash));
    }
    match slash {
        Some(slash) => (own, shared) = own.into_iter().partition(|&(_, at)| at < slash),
        None if own.is_empty() => return Ok(None),
        None => {}
    }

    let start = |cells: &[Cell<'_>]| cells.first().map(|cell| cell.at);
    let (hole_at, board_at) = (start(hole).unwrap_or(0), slash.or(start(board)).unwrap_or(0));
    let [hole, board]: [Vec<Card>; 2] =
        [&own, &shared].map(|cards| cards.iter().map(|&(card, _)| card).collect());
    let evaluation = game.evaluate(&hole, &board).map_err(|error| {
        let at = |place: Place, position: usize| {
            if place == Place::Board { shared[position].1 } else { own[position].1 }
        };
        let at = match error {
            GameError::Repeated { places, positions, .. } => {
                at(places[0], positions[0]).max(at(places[1], positions[1]))
            }
            GameError::NotInDeck { card, .. } => {
                own.iter().chain(&shared).find(|found| found.0 == card).map_or(0, |found| found.1)
            }
            GameError::BoardSize { .. } => board_at,
            _ => hole_at,
        };
        row.error(at, Cause::Game(error))
    })?;
    Ok(Some(HandLine::Hand { line: row.line, hole, board, evaluation: evaluation.into() }))
}

/// Each card, and how many characters of the row come before it.
fn cards(row: &Row, cells: &[Cell<'_>]) -> Result<Vec<(Card, usize)>, HandFileError> {
    let mut cards = Vec::new();
    for cell in cells {
        for found in Scanner::new(cell.characters()) {
            let (card, column) = found
                .map_err(|error| row.error(cell.at + error.column() - 1, Cause::Cards(error)))?;
            cards.push((card, cell.at + column - 1));
        }
    }
    Ok(cards)
}
