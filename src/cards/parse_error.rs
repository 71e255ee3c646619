//! Why text could not be read as cards.

use super::{Card, InlineText, Rank};
use core::fmt::{self, Write};

/// How every message about a joker that may not play ends.
pub const JOKER_RULE: &str = "a joker plays only if the wild cards include joker or bug";

/// Text that is no card, a card written twice, or the wrong number of cards.
///
/// ```
/// let error = primehand::parse_hand::<2>("Ks 1h").unwrap_err();
/// assert_eq!(error.to_string(), r#"column 4: "1h" is not a card: did you mean Ah?"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCardError {
    column: usize,
    length: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Unknown { token: InlineText<32>, cut: bool, hint: Hint },
    Repeated { card: Card, first: usize },
    Count { expected: usize, found: usize },
}

/// What to tell the writer of a token that is no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Meant(Card),
    Order,
    Suit,
    RankAndSuit(Rank),
    NotInDeck,
    Joker,
    Form,
}

impl ParseCardError {
    pub(super) fn unknown(mut word: impl Iterator<Item = char>, hint: Hint, column: usize) -> Self {
        let mut token = InlineText::EMPTY;
        let cut = word.try_for_each(|character| token.write_char(character)).is_err();
        Self { column, length: 0, cause: Cause::Unknown { token, cut, hint } }
    }

    pub(crate) fn repeated(card: Card, first: usize, column: usize) -> Self {
        Self { column, length: 0, cause: Cause::Repeated { card, first } }
    }

    pub(crate) fn count(expected: usize, found: usize, column: usize) -> Self {
        Self { column, length: 0, cause: Cause::Count { expected, found } }
    }

    /// The fault without its column, for a caller that counts columns itself.
    pub(crate) fn cause(&self) -> &impl fmt::Display {
        &self.cause
    }

    pub(super) fn with_length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// Where the fault is, in characters from 1.
    ///
    /// ```
    /// assert_eq!(primehand::parse_hand::<2>("AsKx").unwrap_err().column(), 3);
    /// ```
    pub fn column(&self) -> usize {
        self.column
    }

    /// How many characters are at fault, from [`column`](Self::column) on: the rest of a bad word,
    /// a repeat, or the cards too many. It is 0 where cards are missing.
    ///
    /// ```
    /// let error = primehand::parse_hand::<2>("Th 10h").unwrap_err();
    /// assert_eq!((error.column(), error.length()), (4, 3));
    /// ```
    pub fn length(&self) -> usize {
        self.length
    }

    /// The word that could not be read (its first 32 bytes), if that is the fault.
    ///
    /// ```
    /// assert_eq!(primehand::parse_hand::<2>("As Kx").unwrap_err().token(), Some("Kx"));
    /// ```
    pub fn token(&self) -> Option<&str> {
        match &self.cause {
            Cause::Unknown { token, .. } => Some(token.as_str()),
            _ => None,
        }
    }

    /// Whether the fault is a joker, which only the readers of wild hands take.
    pub(crate) fn is_joker(&self) -> bool {
        matches!(self.cause, Cause::Unknown { hint: Hint::Joker, .. })
    }

    /// The card that was written twice, if that is the fault.
    ///
    /// ```
    /// let error = primehand::parse_hand::<2>("As as").unwrap_err();
    /// assert_eq!(error.repeated_card(), "As".parse().ok());
    /// ```
    pub fn repeated_card(&self) -> Option<Card> {
        match self.cause {
            Cause::Repeated { card, .. } => Some(card),
            _ => None,
        }
    }
}

impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}: {}", self.column, self.cause())
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Unknown { token, cut, hint } => {
                write!(f, "{token:?}{} is not a card: {hint}", if *cut { "…" } else { "" })
            }
            Cause::Repeated { card, first } => {
                write!(f, "{card} appears twice (first at column {first})")
            }
            Cause::Count { expected: 1, found } => write!(f, "expected one card, found {found}"),
            Cause::Count { expected, found } => {
                write!(f, "expected {expected} cards, found {found}")
            }
        }
    }
}

impl core::error::Error for ParseCardError {}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Meant(card) => write!(f, "did you mean {card}?"),
            Self::Order => f.write_str("cards run together are all rank first or all suit first"),
            Self::Suit => f.write_str("a rank needs a suit after it: c, d, h or s"),
            Self::RankAndSuit(rank) => {
                write!(f, "write {rank} for the {}, then a suit: c, d, h or s", rank.name())
            }
            Self::NotInDeck => f.write_str("the deck has no knights or trumps"),
            Self::Joker => f.write_str(JOKER_RULE),
            Self::Form => {
                f.write_str("write a rank (2-9, T, J, Q, K, A), then a suit (c, d, h, s)")
            }
        }
    }
}
