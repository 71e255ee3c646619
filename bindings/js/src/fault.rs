//! Errors, as JavaScript catches them.

use primehand::games::Place;
use primehand::request::{Error, ErrorKind, with_joker_advice};
use serde::Serialize;

pub type Result<T> = core::result::Result<T, Fault>;

/// It is thrown as JSON, from which the package makes a `PrimehandError`.
#[derive(Serialize)]
pub struct Fault {
    message: String,
    kind: ErrorKind,
    place: Option<&'static str>,
    player: Option<usize>,
    row: Option<usize>,
    line: Option<usize>,
    column: Option<usize>,
    length: Option<usize>,
}

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        let error: Error = error.into();
        let Error { kind, player, row, line, column, length, .. } = error;
        let place = match error.place {
            Some(Place::Hand) => Some("hand"),
            Some(Place::Board | Place::NthBoard(_)) => Some("board"),
            Some(Place::Dead) => Some("dead"),
            _ => player.map(|_| "player"),
        };
        let message = with_joker_advice(
            error,
            "the option wild in evaluate, describe, evaluateMany or showdown",
        );
        Self { message, kind, place, player, row, line, column, length }
    }
}
