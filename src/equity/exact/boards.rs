//! The cards to come, seen as ranks alone: with repeats (patterns), and without (one suit's masks).

use crate::cards::Card;
use crate::eval::SumKey;
use core::ops::Range;
use once_cell::sync::Lazy;
use std::vec::Vec;

pub static BOARDS: Lazy<Boards> = Lazy::new(Boards::new);

pub struct Boards {
    /// Every multiset of up to five ranks, by rising size.
    patterns: Vec<Pattern>,
    pattern_keys: Vec<SumKey>,
    /// Where each size starts.
    starts: [usize; 7],
    /// For each size, every set of so many ranks.
    pub masks: [Vec<u16>; 6],
    pub mask_keys: [Vec<SumKey>; 6],
}

/// A smaller pattern, and some copies of a rank above all of its own.
#[derive(Clone, Copy)]
struct Pattern {
    rest: u16,
    rank: u8,
    copies: u8,
}

impl Boards {
    fn new() -> Self {
        let with = |key: SumKey, rank: u8| key.with(Card::ALL[4 * usize::from(rank)]);
        let mut patterns = std::vec![Pattern { rest: 0, rank: 0, copies: 0 }];
        let (mut pattern_keys, mut starts) = (std::vec![SumKey::EMPTY], [0, 1, 0, 0, 0, 0, 0]);
        for size in 1..6 {
            for smaller in starts[size - 1]..starts[size] {
                let top = patterns[smaller];
                for rank in (top.rank..13).filter(|&rank| rank > top.rank || top.copies < 4) {
                    patterns.push(match rank == top.rank {
                        true => Pattern { copies: top.copies + 1, ..top },
                        false => Pattern { rest: smaller as u16, rank, copies: 1 },
                    });
                    pattern_keys.push(with(pattern_keys[smaller], rank));
                }
            }
            starts[size + 1] = patterns.len();
        }

        let masks = core::array::from_fn(|size| {
            (0..1u16 << 13).filter(|mask| mask.count_ones() as usize == size).collect()
        });
        let key =
            |&mask: &u16| (0..13).filter(|rank| mask >> rank & 1 == 1).fold(SumKey::EMPTY, with);
        let mask_keys = masks.each_ref().map(|masks: &Vec<u16>| masks.iter().map(key).collect());
        Self { patterns, pattern_keys, starts, masks, mask_keys }
    }

    /// Where the patterns of this size lie among all of them.
    pub fn of_size(&self, size: usize) -> Range<usize> {
        self.starts[size]..self.starts[size + 1]
    }

    pub fn pattern_keys(&self, size: usize) -> &[SumKey] {
        &self.pattern_keys[self.of_size(size)]
    }

    /// The ways to draw each pattern of up to `size` cards, with so many left of each rank.
    pub fn ways(&self, left: [u8; 13], size: usize, ways: &mut Vec<i32>) {
        const CHOOSE: [[i32; 5]; 5] =
            [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];
        let choices = left.map(|left| CHOOSE[usize::from(left)]);
        ways.clear();
        ways.resize(self.starts[size + 1], 1);
        for (at, pattern) in self.patterns[..ways.len()].iter().enumerate().skip(1) {
            ways[at] = ways[usize::from(pattern.rest)]
                * choices[usize::from(pattern.rank)][usize::from(pattern.copies)];
        }
    }
}
