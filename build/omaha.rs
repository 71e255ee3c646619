//! Omaha's tables: for each board, the best hand that each pair of hole ranks makes.

use crate::classes::{Classes, WEAKEST};
use crate::enumerate::{Multiset, multisets};
use crate::key::{RANK_PAIRS, rank_pair, sum};
use crate::perfect_hash::Slots;
use crate::sum_table::{probes, slot};

/// The perfect hash from a board of three to five ranks to its row.
pub struct OmahaTable {
    pub offsets: Vec<u16>,
    pub rows: Vec<u16>,
    /// In row order: flops, then turns, then rivers.
    boards: Vec<Multiset>,
}

impl OmahaTable {
    pub fn new() -> Self {
        let sets = multisets(5);
        let offsets = Slots::new(sum::SLOTS).place(&probes(&sets[3..]), sum::FIELD, 0);
        let boards = sets[3..].concat();
        // Long enough for any key at all, not just those of real boards.
        let reach = offsets.iter().copied().fold(0, u16::max);
        let mut rows = vec![0; usize::from(reach) + sum::FIELD];
        for (board, row) in boards.iter().zip(0..) {
            rows[slot(&offsets, board.key)] = row;
        }
        Self { offsets, rows, boards }
    }

    pub fn boards(&self) -> usize {
        self.boards.len()
    }

    /// One ranking's rows, flushes aside. A longer board offers the best of its shorter ones.
    pub fn fill(&self, classes: &Classes) -> Vec<u16> {
        let mut table: Vec<[u16; RANK_PAIRS]> = Vec::new();
        for board in &self.boards {
            let mut row = [WEAKEST; RANK_PAIRS];
            if let [a, b, c] = board.ranks[..] {
                for high in 0..13 {
                    for low in 0..=high {
                        let mut ranks = [a, b, c, high, low];
                        ranks.sort_unstable();
                        row[rank_pair(high.into(), low.into())] = classes.unsuited(ranks);
                    }
                }
            } else {
                for part in board.parts() {
                    let shorter = &table[usize::from(self.rows[slot(&self.offsets, part)])];
                    for pair in 0..RANK_PAIRS {
                        row[pair] = row[pair].max(shorter[pair]);
                    }
                }
            }
            table.push(row);
        }
        table.concat()
    }
}

/// The class of the best low, or 0 for none, at `256 × board + hole`.
///
/// Both are masks of the ranks ace (bit 0) to eight, so of two lows the smaller mask is the better.
pub fn lows() -> Vec<u8> {
    let with = |ranks: u32| (0..256usize).filter(move |mask| mask.count_ones() == ranks);
    let mut table = vec![u8::MAX; 256 * 256];
    for (low, class) in with(5).zip(1..) {
        for hole in with(2).filter(|hole| hole & !low == 0) {
            table[256 * (low ^ hole) + hole] = class;
        }
    }
    // Holding one more rank, in the hand or on the board, takes no low away.
    for index in 0..table.len() {
        for bit in 0..16 {
            table[index] = table[index].min(table[index & !(1 << bit)]);
        }
    }
    table.into_iter().map(|class| if class == u8::MAX { 0 } else { class }).collect()
}
