//! The one rule for pots, for `N` tables side by side.
//!
//! Every value is an array with an entry for each table, and a set of players is a bit for each.
//! Only a pot that is shared takes a branch of its own, so with `N` = 64 the compiler makes vector
//! code of these loops, and with `N` = 1 they are the plain rule.
//!
//! [`Stakes`] makes the pots. Each loses its rake and is divided among the boards, and each of
//! those parts goes to its winners, who share it by [`OddChips`].

#![allow(clippy::needless_range_loop, reason = "a table's number indexes many arrays at once")]

use super::PlayerSet;
use super::chips::Chips;
use super::odd_chips::{OddChips, part_of};
pub use super::stakes::Stakes;
use crate::eval::batch::bits::{bits_of, set_bits};
use core::hint::select_unpredictable as select;

/// Each player's strength on one board. `low` is empty unless the game is split.
#[derive(Clone, Copy)]
pub struct Strengths<'a, const N: usize> {
    pub high: &'a [[u16; N]],
    pub low: &'a [[u16; N]],
}

/// Who wins among some players: for high, and for low if any of them has one.
#[derive(Clone, Copy)]
pub struct Winners<const N: usize> {
    pub high: [u16; N],
    pub low: [u16; N],
}

/// What the house has to say about paying. It must all have been checked.
pub struct House<'a, const N: usize> {
    /// What leaves each pot, the main pot first. Empty where there is no rake.
    pub rakes: &'a [[u64; N]],
    /// The smallest amount that can be paid.
    pub chip: u64,
    /// The player who is last in seat order, or [`NO_BUTTON`].
    pub button: [u8; N],
}

/// A button past the last seat, so that seat order starts with the first.
pub const NO_BUTTON: u8 = u8::MAX;

/// One pot of each table, while it is paid a board at a time.
pub struct Contested<C, const N: usize> {
    chips: [C; N],
    players: [u16; N],
    /// Kept only from one board to the next, so most tables are spared clearing them.
    odd_chips: Option<[OddChips; N]>,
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

/// Adds each player's chips to `payouts`, and returns those who get part of the main pot.
#[inline(always)]
pub fn pay<C: Chips, const N: usize>(
    mut stakes: Stakes<'_, C, N>,
    house: &House<'_, N>,
    boards: &[Strengths<'_, N>],
    payouts: &mut [[C; N]],
) -> [u16; N] {
    let mut main_winners = [0; N];
    stakes.each_pot(
        #[inline(always)]
        |number, mut chips, players| {
            if let Some(rake) = house.rakes.get(number) {
                for table in 0..N {
                    chips[table] = chips[table] - C::new(rake[table]);
                }
            }
            let mut pot = Contested::new(chips, players);
            for board in 0..boards.len() {
                let Winners { high, low } = pot.pay_board(house, boards, board, payouts);
                for table in 0..N {
                    main_winners[table] |= select(number == 0, high[table] | low[table], 0);
                }
            }
        },
    );

    // What no live player matched goes back.
    for (payouts, left) in payouts.iter_mut().zip(stakes.bets) {
        for table in 0..N {
            payouts[table] = payouts[table] + left[table];
        }
    }
    main_winners
}

impl<C: Chips, const N: usize> Contested<C, N> {
    /// A pot from which the rake has been taken.
    #[inline(always)]
    pub fn new(chips: [C; N], players: [u16; N]) -> Self {
        Self { chips, players, odd_chips: None }
    }

    /// Adds one board's part of the pot to its winners' `payouts`. Pay the boards in order.
    #[inline(always)]
    pub fn pay_board(
        &mut self,
        house: &House<'_, N>,
        boards: &[Strengths<'_, N>],
        board: usize,
        payouts: &mut [[C; N]],
    ) -> Winners<N> {
        let winners = boards[board].winners(&self.players);
        let chips = match boards.len() {
            1 => &self.chips,
            boards => &parts_of(&self.chips, board, boards, house.chip),
        };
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
            let halves = [winners.high[table], winners.low[table]].map(PlayerSet);
            let (count, button) = (chips[table].get() / house.chip, house.button[table]);
            #[expect(clippy::unnecessary_lazy_evaluations, reason = "clearing them takes time")]
            let odd_chips = match boards.len() {
                1 => &mut { OddChips::NONE },
                _ => &mut self.odd_chips.get_or_insert_with(|| [OddChips::NONE; N])[table],
            };
            odd_chips.share(count, halves, button.into(), |player, won| {
                payouts[player][table] = payouts[player][table] + C::new(won * house.chip);
            });
        }
        winners
    }
}

/// One board's part of each pot. Out of line, or the compiler divides even for a lone board.
#[inline(never)]
pub fn parts_of<C: Chips, const N: usize>(
    pots: &[C; N],
    board: usize,
    boards: usize,
    chip: u64,
) -> [C; N] {
    match chip {
        // The batches count in chips, and are spared a division.
        1 => pots.map(|pot| C::new(part_of(pot.get(), board, boards))),
        _ => pots.map(|pot| C::new(part_of(pot.get() / chip, board, boards) * chip)),
    }
}
