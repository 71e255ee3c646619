//! Why some hands have no class.

use crate::eval::EvalError;
use crate::eval::batch::RowError;
use core::fmt;

/// Bad input to a [`Classifier`](super::Classifier).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClassError {
    /// The game is neither hold'em nor short deck.
    #[non_exhaustive]
    Game {
        /// Its name.
        name: &'static str,
    },
    /// The cards make no hand on a board. They count from the first hole card.
    Cards(EvalError),
    /// The same, in a row of a batch.
    Row(RowError),
    /// A slice does not fit the number of rows.
    #[non_exhaustive]
    Length {
        /// The argument's name.
        slice: &'static str,
        /// The length that it needs.
        expected: usize,
        /// The length that it has.
        found: usize,
    },
    /// Outs were asked for on a river.
    NoNextCard,
}

impl From<EvalError> for ClassError {
    fn from(cause: EvalError) -> Self {
        Self::Cards(cause)
    }
}

impl fmt::Display for ClassError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game { name } => {
                write!(f, "{name} has no classes of made hands and draws; holdem and short-deck do")
            }
            Self::Cards(cause) => cause.fmt(f),
            Self::Row(cause) => cause.fmt(f),
            Self::Length { slice, expected, found } => {
                write!(f, "`{slice}` must have {expected} entries, not {found}")
            }
            Self::NoNextCard => {
                f.write_str("outs need a flop or a turn: no card follows the river")
            }
        }
    }
}

impl core::error::Error for ClassError {}
