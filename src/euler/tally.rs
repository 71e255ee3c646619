//! The count of wins.

use crate::rank::HandRank;

/// How the deals came out.
///
/// ```
/// let tally = primehand::euler::Tally { player1: 376, player2: 624, ties: 0 };
/// assert_eq!(tally.deals(), 1000);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Deals that the first five cards won.
    pub player1: u64,
    /// Deals that the last five cards won.
    pub player2: u64,
    /// Deals in which the hands were equal.
    pub ties: u64,
}

impl Tally {
    /// How many deals there were.
    ///
    /// ```
    /// assert_eq!(primehand::euler::Tally::default().deals(), 0);
    /// ```
    pub const fn deals(&self) -> u64 {
        self.player1 + self.player2 + self.ties
    }

    #[inline(always)]
    pub(super) fn count(&mut self, [first, second]: [HandRank; 2]) {
        self.player1 += u64::from(first > second);
        self.player2 += u64::from(first < second);
        self.ties += u64::from(first == second);
    }
}
