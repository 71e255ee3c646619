//! Each of the library's errors, with its kind and its place.

use super::{Error, ErrorKind};
use crate::batch::RowError;
use crate::classes::{ClassError, ParseClassError};
use crate::equity::EquityError;
use crate::games::{GameError, TableError};
use crate::isomorphism::IndexError;
#[cfg(feature = "omaha")]
use crate::range::omaha::OmahaRangeError;
use crate::range::{BreakdownError, RangeError};
use crate::river::RiverError;
use crate::wild::WildError;
use crate::{EvalError, ParseCardError};
use std::string::ToString;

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
            EvalError::Repeated { .. } | EvalError::Dead { .. } => ErrorKind::RepeatedCard,
            _ => ErrorKind::BadCard,
        };
        Self::new(kind, error)
    }
}

impl From<WildError> for Error {
    fn from(error: WildError) -> Self {
        let kind = match error {
            WildError::Cards(error) => return error.into(),
            WildError::ThirdJoker { .. } | WildError::RepeatedJoker { .. } => {
                ErrorKind::RepeatedCard
            }
            WildError::NoJokers { .. } | WildError::BadIndex { .. } => ErrorKind::BadCard,
        };
        Self::new(kind, error)
    }
}

impl From<GameError> for Error {
    fn from(error: GameError) -> Self {
        use GameError::*;
        let kind = match error {
            Wild { place, cause } => return Self::from(cause).at(place),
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
        let cause = error.to_string().into_boxed_str();
        let kind = match error {
            Game(error) => return error.into(),
            Cards { player, error } => return Self { player: Some(player), cause, ..error.into() },
            Range { player, error } => return Self { player: Some(player), cause, ..error.into() },
            #[cfg(feature = "omaha")]
            OmahaRange { player, error } => {
                return Self { player: Some(player), cause, ..error.into() };
            }
            Row { row, error } => return Self { row: Some(row), cause, ..(*error).into() },
            CardIndex { .. } => ErrorKind::BadCard,
            FoldedRange { player, .. } => {
                return Self { player: Some(player), ..Self::new(ErrorKind::BadRange, cause) };
            }
            NotTwoCards | NotOmaha { .. } => ErrorKind::BadRange,
            RandomSize { .. } | Hole { .. } | HoleSize { .. } => ErrorKind::BadCount,
            NoNextCard | NoFlopOrTurn | ShortHand { .. } => ErrorKind::BadCount,
            Blocked { .. } | Undealable { .. } | DeckTooSmall { .. } | NoDealFound => {
                ErrorKind::NoDeal
            }
            TooRare | TooSlow { .. } => ErrorKind::TooSlow,
            Cancelled => ErrorKind::Cancelled,
            NoTrials | Opponents | Precision | ForeignShard | RepeatedShard | Shape { .. } => {
                ErrorKind::BadArgument
            }
        };
        Self::new(kind, cause)
    }
}

#[cfg(feature = "omaha")]
impl From<OmahaRangeError> for Error {
    fn from(error: OmahaRangeError) -> Self {
        let (line, column, length) = (error.line(), error.column(), error.length());
        Self { line, column, length, ..Self::new(ErrorKind::BadRange, error) }
    }
}

impl From<RowError> for Error {
    fn from(error: RowError) -> Self {
        Self { row: Some(error.row), cause: error.to_string().into(), ..error.cause.into() }
    }
}

impl From<TableError> for Error {
    fn from(error: TableError) -> Self {
        Self {
            row: error.table,
            place: None,
            cause: error.to_string().into(),
            ..error.cause.into()
        }
    }
}

impl From<ParseClassError> for Error {
    fn from(error: ParseClassError) -> Self {
        Self::argument(error)
    }
}

impl From<ClassError> for Error {
    fn from(error: ClassError) -> Self {
        match error {
            ClassError::Cards(error) => error.into(),
            ClassError::Row(error) => error.into(),
            ClassError::NoNextCard => Self::new(ErrorKind::BadCount, error),
            ClassError::Game { .. } | ClassError::Length { .. } => Self::argument(error),
        }
    }
}

impl From<BreakdownError> for Error {
    fn from(error: BreakdownError) -> Self {
        match error {
            BreakdownError::Class(error) => error.into(),
            BreakdownError::NoCombo | BreakdownError::NoneKept(_) => {
                Self::new(ErrorKind::NoDeal, error)
            }
        }
    }
}

impl From<RiverError> for Error {
    fn from(error: RiverError) -> Self {
        use RiverError::*;
        let cause = error.to_string().into_boxed_str();
        match error {
            Cards { row, cause: cards } => Self { row, cause, ..cards.into() },
            Weight { row, .. } | Overflow { row } => Self { row, ..Self::argument(cause) },
            Cancelled => Self::new(ErrorKind::Cancelled, cause),
            Game(_) | Length { .. } | Rows { .. } | NoBins => Self::argument(cause),
        }
    }
}

impl From<IndexError> for Error {
    fn from(error: IndexError) -> Self {
        use IndexError::*;
        let cause = error.to_string().into_boxed_str();
        match error {
            Cards { row, cause: cards } => Self { row, cause, ..cards.into() },
            PastTheEnd { row, .. } => Self { row, ..Self::argument(cause) },
            Cancelled => Self::new(ErrorKind::Cancelled, cause),
            EmptyRound | TooManyCards { .. } | TooManyClasses | TooManyRounds => {
                Self::new(ErrorKind::BadCount, cause)
            }
            Length { .. } => Self::argument(cause),
        }
    }
}
