//! Why some rounds, cards or indices were refused.

use crate::eval::EvalError;
use core::fmt;

/// Bad input to an [`Indexer`](super::Indexer). Rows count from 0.
///
/// ```
/// let error = primehand::isomorphism::Indexer::new(&[13, 13, 13]).unwrap_err();
/// assert_eq!(error.to_string(), "these rounds make too many classes to number in 64 bits");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IndexError {
    /// There is no round, or one has no cards.
    EmptyRound,
    /// The rounds need more cards than there are.
    #[non_exhaustive]
    TooManyCards {
        /// How many the deck has.
        deck: usize,
    },
    /// The classes do not fit 64 bits.
    TooManyClasses,
    /// The rounds can be spread over the suits in more ways than an indexer lists: over a million.
    TooManyRounds,
    /// Cards that make no hand.
    #[non_exhaustive]
    Cards {
        /// The row, in a batch.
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
    /// An index is not below the indexer's size.
    #[non_exhaustive]
    PastTheEnd {
        /// The row, in a batch.
        row: Option<usize>,
        /// The index.
        index: u64,
        /// The number of classes.
        size: u64,
    },
    /// The caller cancelled the work. Only part of the output is written.
    Cancelled,
}

impl IndexError {
    #[inline]
    pub(super) fn check_length(
        slice: &'static str,
        expected: usize,
        found: usize,
    ) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self::Length { slice, expected, found }) }
    }
}

impl fmt::Display for IndexError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Cards { row: Some(row), .. } | Self::PastTheEnd { row: Some(row), .. } = self {
            write!(f, "row {row}: ")?;
        }
        match self {
            Self::EmptyRound => f.write_str("an indexer needs one round or more, each with a card"),
            Self::TooManyCards { deck } => {
                write!(f, "these rounds need more than the deck's {deck} cards")
            }
            Self::TooManyClasses => {
                f.write_str("these rounds make too many classes to number in 64 bits")
            }
            Self::TooManyRounds => f.write_str("there are too many rounds; join some of them"),
            Self::Cards { cause, .. } => cause.fmt(f),
            Self::Length { slice, expected, found } => {
                write!(f, "`{slice}` must have {expected} entries, not {found}")
            }
            Self::PastTheEnd { index, size, .. } => {
                write!(f, "index {index} is past the end: they run from 0 to {}", size - 1)
            }
            Self::Cancelled => f.write_str("the work was cancelled"),
        }
    }
}

impl core::error::Error for IndexError {}
