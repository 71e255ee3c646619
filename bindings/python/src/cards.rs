//! Cards from text, or from any iterable of names and indices.

use crate::arguments::{integer, invalid, wrong_type};
use primehand::games::Place;
use primehand::{Card, CardSet, parse_cards};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::fmt::Display;

/// Reads cards in the order given. Repeats are left for the game to refuse.
pub fn read(cards: &Bound<'_, PyAny>, place: impl Display) -> PyResult<Vec<Card>> {
    if let Ok(text) = cards.cast::<PyString>() {
        let cards: Result<_, _> = parse_cards(text.to_str()?).collect();
        return cards.map_err(|error| invalid(format!("{place}, {error}")));
    }
    let items = cards.try_iter().map_err(|error| {
        if error.is_instance_of::<PyTypeError>(cards.py()) {
            wrong_type(&place, "text or an iterable of cards", cards)
        } else {
            error
        }
    })?;
    let card = |(item, number): (PyResult<_>, usize)| {
        if number > Card::ALL.len() {
            return Err(invalid(format!("{place}: there are more cards than a deck has")));
        }
        one(&item?, format_args!("{place}, card {number}"))
    };
    items.zip(1..).map(card).collect()
}

fn one(item: &Bound<'_, PyAny>, place: impl Display) -> PyResult<Card> {
    if let Ok(name) = item.cast::<PyString>() {
        return name.to_str()?.parse().map_err(|error| invalid(format!("{place}, {error}")));
    }
    integer(item, &place, "a card's name or index")?
        .and_then(Card::from_index)
        .ok_or_else(|| invalid(format!("{place} is {item}, but card indices run from 0 to 51")))
}

pub fn board(cards: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<Card>> {
    cards.map_or(Ok(Vec::new()), |cards| read(cards, Place::Board))
}

pub fn dead(cards: Option<&Bound<'_, PyAny>>) -> PyResult<CardSet> {
    let mut dead = CardSet::EMPTY;
    for card in cards.map_or(Ok(Vec::new()), |cards| read(cards, Place::Dead))? {
        if !dead.insert(card) {
            return Err(invalid(format!("{card} appears twice among the dead cards")));
        }
    }
    Ok(dead)
}

pub fn names(cards: impl IntoIterator<Item = Card>) -> Vec<String> {
    cards.into_iter().map(|card| card.to_string()).collect()
}

/// Two cards as one word, as ranges write them.
pub fn combo_name([high, low]: [Card; 2]) -> String {
    format!("{high}{low}")
}
