//! The one rule for pots, for `N` tables side by side.
//!
//! Every value is an array with an entry for each table, and a set of players is a bit for each.
//! Only a pot that is shared takes a branch of its own, so with `N` = 64 the compiler makes vector
//! code of these loops, and with `N` = 1 they are the plain rule.
//!
//! The pots are taken off the bets from the bottom. With bets of 50, 100 and 100, the smallest live
//! bet takes 50 from each: 150, for all three to contest. That leaves 0, 50 and 50, which make 100
//! for the last two. An uncalled bet is a pot with one player in it.

#![allow(clippy::needless_range_loop, reason = "a table's number indexes many arrays at once")]

use super::PlayerSet;
use super::chips::Chips;
use crate::eval::batch::bits::{bits_of, set_bits};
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
            let chips = if boards.len() > 1 {
                &parts_of(&whole_pot, board, boards.len())
            } else {
                &whole_pot
            };
            award(chips, &winners, payouts);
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

/// One of so many even parts of some chips. The odd ones go to the first parts.
#[inline(always)]
pub fn part_of(chips: u64, part: usize, parts: usize) -> u64 {
    chips / parts as u64 + u64::from((part as u64) < chips % parts as u64)
}

/// One board's part of each pot. Out of line, or the compiler divides even for a lone board.
#[inline(never)]
fn parts_of<C: Chips, const N: usize>(pots: &[C; N], board: usize, boards: usize) -> [C; N] {
    pots.map(|pot| C::new(part_of(pot.get(), board, boards)))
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

/// Pays each table's chips to its winners.
#[inline(always)]
fn award<C: Chips, const N: usize>(chips: &[C; N], winners: &Winners<N>, payouts: &mut [[C; N]]) {
    let (mut alone, mut is_shared) = ([0; N], [0; N]);
    for table in 0..N {
        let all = winners.high[table] | winners.low[table];
        let is_alone = all & all.wrapping_sub(1) == 0;
        alone[table] = select(is_alone, all, 0);
        is_shared[table] = u8::from(!is_alone & (chips[table] != C::ZERO));
    }
    for (player, payouts) in payouts.iter_mut().enumerate() {
        for table in 0..N {
            payouts[table] =
                payouts[table] + select(alone[table] == 1 << player, chips[table], C::ZERO);
        }
    }
    for table in set_bits(bits_of(&is_shared)) {
        let (high, low) = (PlayerSet(winners.high[table]), PlayerSet(winners.low[table]));
        share(chips[table].get(), high, low, |player, won| {
            payouts[player][table] = payouts[player][table] + C::new(won);
        });
    }
}

/// Divides one pot. Where there is a low it takes half, and the odd chip goes to the high half.
///
/// A half's own odd chips go one each to its winners in seat order; but those of the low half go
/// first to winners who got none of the high half's, so that equal hands are paid alike.
#[inline(always)]
fn share(chips: u64, high: PlayerSet, low: PlayerSet, mut pay: impl FnMut(usize, u64)) {
    let low_half = if low.is_empty() { 0 } else { chips / 2 };
    let (high_half, mut had_odd_chip) = (chips - low_half, 0);
    for (turn, player) in high.iter().enumerate() {
        let won = part_of(high_half, turn, high.len());
        had_odd_chip |= u16::from(won > high_half / high.len() as u64) << player;
        pay(player, won);
    }
    if !low.is_empty() {
        let (first, last) = (PlayerSet(low.0 & !had_odd_chip), PlayerSet(low.0 & had_odd_chip));
        for (turn, player) in first.iter().chain(last.iter()).enumerate() {
            pay(player, part_of(low_half, turn, low.len()));
        }
    }
}
