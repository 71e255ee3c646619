//! Reads the hand in some cells of a row.

use super::cell::Cell;
use super::error::Result;
use super::row::Row;
use crate::cards::{Card, CardOrJoker, ParseCardError, Scanner};
use crate::games::wild::WildPlay;
use crate::games::{Evaluation, Game, GameError, Place};
use crate::wild::WildError;
use std::boxed::Box;
use std::string::String;
use std::vec::Vec;

/// A line that is not blank, or a note on one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum HandLine {
    /// A line of words above the first hand, which is skipped. Lines count from 1.
    #[non_exhaustive]
    Title { line: u64 },
    /// A hand, its board, and what they make.
    #[non_exhaustive]
    Hand { line: u64, hole: Vec<Card>, board: Vec<Card>, evaluation: Box<Evaluation> },
    /// The same, in a file that is read with [wild cards](super::HandFile::wilds).
    #[non_exhaustive]
    WildHand {
        line: u64,
        hole: Vec<CardOrJoker>,
        board: Vec<CardOrJoker>,
        evaluation: Box<Evaluation>,
    },
    /// What the user should be told about how the file is read, from this line on.
    #[non_exhaustive]
    Note { line: u64, text: String },
}

/// How a file's hands are ranked.
#[derive(Clone)]
pub struct Play {
    pub game: Game,
    pub wild: Option<WildPlay>,
}

/// A card, and how many characters of the row come before it.
type Found = (CardOrJoker, usize);

/// The hand in the `hole` cells, where `/` may precede a board, on the board in the `board` cells.
/// Blank cells are no hand.
pub fn read(
    row: &Row,
    hole: &[Cell<'_>],
    board: &[Cell<'_>],
    play: &Play,
) -> Result<Option<HandLine>> {
    let (mut own, mut shared) = (cards(row, hole)?, cards(row, board)?);
    let slash = slash_before_board(hole);
    match slash {
        Some(slash) if !shared.is_empty() => {
            return Err(row.error(slash, "the board is given twice"));
        }
        Some(slash) => (own, shared) = own.into_iter().partition(|&(_, at)| at < slash),
        None if own.is_empty() => return Ok(None),
        None => {}
    }

    let start = |cells: &[Cell<'_>]| cells.first().map(|cell| cell.at);
    let (hole_at, board_at) = (start(hole).unwrap_or(0), slash.or(start(board)).unwrap_or(0));
    play.evaluate(row.line, [&own, &shared]).map(Some).map_err(|error| {
        let at = match error {
            GameError::Repeated { card, .. } | GameError::NotInDeck { card, .. } => {
                let copies = own.iter().chain(&shared).filter(|found| found.0 == card.into());
                copies.map(|found| found.1).max().unwrap_or(0)
            }
            GameError::Wild { place, cause: WildError::ThirdJoker { position } } => {
                if place == Place::Hand { own[position].1 } else { shared[position].1 }
            }
            GameError::BoardSize { .. } => board_at,
            _ => hole_at,
        };
        row.error(at, error)
    })
}

impl Play {
    fn evaluate(
        &self,
        line: u64,
        parts: [&[Found]; 2],
    ) -> core::result::Result<HandLine, GameError> {
        let parts = parts.map(|cards| cards.iter().map(|&(card, _)| card));
        if let Some(wild) = &self.wild {
            let [hole, board] = parts.map(Vec::from_iter);
            let evaluation = wild.evaluate(self.game, &hole, &board)?.into();
            return Ok(HandLine::WildHand { line, hole, board, evaluation });
        }
        // With nothing wild, a joker was an error as it was read.
        let [hole, board] = parts.map(|cards| Vec::from_iter(cards.filter_map(CardOrJoker::card)));
        let evaluation = self.game.evaluate(&hole, &board)?.into();
        Ok(HandLine::Hand { line, hole, board, evaluation })
    }
}

/// After a flop in a cell of its own, as in `AsKs,3sJh2h/Tc`, a slash only parts the streets.
fn slash_before_board(hole: &[Cell<'_>]) -> Option<usize> {
    let cell = hole.iter().find(|cell| cell.uncommented().contains('/'))?;
    let before = Cell { raw: cell.raw.split('/').next()?, ..*cell };
    (cell.at == hole[0].at || before.size() < 3).then(|| cell.at + before.raw.chars().count())
}

fn cards(row: &Row, cells: &[Cell<'_>]) -> Result<Vec<Found>> {
    let mut cards = Vec::new();
    for cell in cells {
        let fault = |error: ParseCardError| row.error(cell.at + error.column() - 1, error.cause());
        for found in Scanner::new(cell.uncommented().chars()).with_jokers(row.has_jokers) {
            let (card, column) = found.map_err(fault)?;
            cards.push((card, cell.at + column - 1));
        }
    }
    Ok(cards)
}
