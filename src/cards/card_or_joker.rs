//! A card of the deck that has jokers.

use super::Card;
use core::fmt;

/// One of the 52 cards or one of two jokers, in one byte. A card keeps its index, and the jokers
/// are 52 and 53.
///
/// ```
/// use primehand::{Card, wild::CardOrJoker};
///
/// assert_eq!(CardOrJoker::from(Card::ALL[51]).to_string(), "As");
/// assert_eq!(CardOrJoker::JOKERS[0].to_string(), "Jk");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct CardOrJoker(
    /// Always below 54: [`entry`](Self::entry) relies on it, and only this file can set it.
    u8,
);

impl CardOrJoker {
    /// The two jokers. They play alike, and both print as `Jk`.
    pub const JOKERS: [Self; 2] = [Self(52), Self(53)];

    /// The card or joker with this index, if it is below 54.
    #[inline]
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 54 { Some(Self(index)) } else { None }
    }

    /// The index, 0 (`2c`) to 53.
    #[inline(always)]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The card, unless this is a joker.
    #[inline]
    pub const fn card(self) -> Option<Card> {
        Card::from_index(self.0)
    }

    /// This one's entry in a table, with no bounds check, for the reason that `PerCard` gives.
    #[inline(always)]
    #[expect(unsafe_code)]
    pub(crate) const fn entry<T>(self, table: &[T; 54]) -> &T {
        // SAFETY: every constructor, all in this file, keeps the index below 54.
        unsafe { &*table.as_ptr().add(self.0 as usize) }
    }
}

impl From<Card> for CardOrJoker {
    #[inline(always)]
    fn from(card: Card) -> Self {
        Self(card.index())
    }
}

impl fmt::Display for CardOrJoker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.card() {
            Some(card) => card.fmt(f),
            None => f.pad("Jk"),
        }
    }
}

impl fmt::Debug for CardOrJoker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
