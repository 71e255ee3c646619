//! The table that numbers the kickers of a hand of any size.

use crate::numbering::{LOWEST, below};

/// A group's kickers come from the twelve other ranks, so there are this many sets of them.
const SETS: usize = 1 << 12;

/// A row for each number of kickers, from none to three. In it, for each set of ranks: how many
/// choices of so many kickers are worse than the best that the set has.
pub fn table() -> Vec<u8> {
    let mut table = vec![0; 4 * SETS];
    for kickers in 1..4 {
        for set in 1..SETS {
            let top = set.ilog2() as u8;
            let after_top = table[(kickers - 1) * SETS + (set ^ 1 << top)];
            table[kickers * SETS + set] = below(LOWEST + top, kickers as u8) as u8 + after_top;
        }
    }
    table
}
