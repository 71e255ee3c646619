//! The one rule for pots, for `N` tables side by side.
//!
//! Every value is an array with an entry for each table, and a set of players is a bit for each.
//! No step branches on a table, so with `N` = 64 the compiler makes vector code of these loops, and
//! with `N` = 1 they are the plain rule.
//!
//! The pots are taken off the bets from the bottom. With bets of 50, 100 and 100, the smallest live
//! bet takes 50 from each: 150, for all three to contest. That leaves 0, 50 and 50, which make 100
//! for the last two. An uncalled bet is a pot with one player in it.

#![allow(clippy::needless_range_loop, reason = "a table's number indexes many arrays at once")]

use super::chips::Chips;
use core::hint::select_unpredictable as select;

/// Each player's strength on one board. `low` is empty unless the game is split.
#[derive(Clone, Copy)]
pub struct Strengths<'a, const N: usize> {
    pub high: &'a [[u16; N]],
    pub low: &'a [[u16; N]],
}

/// What has been put in, and who can still win it.
pub struct Stakes<'a, C, const N: usize> {
    /// Used up as the pots are made.
    pub bets: &'a mut [[C; N]],
    pub dead_money: [C; N],
    pub live: [u16; N],
}

/// Who wins among some players: for high, and for low if any of them has one.
#[derive(Clone, Copy)]
pub struct Winners<const N: usize> {
    pub high: [u16; N],
    pub low: [u16; N],
}

/// The part of one pot that is won on one board.
#[cfg_attr(not(feature = "std-base"), allow(dead_code, reason = "only `Showdown` reads it"))]
pub struct Part<'a, C, const N: usize> {
    pub board: usize,
    pub whole_pot: &'a [C; N],
    pub players: &'a [u16; N],
    pub winners: &'a Winners<N>,
    /// All that has been paid so far, this part included.
    pub payouts: &'a [[C; N]],
}

impl<const N: usize> Strengths<'_, N> {
    #[inline(always)]
    pub fn winners(self, among: &[u16; N]) -> Winners<N> {
        // A player who is left alone wins without a hand, but a low has to qualify.
        Winners { high: best(self.high, among, 0), low: best(self.low, among, 1) }
    }
}

/// Those of some players who have the greatest strength, if it is `least` or more.
#[inline(always)]
fn best<const N: usize>(strengths: &[[u16; N]], among: &[u16; N], least: u16) -> [u16; N] {
    let (mut top, mut winners) = ([least; N], [0; N]);
    for (player, strengths) in strengths.iter().enumerate() {
        for table in 0..N {
            let bit = among[table] & 1 << player;
            let strength = select(bit != 0, strengths[table], 0);
            let kept = select(strength > top[table], 0, winners[table]);
            winners[table] = kept | select(strength >= top[table], bit, 0);
            top[table] = top[table].max(strength);
        }
    }
    winners
}

/// Adds each player's chips to `payouts`, and returns those who get part of the main pot. `tell`
/// hears of each part of each pot, the main pot first.
#[inline(always)]
pub fn pay<C: Chips, const N: usize>(
    mut stakes: Stakes<'_, C, N>,
    boards: &[Strengths<'_, N>],
    payouts: &mut [[C; N]],
    mut tell: impl FnMut(Part<'_, C, N>),
) -> [u16; N] {
    let (mut main_winners, mut is_main) = ([0; N], true);
    let mut level = stakes.smallest_live_bet();
    while is_main || level.iter().fold(false, |any, &chips| any | (chips != C::ZERO)) {
        let (whole_pot, players) = stakes.take(&level);
        for (board, strengths) in boards.iter().enumerate() {
            let winners = strengths.winners(&players);
            let mut chips = whole_pot;
            if boards.len() > 1 {
                chips.iter_mut().for_each(|chips| *chips = part_of(*chips, board, boards.len()));
            }
            if strengths.low.is_empty() {
                share(&chips, &winners.high, None, payouts);
            } else {
                share_halves(&chips, &winners, payouts);
            }
            for table in 0..N {
                main_winners[table] |= select(is_main, winners.high[table] | winners.low[table], 0);
            }
            tell(Part {
                board,
                whole_pot: &whole_pot,
                players: &players,
                winners: &winners,
                payouts,
            });
        }
        (level, is_main) = (stakes.smallest_live_bet(), false);
    }

    // What no live player matched goes back.
    for (payouts, left) in payouts.iter_mut().zip(stakes.bets) {
        for table in 0..N {
            payouts[table] = payouts[table] + left[table];
        }
    }
    main_winners
}

/// One board's part of a pot. The odd chips go to the earlier boards.
#[inline(always)]
pub fn part_of<C: Chips>(pot: C, board: usize, boards: usize) -> C {
    let (each, odd) = pot.divide(boards as u16);
    each + C::new(u64::from(board < usize::from(odd)))
}

impl<C: Chips, const N: usize> Stakes<'_, C, N> {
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

/// Halves a pot where there is a low, with the odd chip to the high half.
#[inline(always)]
fn share_halves<C: Chips, const N: usize>(
    chips: &[C; N],
    winners: &Winners<N>,
    payouts: &mut [[C; N]],
) {
    let (mut high, mut low) = (*chips, [C::ZERO; N]);
    for table in 0..N {
        low[table] = select(winners.low[table] == 0, C::ZERO, C::new(chips[table].get() / 2));
        high[table] = high[table] - low[table];
    }
    let had_odd_chip = share(&high, &winners.high, None, payouts);
    share(&low, &winners.low, Some(&had_odd_chip), payouts);
}

/// Divides chips evenly. The odd ones go one each to the winners in seat order, those in `last`
/// after all the others. Returns who got one.
#[inline(always)]
fn share<C: Chips, const N: usize>(
    chips: &[C; N],
    winners: &[u16; N],
    last: Option<&[u16; N]>,
    payouts: &mut [[C; N]],
) -> [u16; N] {
    let (mut each, mut odd, mut lucky) = ([C::ZERO; N], [0; N], [0; N]);
    for table in 0..N {
        (each[table], odd[table]) = chips[table].divide(winners[table].count_ones().max(1) as u16);
    }
    for passed_over in last.into_iter().chain([&[0; N]]) {
        for player in 0..payouts.len() {
            for table in 0..N {
                let waiting = winners[table] & !passed_over[table] & !lucky[table];
                let bit = select(odd[table] > 0, waiting & 1 << player, 0);
                lucky[table] |= bit;
                odd[table] = odd[table].wrapping_sub(u16::from(bit != 0));
            }
        }
    }
    for (player, payouts) in payouts.iter_mut().enumerate() {
        for table in 0..N {
            let won = select(winners[table] & 1 << player != 0, each[table], C::ZERO);
            payouts[table] = payouts[table] + won + C::new(u64::from(lucky[table] >> player & 1));
        }
    }
    lucky
}
