//! Shares a pot among several winners, and says who gets the chips that do not divide.
//!
//! Two players with 101 each tie on both of two boards, which have 101 chips each. The first
//! board's odd chip goes to the earlier seat. The second's goes to the other player, who has had
//! none, so equal hands are paid alike. The two halves of a hi-lo pot go the same way.

use super::PlayerSet;

/// How many odd chips each player has had from one pot, in four bits: there are eight at most, from
/// both halves of four boards.
#[derive(Clone, Copy)]
pub struct OddChips(u64);

impl OddChips {
    pub const NONE: Self = Self(0);

    /// Shares one board's part of the pot between the best high and the best low. Where there is a
    /// low it takes half, and the odd chip goes to the high half.
    #[inline(always)]
    pub fn share(
        &mut self,
        chips: u64,
        [high, low]: [PlayerSet; 2],
        button: usize,
        mut pay: impl FnMut(usize, u64),
    ) {
        if low.is_empty() {
            self.split(chips, high, button, &mut pay);
        } else {
            self.split(part_of(chips, 0, 2), high, button, &mut pay);
            self.split(part_of(chips, 1, 2), low, button, &mut pay);
        }
    }

    /// Splits chips evenly. The odd ones go one each to the winners who have had the fewest, and
    /// among those in seat order, which starts after the button.
    #[inline(always)]
    fn split(
        &mut self,
        chips: u64,
        winners: PlayerSet,
        button: usize,
        pay: &mut impl FnMut(usize, u64),
    ) {
        let (each, odd) = (chips / winners.len() as u64, chips % winners.len() as u64);
        winners.iter().for_each(|player| pay(player, each));
        let mut waiting = winners;
        for _ in 0..odd {
            let turn = |&player: &usize| 2 * self.had(player) + u64::from(player <= button);
            let next = waiting.iter().min_by_key(turn).expect("fewer chips are odd than winners");
            pay(next, 1);
            waiting.0 ^= 1 << next;
            self.0 += 1 << (4 * next);
        }
    }

    #[inline(always)]
    fn had(self, player: usize) -> u64 {
        self.0 >> (4 * player) & 15
    }
}

/// One of so many even parts of some chips. The odd ones go to the first parts.
#[inline(always)]
pub fn part_of(chips: u64, part: usize, parts: usize) -> u64 {
    chips / parts as u64 + u64::from((part as u64) < chips % parts as u64)
}
