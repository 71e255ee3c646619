//! Cards from text, or from any iterable of names and indices.

use crate::arguments::{integer, invalid, wrong_type};
use primehand::games::{Game, Place};
use primehand::request::Cards;
use primehand::wild::{self, CardOrJoker};
use primehand::{Card, CardSet, parse_cards};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyMapping, PyString, PyTuple};
use std::fmt::Display;

/// Cards for a request, which reads any text itself, and refuses any joker that may not play.
pub fn given(cards: &Bound<'_, PyAny>, place: Place) -> PyResult<Cards> {
    match cards.cast::<PyString>() {
        Ok(text) => Ok(text.to_str()?.into()),
        Err(_) => read_with(cards, place, true).map(Cards::List),
    }
}

/// The same, with `None` for no cards.
pub fn optional(cards: Option<&Bound<'_, PyAny>>, place: Place) -> PyResult<Cards> {
    cards.map_or_else(|| Ok(Cards::default()), |cards| given(cards, place))
}

/// The cards that are out of play, of which none may be there twice.
pub fn dead(cards: Option<&Bound<'_, PyAny>>) -> PyResult<CardSet> {
    optional(cards, Place::Dead)?.read_dead().map_err(invalid)
}

pub fn exactly<const N: usize>(cards: &Bound<'_, PyAny>, place: Place) -> PyResult<[Card; N]> {
    let count =
        |found: Vec<_>| invalid(format!("{place} must have {N} cards, not {}", found.len()));
    read(cards, place)?.try_into().map_err(count)
}

/// The game's own words for what is wrong with a hand on a board. They tell the two apart, where
/// `error` counts all the cards as one list.
pub fn fault_on_board(game: Game, hole: &[Card], board: &[Card], error: impl Display) -> String {
    game.evaluate(hole, board).map_or_else(|fault| fault.to_string(), |_| error.to_string())
}

/// Reads cards in the order given. Repeats are left for the game to refuse.
pub fn read(cards: &Bound<'_, PyAny>, place: impl Display) -> PyResult<Vec<Card>> {
    Ok(read_with(cards, place, false)?.into_iter().filter_map(CardOrJoker::card).collect())
}

/// The same, with or without jokers.
pub fn read_with(
    cards: &Bound<'_, PyAny>,
    place: impl Display,
    jokers: bool,
) -> PyResult<Vec<CardOrJoker>> {
    if let Ok(text) = cards.cast::<PyString>() {
        return of_text(text.to_str()?, place, jokers);
    }
    refuse_labels(cards, &place)?;
    let items = cards.try_iter().map_err(|error| {
        if error.is_instance_of::<PyTypeError>(cards.py()) {
            wrong_type(&place, "text or an iterable of cards", cards)
        } else {
            error
        }
    })?;
    let mut found = Vec::new();
    for (item, number) in items.zip(1..) {
        if number > Card::ALL.len() {
            return Err(invalid(format!("{place}: there are more cards than a deck has")));
        }
        found.push(one(&item?, format_args!("{place}, card {number}"), jokers.then_some(&found))?);
    }
    Ok(found)
}

pub fn of_text(text: &str, place: impl Display, jokers: bool) -> PyResult<Vec<CardOrJoker>> {
    let cards: Result<_, _> = match jokers {
        true => wild::parse_cards(text).collect(),
        false => parse_cards(text).map(|card| card.map(CardOrJoker::from)).collect(),
    };
    cards.map_err(|error| invalid(format!("{place}, {error}")))
}

/// One card of a list. It may be a joker if the `earlier` cards are given, which tell its index.
fn one(
    item: &Bound<'_, PyAny>,
    place: impl Display,
    earlier: Option<&[CardOrJoker]>,
) -> PyResult<CardOrJoker> {
    if let Ok(name) = item.cast::<PyString>() {
        let card = match earlier {
            Some(earlier) => Cards::named(name.to_str()?, earlier),
            None => name.to_str()?.parse::<Card>().map(CardOrJoker::from),
        };
        return card.map_err(|error| invalid(format!("{place}, {error}")));
    }
    integer(item, &place, "a card's name or index")?
        .and_then(CardOrJoker::from_index)
        .filter(|card| earlier.is_some() || card.card().is_some())
        .ok_or_else(|| invalid(format!("{place} is {item}, but card indices run from 0 to 51")))
}

/// Iterating over a table or a mapping gives its labels, and 0, 1, 2 and 3 would pass for deuces.
fn refuse_labels(cards: &Bound<'_, PyAny>, place: impl Display) -> PyResult<()> {
    let is_plain = cards.is_instance_of::<PyList>()
        || cards.is_instance_of::<PyTuple>()
        || cards.is_instance_of::<PyBytes>();
    let is_name = |key: Bound<'_, PyAny>| {
        key.is_instance_of::<PyString>() && one(&key, "", Some(&[])).is_ok()
    };
    let advice = if is_plain {
        return Ok(());
    } else if cards.get_type().hasattr(intern!(cards.py(), "columns"))? {
        "a table gives the labels of its columns, not cards: pass one row, such as frame.iloc[0]"
    } else if let Ok(mapping) = cards.cast::<PyMapping>()
        && !mapping.keys()?.iter().all(is_name)
    {
        "a mapping gives its keys, and these are not names of cards: pass its values() or keys()"
    } else {
        return Ok(());
    };
    Err(PyTypeError::new_err(format!("{place}: {advice}")))
}
