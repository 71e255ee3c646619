//! Why some cards have no rank.

use crate::cards::{Card, CardSet};
use core::fmt;
use core::ops::RangeInclusive;

/// Cards that do not make a hand. Positions count from 0 here, and from 1 in the message.
///
/// ```
/// use primehand::{Card, evaluate};
///
/// let error = evaluate(&[0, 1, 2, 3, 0].map(|index| Card::ALL[index])).unwrap_err();
/// assert_eq!(error.to_string(), "2c appears twice: as card 1 and as card 5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EvalError {
    /// Too few cards, or too many.
    #[non_exhaustive]
    CardCount {
        /// What was counted: "a hand", or a part of one.
        part: &'static str,
        /// How many it may have.
        allowed: RangeInclusive<usize>,
        /// How many it has.
        found: usize,
    },
    /// A card is there twice.
    #[non_exhaustive]
    Repeated {
        /// The card.
        card: Card,
        /// Its first position.
        first: usize,
        /// Its second position.
        second: usize,
    },
    /// A card is below the six, in short deck.
    #[non_exhaustive]
    NotInDeck {
        /// The card.
        card: Card,
        /// Its position.
        position: usize,
    },
    /// A number that should be a card's index is 52 or more.
    #[non_exhaustive]
    BadIndex {
        /// The number.
        index: u8,
        /// Its position.
        position: usize,
    },
    /// A card that a hand is known to hold is dead too.
    #[non_exhaustive]
    Dead {
        /// The card.
        card: Card,
    },
}

impl EvalError {
    #[inline]
    pub(crate) fn check_count(
        part: &'static str,
        allowed: RangeInclusive<usize>,
        found: usize,
    ) -> Result<(), Self> {
        if allowed.contains(&found) {
            Ok(())
        } else {
            Err(Self::CardCount { part, allowed, found })
        }
    }

    /// Checks that the cards are different ones of `deck`.
    #[inline]
    pub(crate) fn check_cards<'a>(
        cards: impl Iterator<Item = &'a Card> + Clone,
        deck: CardSet,
    ) -> Result<(), Self> {
        let mut left = deck;
        let Some((position, &card)) =
            cards.clone().enumerate().find(|&(_, &card)| !left.remove(card))
        else {
            return Ok(());
        };
        Err(match cards.take(position).position(|&other| other == card) {
            Some(first) => Self::Repeated { card, first, second: position },
            None => Self::NotInDeck { card, position },
        })
    }
}

impl fmt::Display for EvalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CardCount { part, allowed, found } if allowed.start() == allowed.end() => {
                write!(f, "{part} has {} cards, not {found}", allowed.start())
            }
            Self::CardCount { part, allowed, found } => {
                write!(f, "{part} has {} to {} cards, not {found}", allowed.start(), allowed.end())
            }
            Self::Repeated { card, first, second } => {
                write!(f, "{card} appears twice: as card {} and as card {}", first + 1, second + 1)
            }
            Self::NotInDeck { card, position } => {
                write!(f, "card {} is {card}, but a short deck runs from six to ace", position + 1)
            }
            Self::Dead { card } => write!(f, "{card} is both known and dead"),
            Self::BadIndex { index, position } => {
                write!(f, "card {} is {index}, but card indices run from 0 to 51", position + 1)
            }
        }
    }
}

impl core::error::Error for EvalError {}
