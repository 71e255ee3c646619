//! Why a request has no answer: one type for all of the library's errors, sorted into kinds.

use crate::equity::EquityError;
use crate::games::{GameError, Place};
use crate::range::RangeError;
use crate::{EvalError, ParseCardError};
use core::fmt::{self, Display};
use serde::Serialize;
use std::string::{String, ToString};

/// What sort of thing is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorKind {
    /// A number or a word is no card, or the card is not in the game's deck.
    BadCard,
    /// A card is there twice.
    RepeatedCard,
    /// There are too few or too many cards or players.
    BadCount,
    /// A range cannot be read, or the game has no ranges.
    BadRange,
    /// An option has no meaning.
    BadArgument,
    /// No deal gives every player a hand.
    NoDeal,
    /// This method would take too long, but another may not.
    TooSlow,
    /// The caller stopped the work.
    Cancelled,
}

/// A fault in a request. It prints as its place, if it has one, and its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What sort of fault it is.
    pub kind: ErrorKind,
    /// The cards whose text is at fault, where `cause` does not name them. A front end may have a
    /// name of its own for them.
    pub place: Option<Place>,
    /// The player whose text has a typo, counted from 0.
    pub player: Option<usize>,
    /// The line of a typo in a range, from 1.
    pub line: Option<usize>,
    /// Where a typo is in its line, in characters from 1.
    pub column: Option<usize>,
    /// How many characters the typo spans.
    pub length: Option<usize>,
    /// What is wrong, in words.
    pub cause: String,
}

impl Error {
    /// A fault with no place.
    pub fn new(kind: ErrorKind, cause: impl Display) -> Self {
        let cause = cause.to_string();
        Self { kind, place: None, player: None, line: None, column: None, length: None, cause }
    }

    pub(super) fn argument(cause: impl Display) -> Self {
        Self::new(ErrorKind::BadArgument, cause)
    }

    pub(super) fn at(self, place: Place) -> Self {
        let player = if let Place::Player(player) = place { Some(player) } else { None };
        Self { place: Some(place), player, ..self }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{place}, {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl core::error::Error for Error {}

impl From<ParseCardError> for Error {
    fn from(error: ParseCardError) -> Self {
        let kind = error.repeated_card().map_or(ErrorKind::BadCard, |_| ErrorKind::RepeatedCard);
        Self {
            column: Some(error.column()),
            length: Some(error.length()),
            ..Self::new(kind, error)
        }
    }
}

impl From<RangeError> for Error {
    fn from(error: RangeError) -> Self {
        let (line, column, length) = (error.line(), error.column(), error.length());
        Self { line, column, length, ..Self::new(ErrorKind::BadRange, error) }
    }
}

impl From<EvalError> for Error {
    fn from(error: EvalError) -> Self {
        let kind = match error {
            EvalError::CardCount { .. } => ErrorKind::BadCount,
            EvalError::Repeated { .. } => ErrorKind::RepeatedCard,
            _ => ErrorKind::BadCard,
        };
        Self::new(kind, error)
    }
}

impl From<GameError> for Error {
    fn from(error: GameError) -> Self {
        use GameError::*;
        let kind = match error {
            Repeated { .. } => ErrorKind::RepeatedCard,
            NotInDeck { .. } | BadIndex { .. } => ErrorKind::BadCard,
            DeckTooSmall { .. } => ErrorKind::NoDeal,
            HandSize { .. } | NotDealt { .. } | UnevenHands { .. } => ErrorKind::BadCount,
            BoardSize { .. } | PlayerCount { .. } => ErrorKind::BadCount,
            BoardCount { .. } | UnevenBoards { .. } | CommonCard { .. } => ErrorKind::BadCount,
            Incomplete { .. } | HoleCount { .. } | TooManyKnown { .. } => ErrorKind::BadCount,
            _ => ErrorKind::BadArgument,
        };
        Self::new(kind, error)
    }
}

impl From<EquityError> for Error {
    fn from(error: EquityError) -> Self {
        use EquityError::*;
        let cause = error.to_string();
        let kind = match error {
            Game(error) => return error.into(),
            Cards { player, error } => return Self { player: Some(player), cause, ..error.into() },
            Range { player, error } => return Self { player: Some(player), cause, ..error.into() },
            NotTwoCards => ErrorKind::BadRange,
            RandomSize { .. } => ErrorKind::BadCount,
            Blocked { .. } | Undealable { .. } | DeckTooSmall { .. } => ErrorKind::NoDeal,
            TooRare | TooSlow { .. } => ErrorKind::TooSlow,
            Cancelled => ErrorKind::Cancelled,
            _ => ErrorKind::BadArgument,
        };
        Self::new(kind, cause)
    }
}
