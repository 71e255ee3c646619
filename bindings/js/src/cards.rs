//! Cards as indices.

use crate::fault::Result;
use crate::json::read;
use primehand::games::Place;
use primehand::request::{Cards, Error, ErrorKind};
use primehand::{Card, parse_cards};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn cards_of_text(text: &str) -> Result<Vec<u8>> {
    parse_cards(text).map(|card| Ok(card?.index())).collect()
}

#[wasm_bindgen]
pub fn cards_of_list(list: &str) -> Result<Vec<u8>> {
    Ok(read::<Cards>(list)?.read(Place::Hand)?.into_iter().map(Card::index).collect())
}

pub fn exactly<const N: usize>(cards: &Cards, place: Place) -> Result<[Card; N]> {
    cards.read(place)?.try_into().map_err(|cards: Vec<Card>| {
        let cause = format_args!("{place} must have {N} cards, not {}", cards.len());
        Error::new(ErrorKind::BadCount, cause).into()
    })
}
