//! Sets of cards in the order of their indices, which keeps the cards of a rank together.

use crate::cards::{Card, CardSet};

/// A bit for each card, at its index.
pub type Mask = u64;

pub const DECK: Mask = below(52);
const CLUBS: Mask = DECK / 0b1111;

/// The cards with a lower index.
#[inline(always)]
pub const fn below(card: usize) -> Mask {
    (1 << card) - 1
}

pub const fn of_rank(rank: usize) -> Mask {
    0b1111 << (4 * rank)
}

pub const fn of_suit(suit: usize) -> Mask {
    CLUBS << suit
}

pub fn of_cards(cards: impl IntoIterator<Item = Card>) -> Mask {
    cards.into_iter().fold(0, |mask, card| mask | 1 << card.index())
}

pub fn to_set(mask: Mask) -> CardSet {
    indices(mask).map(|card| Card::ALL[card]).collect()
}

/// The highest card of a mask that is not empty.
#[inline(always)]
pub fn highest(mask: Mask) -> usize {
    (mask | 1).ilog2() as usize
}

/// The cards, rising.
#[inline(always)]
pub fn indices(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let card = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(card)
    })
}

/// The 24 orders of the four suits.
pub const SUIT_ORDERS: [[usize; 4]; 24] = {
    let (mut orders, mut found, mut digits) = ([[0; 4]; 24], 0, 0);
    while digits < 256 {
        let [a, b, c, d] = [digits / 64, digits / 16 % 4, digits / 4 % 4, digits % 4];
        if 1 << a | 1 << b | 1 << c | 1 << d == 0b1111 {
            orders[found] = [a, b, c, d];
            found += 1;
        }
        digits += 1;
    }
    orders
};

/// The hands that differ from this one only by the names of their suits, itself among them.
pub fn with_any_suits(hand: Mask) -> std::vec::Vec<Mask> {
    let renamed = |order: &[usize; 4]| -> Mask {
        (0..4).map(|suit| (hand >> suit & CLUBS) << order[suit]).sum()
    };
    let mut hands: std::vec::Vec<Mask> = SUIT_ORDERS.iter().map(renamed).collect();
    hands.sort_unstable();
    hands.dedup();
    hands
}
