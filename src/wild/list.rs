//! Wild cards as text: a list such as `2,Jh,Js,joker`.

use super::{CardOrJoker, Wilds, parse_cards};
use crate::cards::{Card, InlineText, Rank, Suit};
use core::fmt::{self, Write};
use core::str::FromStr;

/// A list of wild cards that cannot be read.
///
/// ```
/// let error = "joker,bug".parse::<primehand::wild::Wilds>().unwrap_err();
/// assert_eq!(error.to_string(), "the jokers are fully wild or they are bugs: list joker or bug, not both");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseWildsError(Cause);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Empty,
    Unknown(InlineText<32>),
    JokerAndBug,
}

/// Commas or spaces part the items, which may be in any letter case. `2s` is one card, the deuce of
/// spades. `none` adds nothing.
impl FromStr for Wilds {
    type Err = ParseWildsError;

    fn from_str(text: &str) -> Result<Self, ParseWildsError> {
        let items = text.split(|next: char| next == ',' || next.is_whitespace());
        let mut items = items.filter(|item| !item.is_empty()).peekable();
        items.peek().ok_or(ParseWildsError(Cause::Empty))?;
        items.try_fold(Self::NONE, Self::with_item).map_err(ParseWildsError)
    }
}

impl Wilds {
    fn with_item(self, item: &str) -> Result<Self, Cause> {
        let is = |word: &str| item.eq_ignore_ascii_case(word);
        let letter = if item == "10" { Some('T') } else { item.parse().ok() };
        match letter.and_then(Rank::from_char) {
            Some(rank) => Ok(self.with_rank(rank)),
            None if is("none") => Ok(self),
            None if is("bug") => self.with_jokers_as(Self::with_bug),
            None if is("jokers") => self.with_jokers_as(Self::with_jokers),
            None if parse_cards(item).next().is_none() => Err(Cause::unknown(item)),
            None => {
                parse_cards(item).try_fold(self, |wilds, card| match card.map(CardOrJoker::card) {
                    Ok(Some(card)) => Ok(wilds.with_card(card)),
                    Ok(None) => wilds.with_jokers_as(Self::with_jokers),
                    Err(_) => Err(Cause::unknown(item)),
                })
            }
        }
    }

    /// Adds jokers of one kind, unless there are some of the other.
    fn with_jokers_as(self, add: fn(Self) -> Self) -> Result<Self, Cause> {
        let added = add(self.clone());
        let is_changed = self.has_jokers() && added != self;
        if is_changed { Err(Cause::JokerAndBug) } else { Ok(added) }
    }
}

impl Cause {
    fn unknown(item: &str) -> Self {
        let mut start = InlineText::EMPTY;
        // As much as fits is enough to point at.
        let _ = start.write_str(item);
        Self::Unknown(start)
    }
}

impl fmt::Display for Wilds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut comma = "";
        let mut item =
            |item: &dyn fmt::Display| write!(f, "{}{item}", core::mem::replace(&mut comma, ","));
        for rank in Rank::ALL {
            let cards = Suit::ALL.map(|suit| Card::new(rank, suit));
            let mut wild = cards.into_iter().filter(|&card| self.contains(card));
            if wild.clone().count() == 4 {
                item(&rank)
            } else {
                wild.try_for_each(|card| item(&card))
            }?;
        }
        if self.has_jokers() {
            item(if self.has_bug() { &"bug" } else { &"joker" })?;
        }
        if *self == Self::NONE { item(&"none") } else { Ok(()) }
    }
}

impl fmt::Debug for Wilds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wilds({self})")
    }
}

impl fmt::Display for ParseWildsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const FORM: &str = "list ranks (2), cards (Jh), and joker or bug, with commas";
        match &self.0 {
            Cause::Empty => write!(f, "no wild card is named: {FORM}"),
            Cause::Unknown(item) => write!(f, "{item:?} names no wild card: {FORM}"),
            Cause::JokerAndBug => f.write_str(
                "the jokers are fully wild or they are bugs: list joker or bug, not both",
            ),
        }
    }
}

impl core::error::Error for ParseWildsError {}
