//! Cards as indices.

use crate::fault::Result;
use crate::json::read;
use primehand::games::Place;
use primehand::request::{Cards, Error, ErrorKind};
use primehand::wild::{self, CardOrJoker};
use primehand::{Card, parse_cards};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn cards_of_text(text: &str, jokers: bool) -> Result<Vec<u8>> {
    match jokers {
        true => wild::parse_cards(text).map(|card| Ok(card?.index())).collect(),
        false => parse_cards(text).map(|card| Ok(card?.index())).collect(),
    }
}

#[wasm_bindgen]
pub fn cards_of_list(list: &str, jokers: bool) -> Result<Vec<u8>> {
    // The caller names the place.
    let cards = read::<Cards>(list)?.read_with(Place::Hand, jokers);
    let cards = cards.map_err(|error| Error { place: None, ..error })?;
    Ok(cards.into_iter().map(CardOrJoker::index).collect())
}

pub fn exactly<const N: usize>(cards: &Cards, place: Place) -> Result<[Card; N]> {
    cards.read(place)?.try_into().map_err(|cards: Vec<Card>| {
        let cause = format_args!("{place} must have {N} cards, not {}", cards.len());
        Error::new(ErrorKind::BadCount, cause).into()
    })
}
