//! What a ranking is: how it names a hand, and which of two hands it prefers.
//!
//! Compiled into both `build.rs`, which sorts all hands by it, and the library, which uses it for
//! hands too short to be in a table. Ranks are bare numbers here, 0 (deuce) to 12 (ace).

use super::category::Category::{self, *};
use crate::short_sort::short_sort;
use core::cmp::Reverse;

const ACE: u8 = 12;

/// The part that the ace plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ace {
    /// High, or below the deck's lowest rank to make the lowest straight.
    Wheel,
    /// As `Wheel`, but that straight is the second highest.
    BackStraight,
    /// Only ever high.
    High,
    /// Only ever low.
    Low,
}

/// One way to rank hands.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// How many cards play in a full hand, and so make a straight or a flush.
    pub cards: usize,
    /// The lowest rank in the deck.
    pub lowest: u8,
    pub ace: Ace,
    /// The categories that count, from low to high.
    pub categories: &'static [Category],
    pub low_wins: bool,
}

pub const STANDARD: Order =
    Order { cards: 5, lowest: 0, ace: Ace::Wheel, categories: &Category::ALL, low_wins: false };

pub const BACK_STRAIGHT: Order = Order { ace: Ace::BackStraight, ..STANDARD };

#[rustfmt::skip]
pub const SHORT_DECK: Order = Order {
    lowest: 4,
    categories: &[
        HighCard, OnePair, TwoPair, ThreeOfAKind, Straight,
        FullHouse, Flush, FourOfAKind, StraightFlush, RoyalFlush,
    ],
    ..STANDARD
};

#[rustfmt::skip]
pub const TRIPS_BEAT_STRAIGHT: Order = Order {
    categories: &[
        HighCard, OnePair, TwoPair, Straight, ThreeOfAKind,
        FullHouse, Flush, FourOfAKind, StraightFlush, RoyalFlush,
    ],
    ..SHORT_DECK
};

pub const ACE_TO_FIVE: Order = Order {
    ace: Ace::Low,
    categories: &[HighCard, OnePair, TwoPair, ThreeOfAKind, FullHouse, FourOfAKind],
    low_wins: true,
    ..STANDARD
};

pub const DEUCE_TO_SEVEN: Order = Order { ace: Ace::High, low_wins: true, ..STANDARD };

pub const THREE_CARD: Order = Order {
    cards: 3,
    categories: &[HighCard, OnePair, Flush, Straight, ThreeOfAKind, StraightFlush],
    ..STANDARD
};

/// All that matters about a hand of one to five cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub category: Category,
    ranks: [u8; 5],
    len: usize,
}

impl Shape {
    /// The ranks, most significant first.
    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.len]
    }

    /// Whether this is a straight, suited or not, in which the ace plays low.
    pub fn is_wheel(&self) -> bool {
        matches!(self.category, Straight | StraightFlush) && self.ranks[self.len - 1] == ACE
    }

    /// Six nibbles, the category first.
    #[allow(dead_code, reason = "only `build.rs` packs")]
    pub fn pack(&self) -> [u8; 3] {
        let [a, b, c, d, e] = self.ranks;
        [(self.category as u8) << 4 | a, b << 4 | c, d << 4 | e]
    }

    /// The reverse, for a hand of `len` cards.
    #[inline]
    pub const fn unpack([x, y, z]: [u8; 3], len: usize) -> Self {
        let ranks = [x & 15, y >> 4, y & 15, z >> 4, z & 15];
        Self { category: Category::ALL[(x >> 4) as usize], ranks, len }
    }
}

impl Order {
    /// Whether straights and flushes count.
    pub const fn has_flushes(&self) -> bool {
        !matches!(self.ace, Ace::Low)
    }

    /// A category's place among those that count, from 0.
    #[inline]
    pub fn level(&self, category: Category) -> usize {
        self.categories.iter().take_while(|&&lower| lower != category).count()
    }

    /// Names a hand of one to five cards. Straights and flushes take a full hand.
    pub fn shape(&self, cards: &[u8], suited: bool) -> Shape {
        let copies = |rank: u8| cards.iter().filter(|&&other| other == rank).count();
        let len = cards.len();
        let mut ranks = [0; 5];
        ranks[..len].copy_from_slice(cards);
        short_sort(&mut ranks[..len], |&rank| Reverse((copies(rank), self.height(rank))));

        let largest = copies(ranks[0]);
        let second = ranks[..len].get(largest).map_or(0, |&rank| copies(rank));
        let category = match (largest, second) {
            (4, _) => FourOfAKind,
            (3, 2) => FullHouse,
            (3, _) => ThreeOfAKind,
            (2, 2) => TwoPair,
            (2, _) => OnePair,
            _ if len < self.cards || !self.has_flushes() => HighCard,
            _ => {
                let span = len as u8 - 1;
                let wheel = self.ace != Ace::High && ranks[..2] == [ACE, self.lowest + span - 1];
                if wheel {
                    ranks[..len].rotate_left(1);
                }
                match (wheel || ranks[0] - ranks[len - 1] == span, suited) {
                    (true, true) if ranks[0] == ACE && len == 5 => RoyalFlush,
                    (true, true) => StraightFlush,
                    (true, false) => Straight,
                    (false, true) => Flush,
                    (false, false) => HighCard,
                }
            }
        };
        Shape { category, ranks, len }
    }

    /// A number that is greater for the better hand. A missing card counts as the worst.
    pub fn score(&self, shape: &Shape) -> u32 {
        let mut ranks = shape.ranks;
        if self.ace == Ace::BackStraight && shape.is_wheel() {
            ranks.rotate_right(1);
        }
        let level = self.level(shape.category) as u32;
        let digit = |place: usize| if place < shape.len { self.height(ranks[place]) } else { 0 };
        let height = (0..5).fold(level, |score, place| score << 4 | u32::from(digit(place)));
        if self.low_wins { ((shape.len as u32 + 1) << 24) - 1 - height } else { height }
    }

    /// The pips on a card: 2 to 14, or 1 for a low ace.
    fn height(&self, rank: u8) -> u8 {
        if rank == ACE && self.ace == Ace::Low { 1 } else { rank + 2 }
    }
}
