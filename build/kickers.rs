//! The table that numbers the kickers of a hand of any size.

use crate::numbering::{LOWEST, below};

/// A group's kickers come from the twelve other ranks. For each set of those: its second-highest
/// rank, and then how many choices of one, two and three kickers are worse than the set's best.
pub fn table() -> Vec<[u8; 4]> {
    let mut table = vec![[0; 4]; 1 << 12];
    for set in 1..table.len() {
        let top = set.ilog2() as u8;
        let [_, one, two, _] = table[set ^ 1 << top];
        let with_lower_top = |kickers| below(LOWEST + top, kickers) as u8;
        table[set] = [one, top, with_lower_top(2) + one, with_lower_top(3) + two];
    }
    table
}
