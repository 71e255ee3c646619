//! The status codes, and which of them each of the core's errors gets.

use primehand::equity::EquityError;
use primehand::games::GameError;
use primehand::{EvalError, ParseCardError};
use std::fmt::Display;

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
/// A strength or an option has no meaning, or text is not UTF-8.
pub const PRIMEHAND_BAD_ARGUMENT: PrimehandStatus = 8;
/// No deal gives every player a hand.
pub const PRIMEHAND_NO_DEAL: PrimehandStatus = 9;
/// This method would take too long, but another may not.
pub const PRIMEHAND_TOO_SLOW: PrimehandStatus = 10;
/// A fault inside the library.
pub const PRIMEHAND_INTERNAL: PrimehandStatus = 11;

pub struct Failure {
    pub status: PrimehandStatus,
    pub message: String,
}

impl Failure {
    #[cold]
    pub fn new(status: PrimehandStatus, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// Says where the fault lies, ahead of what it is.
    pub fn at(self, place: impl Display) -> Self {
        Self::new(self.status, format_args!("{place}: {}", self.message))
    }
}

impl From<EvalError> for Failure {
    fn from(error: EvalError) -> Self {
        let status = match error {
            EvalError::CardCount { .. } => PRIMEHAND_BAD_COUNT,
            EvalError::Repeated { .. } => PRIMEHAND_REPEATED_CARD,
            _ => PRIMEHAND_BAD_CARD,
        };
        Self::new(status, error)
    }
}

impl From<ParseCardError> for Failure {
    fn from(error: ParseCardError) -> Self {
        Self::new(parse_status(&error), error)
    }
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Self {
        Self::new(game_status(&error), error)
    }
}

impl From<EquityError> for Failure {
    fn from(error: EquityError) -> Self {
        use EquityError::*;
        let status = match &error {
            Game(error) => game_status(error),
            Cards { error, .. } => parse_status(error),
            Range { .. } | NotTwoCards => PRIMEHAND_BAD_RANGE,
            RandomSize { .. } => PRIMEHAND_BAD_COUNT,
            Blocked { .. } | Undealable { .. } | DeckTooSmall { .. } => PRIMEHAND_NO_DEAL,
            TooRare | TooSlow { .. } => PRIMEHAND_TOO_SLOW,
            _ => PRIMEHAND_BAD_ARGUMENT,
        };
        Self::new(status, error)
    }
}

fn parse_status(error: &ParseCardError) -> PrimehandStatus {
    if error.repeated_card().is_some() { PRIMEHAND_REPEATED_CARD } else { PRIMEHAND_BAD_CARD }
}

fn game_status(error: &GameError) -> PrimehandStatus {
    use GameError::*;
    match error {
        Repeated { .. } => PRIMEHAND_REPEATED_CARD,
        NotInDeck { .. } => PRIMEHAND_BAD_CARD,
        HandSize { .. } | NotDealt { .. } | UnevenHands { .. } => PRIMEHAND_BAD_COUNT,
        BoardSize { .. } | PlayerCount { .. } => PRIMEHAND_BAD_COUNT,
        _ => PRIMEHAND_BAD_ARGUMENT,
    }
}
