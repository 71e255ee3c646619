//! Why a board or some weights were refused.

use crate::cards::Combo;
use crate::eval::EvalError;
use crate::games::Game;
use core::fmt;

/// Bad input to one of this module's calls. Rows count from 0.
///
/// ```
/// use primehand::{games::Game, parse_hand, river::River};
///
/// let error = River::new(Game::RAZZ, &parse_hand("As Kd 7h 4c 2s")?).unwrap_err();
/// assert_eq!(error.to_string(), "razz has no two-card combos on a board; holdem and short-deck do");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum RiverError {
    /// The game is neither hold'em nor short deck.
    Game(Game),
    /// Cards that make no board, or no hand on it.
    #[non_exhaustive]
    Cards {
        /// The board's row, if there are several.
        row: Option<usize>,
        /// What is wrong.
        cause: EvalError,
    },
    /// A slice has the wrong length.
    #[non_exhaustive]
    Length {
        /// The argument's name.
        slice: &'static str,
        /// The length that it needs.
        expected: usize,
        /// The length that it has.
        found: usize,
    },
    /// A slice is not made of whole rows.
    #[non_exhaustive]
    Rows {
        /// The argument's name.
        slice: &'static str,
        /// The length of a row.
        width: usize,
        /// The length of the slice.
        found: usize,
    },
    /// A weight is negative, infinite or NaN.
    #[non_exhaustive]
    Weight {
        /// The row of weights, if there are several.
        row: Option<usize>,
        /// The combo that has it.
        combo: Combo,
        /// The weight.
        weight: f64,
    },
    /// A weight is so large that sums might not fit its type.
    #[non_exhaustive]
    Overflow {
        /// The row of weights, if there are several.
        row: Option<usize>,
    },
    /// A histogram of no bins.
    NoBins,
    /// The caller cancelled the work. Only part of the output is written.
    Cancelled,
}

impl RiverError {
    pub(super) fn check_length(
        slice: &'static str,
        expected: usize,
        found: usize,
    ) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self::Length { slice, expected, found }) }
    }

    /// The number of rows.
    pub(super) fn check_rows(
        slice: &'static str,
        width: usize,
        found: usize,
    ) -> Result<usize, Self> {
        let rows = found.checked_div(width).filter(|rows| rows * width == found);
        rows.ok_or(Self::Rows { slice, width, found })
    }
}

impl From<EvalError> for RiverError {
    fn from(cause: EvalError) -> Self {
        Self::Cards { row: None, cause }
    }
}

impl fmt::Display for RiverError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Cards { row: Some(row), .. }
        | Self::Weight { row: Some(row), .. }
        | Self::Overflow { row: Some(row) } = self
        {
            write!(f, "row {row}: ")?;
        }
        match self {
            Self::Game(game) => {
                let (holdem, short_deck) = (Game::HOLDEM, Game::SHORT_DECK);
                write!(f, "{game} has no two-card combos on a board; {holdem} and {short_deck} do")
            }
            Self::Cards { cause, .. } => cause.fmt(f),
            Self::Length { slice, expected, found } => {
                write!(f, "`{slice}` must have {expected} entries, not {found}")
            }
            Self::Rows { slice, width, found } => {
                write!(f, "`{slice}` has {found} entries, which do not make rows of {width}")
            }
            Self::Weight { combo, weight, .. } => {
                write!(f, "the weight of {combo} is {weight}, but must be finite and not negative")
            }
            Self::Overflow { .. } => {
                f.write_str("the weights are too large to be summed in their type; scale them down")
            }
            Self::NoBins => f.write_str("a histogram needs at least one bin"),
            Self::Cancelled => f.write_str("the work was cancelled"),
        }
    }
}

impl core::error::Error for RiverError {}
