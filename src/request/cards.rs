//! Cards as a request holds them: text that is still to be read, or a list.

use super::{Error, ErrorKind};
use crate::cards::{Card, CardOrJoker, CardSet, ParseCardError, Scanner, parse_cards};
use crate::games::Place;
use crate::wild::{self, WildError};
use core::fmt;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::format;
use std::string::String;
use std::vec::Vec;

/// Some cards. They deserialize from text, from a list of names or indices, or from null.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Cards {
    /// In any of the spellings.
    Text(String),
    /// Already read. Two jokers in it are 52 and 53.
    List(Vec<CardOrJoker>),
}

impl Cards {
    /// The cards in the order given. Repeats are left for the game to refuse.
    pub fn read(&self, place: Place) -> Result<Vec<Card>, Error> {
        Ok(self.read_with(place, false)?.into_iter().filter_map(CardOrJoker::card).collect())
    }

    /// The same, with or without jokers.
    pub fn read_with(&self, place: Place, jokers: bool) -> Result<Vec<CardOrJoker>, Error> {
        let cards = match self {
            Self::Text(text) => {
                let found = Scanner::new(text.chars()).with_jokers(jokers);
                found.map(|found| Ok(found?.0)).collect()
            }
            Self::List(cards) => match cards.iter().position(|card| card.card().is_none()) {
                Some(position) if !jokers => {
                    Err(WildError::NoJokers { index: cards[position].index(), position }.into())
                }
                _ => WildError::check_joker_indices(cards)
                    .map(|()| cards.clone())
                    .map_err(Error::from),
            },
        };
        cards.map_err(|error| error.at(place))
    }

    /// One card of a list, by its name. A joker is the one that the `earlier` cards leave.
    pub fn named(name: &str, earlier: &[CardOrJoker]) -> Result<CardOrJoker, ParseCardError> {
        let [first, second] = CardOrJoker::JOKERS;
        name.parse::<Card>().map(CardOrJoker::from).or_else(|error| {
            let is_joker = wild::parse_cards(name).eq([Ok(first)]);
            is_joker.then_some(if earlier.contains(&first) { second } else { first }).ok_or(error)
        })
    }

    /// Whether text is what hand histories write for a hand that was not shown: `????`, `[?? ??]`.
    pub fn is_unshown(text: &str) -> bool {
        text.contains('?') && parse_cards(&text.replace('?', " ")).next().is_none()
    }

    /// The cards as the dead ones, of which none may be there twice.
    pub fn read_dead(&self) -> Result<CardSet, Error> {
        let mut dead = CardSet::EMPTY;
        let cards = self.read(Place::Dead)?;
        let Some(card) = cards.into_iter().find(|&card| !dead.insert(card)) else {
            return Ok(dead);
        };
        let cause = format!("{card} appears twice among the dead cards");
        let typo = match self {
            Self::Text(text) => text.parse::<CardSet>().err(),
            Self::List(_) => None,
        };
        Err(match typo {
            Some(typo) => {
                let cause = format!("column {}: {cause}", typo.column()).into();
                Error { cause, ..typo.into() }.at(Place::Dead)
            }
            None => Error::new(ErrorKind::RepeatedCard, cause),
        })
    }
}

/// Each player's cards, of which a hand that was not shown has none.
pub(super) fn read_hands<C>(
    hands: &[Cards],
    read: impl Fn(&Cards, Place) -> Result<Vec<C>, Error>,
) -> Result<Vec<Vec<C>>, Error> {
    let read = |(player, hand): (usize, &Cards)| match hand {
        Cards::Text(text) if Cards::is_unshown(text) => Ok(Vec::new()),
        _ => read(hand, Place::Player(player)),
    };
    hands.iter().enumerate().map(read).collect()
}

impl Default for Cards {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

impl From<&str> for Cards {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Option<&str>> for Cards {
    fn from(text: Option<&str>) -> Self {
        text.map_or_else(Self::default, Self::from)
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CardsVisitor)
    }
}

struct CardsVisitor;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a card's name or index")]
enum ListedCard {
    Index(i64),
    Name(String),
}

impl<'de> Visitor<'de> for CardsVisitor {
    type Value = Cards;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text or a list of cards")
    }

    fn visit_unit<E>(self) -> Result<Cards, E> {
        Ok(Cards::default())
    }

    fn visit_str<E>(self, text: &str) -> Result<Cards, E> {
        Ok(text.into())
    }

    fn visit_bytes<E: de::Error>(self, indices: &[u8]) -> Result<Cards, E> {
        self.visit_seq(de::value::SeqDeserializer::new(indices.iter().copied()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Cards, A::Error> {
        let mut cards = Vec::new();
        while let Some(item) = items.next_element()? {
            let number = cards.len() + 1;
            let card = match item {
                ListedCard::Name(name) => {
                    Cards::named(&name, &cards).map_err(|error| format!("card {number}, {error}"))
                }
                ListedCard::Index(index) => {
                    u8::try_from(index).ok().and_then(CardOrJoker::from_index).ok_or_else(|| {
                        format!("card {number} is {index}, but card indices run from 0 to 51")
                    })
                }
            };
            cards.push(card.map_err(de::Error::custom)?);
        }
        Ok(Cards::List(cards))
    }
}
