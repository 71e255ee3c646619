//! What wild cards need to know about each set of ranks.

use crate::key::RANK_MASKS;
use crate::straights::{straight, straights};

/// A row for each number of wild cards, from none to seven. In it, each set has the best straight
/// that they make with it: 1 for the wheel, up to 10, or 0 for none.
pub fn best_straights() -> Vec<u8> {
    let mut table = vec![0; 8 * RANK_MASKS];
    for number in 0..straights(0) {
        for ranks in 0..RANK_MASKS {
            let missing = (straight(0, number) & !ranks).count_ones() as usize;
            for wild in missing..8 {
                table[wild * RANK_MASKS + ranks] = number + 1;
            }
        }
    }
    table
}

/// Each set's highest rank. Many processors take longer to find a highest bit than to look it up.
pub fn highest_ranks() -> Vec<u8> {
    (0..RANK_MASKS).map(|ranks| (ranks | 1).ilog2() as u8).collect()
}
