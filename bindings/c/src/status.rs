//! The status codes, and which of them each kind of error gets.

use primehand::request::{Error, ErrorKind, with_joker_advice};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// `PRIMEHAND_OK`, or why a call failed. Later releases may add codes.
pub type PrimehandStatus = i32;

/// The call succeeded.
pub const PRIMEHAND_OK: PrimehandStatus = 0;
/// A pointer that is needed is null.
pub const PRIMEHAND_NULL_POINTER: PrimehandStatus = 1;
/// An array is misaligned, is too long to exist, or overlaps another that it must not.
pub const PRIMEHAND_BAD_BUFFER: PrimehandStatus = 2;
/// The result does not fit in the capacity given.
pub const PRIMEHAND_NO_ROOM: PrimehandStatus = 3;
/// A number or a word is no card, or the card is not in the game's deck.
pub const PRIMEHAND_BAD_CARD: PrimehandStatus = 4;
/// A card is there twice.
pub const PRIMEHAND_REPEATED_CARD: PrimehandStatus = 5;
/// There are too few or too many cards or players.
pub const PRIMEHAND_BAD_COUNT: PrimehandStatus = 6;
/// A range cannot be read, or the game has no ranges.
pub const PRIMEHAND_BAD_RANGE: PrimehandStatus = 7;
/// A strength, an option, an index, a weight or a pot has no meaning, or text is not UTF-8.
pub const PRIMEHAND_BAD_ARGUMENT: PrimehandStatus = 8;
/// No deal gives every player a hand.
pub const PRIMEHAND_NO_DEAL: PrimehandStatus = 9;
/// This method would take too long, but another may not.
pub const PRIMEHAND_TOO_SLOW: PrimehandStatus = 10;
/// A fault inside the library.
pub const PRIMEHAND_INTERNAL: PrimehandStatus = 11;
/// The progress callback asked to stop.
pub const PRIMEHAND_CANCELLED: PrimehandStatus = 12;

pub struct Failure {
    pub status: PrimehandStatus,
    pub message: String,
    /// The row or table at fault, which the message names too.
    pub row: Option<usize>,
}

impl Failure {
    #[cold]
    pub fn new(status: PrimehandStatus, message: impl Display) -> Self {
        Self { status, message: message.to_string(), row: None }
    }

    /// Says where the fault lies, ahead of what it is.
    pub fn at(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

/// The core checks counts too, but only once a wild one has been followed through memory.
pub fn check_count(
    things: &str,
    count: usize,
    allowed: RangeInclusive<usize>,
) -> Result<(), Failure> {
    if allowed.contains(&count) {
        return Ok(());
    }
    let message =
        format!("there must be {} to {} {things}, not {count}", allowed.start(), allowed.end());
    Err(Failure::new(PRIMEHAND_BAD_COUNT, message))
}

impl<E: Into<Error>> From<E> for Failure {
    #[cold]
    fn from(error: E) -> Self {
        let Error { kind, place, row, cause, .. } = error.into();
        let status = match kind {
            ErrorKind::BadCard => PRIMEHAND_BAD_CARD,
            ErrorKind::RepeatedCard => PRIMEHAND_REPEATED_CARD,
            ErrorKind::BadCount => PRIMEHAND_BAD_COUNT,
            ErrorKind::BadRange => PRIMEHAND_BAD_RANGE,
            ErrorKind::BadArgument => PRIMEHAND_BAD_ARGUMENT,
            ErrorKind::NoDeal => PRIMEHAND_NO_DEAL,
            ErrorKind::TooSlow => PRIMEHAND_TOO_SLOW,
            ErrorKind::Cancelled => PRIMEHAND_CANCELLED,
        };
        let cause =
            with_joker_advice(cause, "primehand_wilds_new, for the primehand_wild_ functions");
        place.into_iter().fold(Self { row, ..Self::new(status, cause) }, Self::at)
    }
}
