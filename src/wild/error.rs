//! Why some cards have no rank where cards are wild.

use crate::cards::{CardOrJoker, JOKER_RULE};
use crate::eval::EvalError;
use core::fmt;

/// Cards that do not make a hand. Positions count from 0 here, and from 1 in the message.
///
/// ```
/// use primehand::wild::{Wilds, parse_cards};
///
/// let cards: Vec<_> = parse_cards("Jk Jk As Jk Kd").collect::<Result<_, _>>()?;
/// let error = Wilds::NONE.with_jokers().evaluate(&cards).unwrap_err();
/// assert_eq!(error.to_string(), "card 4 is a third joker, but the deck has two");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum WildError {
    /// Too few cards, too many, or a card twice.
    Cards(EvalError),
    /// There is a joker, but the wild cards have neither jokers nor the bug.
    #[non_exhaustive]
    NoJokers { index: u8, position: usize },
    /// There are more than two jokers.
    #[non_exhaustive]
    ThirdJoker { position: usize },
    /// A number that should be an index is 54 or more.
    #[non_exhaustive]
    BadIndex { index: u8, position: usize },
    /// One joker's index is there twice, where the other's may have been meant.
    #[non_exhaustive]
    RepeatedJoker { index: u8, position: usize },
}

/// A row of indices that is no hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WildRowError {
    /// The row's index, from 0.
    pub row: usize,
    /// What is wrong with it.
    pub cause: WildError,
}

impl WildError {
    /// Checks cards that were given by their indices. Two jokers must then be 52 and 53, as the same
    /// number twice is more likely a slip.
    pub(crate) fn check_joker_indices(cards: &[CardOrJoker]) -> Result<(), Self> {
        let mut jokers = cards.iter().enumerate().filter(|(_, card)| card.card().is_none());
        match [(); 3].map(|()| jokers.next()) {
            [Some((_, first)), Some((position, second)), None] if first == second => {
                Err(Self::RepeatedJoker { index: second.index(), position })
            }
            _ => Ok(()),
        }
    }
}

impl From<EvalError> for WildError {
    fn from(error: EvalError) -> Self {
        Self::Cards(error)
    }
}

impl fmt::Display for WildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cards(error) => error.fmt(f),
            Self::NoJokers { index, position } => {
                write!(f, "card {} is {index} (Jk): {JOKER_RULE}", position + 1)
            }
            Self::ThirdJoker { position } => {
                write!(f, "card {} is a third joker, but the deck has two", position + 1)
            }
            Self::BadIndex { index, position } => write!(
                f,
                "card {} is {index}, but card indices run from 0 to 51, and the jokers are 52 and 53",
                position + 1
            ),
            Self::RepeatedJoker { index, position } => {
                write!(f, "card {} is {index} again: the two jokers are 52 and 53", position + 1)
            }
        }
    }
}

impl fmt::Display for WildRowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}: {}", self.row, self.cause)
    }
}

impl core::error::Error for WildError {}
impl core::error::Error for WildRowError {}
