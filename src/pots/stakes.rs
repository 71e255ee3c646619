//! Makes the pots of `N` tables side by side, in the manner that [`rule`](super::rule) describes.
//!
//! The pots are taken off the bets from the bottom. With bets of 50, 100 and 100, the smallest live
//! bet takes 50 from each: 150, for all three to contest. That leaves 0, 50 and 50, which make 100
//! for the last two. An uncalled bet is a pot with one player in it.

#![allow(clippy::needless_range_loop, reason = "a table's number indexes many arrays at once")]

use super::chips::Chips;
use core::hint::select_unpredictable as select;

/// What has been put in, and who can still win it.
pub struct Stakes<'a, C, const N: usize> {
    /// Used up as the pots are made. What is left, no live player matched.
    pub bets: &'a mut [[C; N]],
    pub dead_money: [C; N],
    pub live: [u16; N],
}

impl<C: Chips, const N: usize> Stakes<'_, C, N> {
    /// Visits each pot's number, chips and players. The main pot is first, even if it is empty.
    #[inline(always)]
    pub fn each_pot(&mut self, mut visit: impl FnMut(usize, [C; N], [u16; N])) {
        let (mut number, mut level) = (0, self.smallest_live_bet());
        while number == 0 || level.iter().fold(false, |any, &chips| any | (chips != C::ZERO)) {
            let (chips, players) = self.take(&level);
            visit(number, chips, players);
            (number, level) = (number + 1, self.smallest_live_bet());
        }
    }

    /// The least that a live player still has in, or 0 if none has anything. A player with nothing
    /// in is passed over, unless there is dead money, which every live player contests.
    #[inline(always)]
    fn smallest_live_bet(&self) -> [C; N] {
        // Less one, a bet of nothing wraps round to the largest number.
        let (mut less, mut least) = ([C::ZERO; N], [C::MAX; N]);
        for table in 0..N {
            less[table] = C::new(u64::from(self.dead_money[table] == C::ZERO));
        }
        for (player, bets) in self.bets.iter().enumerate() {
            for table in 0..N {
                let is_live = self.live[table] & 1 << player != 0;
                least[table] = least[table].min(select(is_live, bets[table] - less[table], C::MAX));
            }
        }
        for table in 0..N {
            least[table] = least[table] + less[table];
        }
        least
    }

    /// Takes up to `level` from each bet, and the dead money. Returns that pot, and the live
    /// players who paid in full.
    #[inline(always)]
    fn take(&mut self, level: &[C; N]) -> ([C; N], [u16; N]) {
        let mut chips = core::mem::replace(&mut self.dead_money, [C::ZERO; N]);
        let mut players = [0; N];
        for (player, bets) in self.bets.iter_mut().enumerate() {
            for table in 0..N {
                let taken = bets[table].min(level[table]);
                players[table] |= select(taken == level[table], self.live[table] & 1 << player, 0);
                (chips[table], bets[table]) = (chips[table] + taken, bets[table] - taken);
            }
        }
        (chips, players)
    }
}
