//! What is the same in every deal that is counted by terms.

use super::Rules;
use super::class::Class;
use crate::equity::spot::Spot;
use crate::eval::SumKey;
use std::vec::Vec;

pub struct Setting {
    pub rules: Rules,
    pub board: SumKey,
    pub to_come: usize,
    pub categories: bool,
    /// Suits that look alike share their corrections.
    pub kinds: Vec<SuitKind>,
    pub kind_of: [usize; 4],
    /// How many cards of each rank are neither on the board nor dead.
    pub left: [u8; 13],
}

/// The ranks of a suit that are on the board, and those that are neither there nor dead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SuitKind {
    pub board: usize,
    pub open: usize,
}

impl Setting {
    pub fn new(spot: &Spot, rules: Rules) -> Self {
        let open = spot.seats.iter().fold(spot.unseen, |open, seat| open | seat.known.hand.cards());
        let mut kinds = Vec::new();
        let kind_of = [0, 1, 2, 3].map(|suit| {
            let kind =
                SuitKind { board: spot.board.cards().suit_mask(suit), open: open.suit_mask(suit) };
            kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            })
        });
        let mut left = [0; 13];
        open.iter().for_each(|card| left[card.rank_index()] += 1);
        Self {
            rules,
            board: spot.board.key,
            to_come: spot.to_come,
            categories: spot.details.categories,
            kinds,
            kind_of,
            left,
        }
    }

    pub fn left_after(&self, classes: &[&Class]) -> [u8; 13] {
        let less = |left: [u8; 13], class: &&Class| {
            core::array::from_fn(|rank| left[rank] - class.copies[rank])
        };
        classes.iter().fold(self.left, less)
    }

    #[inline]
    pub fn category(&self, strength: i16) -> usize {
        (self.rules.category)(strength as u16)
    }
}
