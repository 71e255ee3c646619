//! Sorts the five-card hands into one ranking's classes.

use crate::enumerate::{Five, pattern_number};
use crate::key::RANK_MASKS;
use crate::order::Order;
use std::collections::BTreeMap;

/// The strength of the worst hand. Slots that no hand reaches hold it too, so that whatever a
/// look-up returns is a valid rank.
pub const WEAKEST: u16 = 1;

/// Every five-card hand's strength under one ranking.
pub struct Classes {
    /// The hands that the ranking's deck can deal.
    pub hands: Vec<(Five, u16)>,
    /// Each class's packed shape, from the weakest up.
    pub shapes: Vec<[u8; 3]>,
    /// The strength of each category's weakest hand, or 0 if the category does not count.
    pub weakest: [u16; 10],
    unsuited: Vec<u16>,
}

impl Classes {
    pub fn new(all: &[Five], order: &Order) -> Self {
        let mut by_score = BTreeMap::new();
        for hand in all.iter().filter(|hand| hand.ranks[0] >= order.lowest) {
            let shape = order.shape(&hand.ranks, hand.suited);
            by_score.entry(order.score(&shape)).or_insert((shape, Vec::new())).1.push(*hand);
        }

        let unsuited = vec![WEAKEST; 13usize.pow(5)];
        let mut classes =
            Self { hands: Vec::new(), shapes: Vec::new(), weakest: [0; 10], unsuited };
        for ((shape, members), strength) in by_score.into_values().zip(WEAKEST..) {
            classes.shapes.push(shape.pack());
            if classes.weakest[shape.category as usize] == 0 {
                classes.weakest[shape.category as usize] = strength;
            }
            for hand in members {
                classes.hands.push((hand, strength));
                if !hand.suited {
                    classes.unsuited[pattern_number(hand.ranks)] = strength;
                }
            }
        }
        classes
    }

    /// The strength of five rising ranks that are no flush.
    pub fn unsuited(&self, ranks: [u8; 5]) -> u16 {
        self.unsuited[pattern_number(ranks)]
    }

    /// For each set of five or more cards of one suit, the best five among them.
    pub fn flushes(&self) -> Vec<u16> {
        let mut table = vec![WEAKEST; RANK_MASKS];
        for (hand, strength) in self.hands.iter().filter(|(hand, _)| hand.suited) {
            table[hand.ranks.iter().map(|rank| 1 << rank).sum::<usize>()] = *strength;
        }
        for mask in (0..RANK_MASKS).filter(|mask| mask.count_ones() > 5) {
            let less_one = (0..13).map(|rank| table[mask & !(1 << rank)]);
            table[mask] = less_one.fold(WEAKEST, u16::max);
        }
        table
    }
}
