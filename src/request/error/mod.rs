//! Why a request has no answer: one type for all of the library's errors, sorted into kinds.

mod library;

use crate::games::Place;
use core::fmt::{self, Display};
use serde::Serialize;
use std::boxed::Box;
use std::string::ToString;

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
    /// The row or table at fault, counted from 0. `cause` names it too.
    pub row: Option<usize>,
    /// What is wrong, in words.
    pub cause: Box<str>,
}

impl Error {
    /// A fault with no place.
    pub fn new(kind: ErrorKind, cause: impl Display) -> Self {
        let cause = cause.to_string().into();
        Self {
            kind,
            place: None,
            player: None,
            line: None,
            column: None,
            length: None,
            row: None,
            cause,
        }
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
