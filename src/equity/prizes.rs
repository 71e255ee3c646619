//! What the players of a query stand to win, once its bets are made into pots.
//!
//! With bets of 120, 100 and 30, the first player is sure of 20. A player's part of the 90 that all
//! three contest is just their equity. Only the 140 that the first two contest needs a count of its
//! own, which the engines keep from the same ranked hands.

use super::counts::{POT, PlayerCounts};
use crate::pots::{Division, MOST_PLAYERS, PlayerSet, PotSize};
use std::vec::Vec;

/// One for each number of players from two to nine.
pub const MOST_SIDE_POTS: usize = MOST_PLAYERS - 2;

/// All amounts are after the rake.
#[derive(Clone, Debug)]
pub struct Prizes {
    /// What each seat gets whatever comes, those of folded players too.
    sure: [u64; MOST_PLAYERS],
    /// The pot that all the live players contest, if they are two or more.
    main: f64,
    pub side_pots: Vec<SidePot>,
}

/// A pot that some of the live players contest: two or more, but not all.
#[derive(Clone, Copy, Debug)]
pub struct SidePot {
    /// Numbered as a scenario's players are, among the live ones only.
    pub players: PlayerSet,
    pub chips: f64,
}

impl Prizes {
    pub fn new(division: &Division, live: PlayerSet) -> Self {
        let mut prizes = Self { sure: division.returned, main: 0.0, side_pots: Vec::new() };
        for &PotSize { chips, rake, players } in division.pots() {
            if players.len() == 1 {
                players.iter().for_each(|alone| prizes.sure[alone] += chips - rake);
            } else if players == live {
                prizes.main = (chips - rake) as f64;
            } else {
                let bit = |(player, seat)| u16::from(players.contains(seat)) << player;
                let players = PlayerSet(live.iter().enumerate().map(bit).sum());
                prizes.side_pots.push(SidePot { players, chips: (chips - rake) as f64 });
            }
        }
        prizes
    }

    /// The chips of the main pot, and then of each side pot.
    pub fn chips(&self) -> impl Iterator<Item = f64> {
        [self.main].into_iter().chain(self.side_pots.iter().map(|pot| pot.chips))
    }

    /// The most that a live player can win, besides what is sure.
    pub fn most(&self, player: usize) -> f64 {
        let own = self.side_pots.iter().filter(|pot| pot.players.contains(player));
        self.main + own.map(|pot| pot.chips).sum::<f64>()
    }

    /// What a player wins on average over so many deals, besides what is sure.
    pub fn mean(&self, own: &PlayerCounts, deals: f64) -> f64 {
        let shares = [own.shares].into_iter().chain(own.side_shares);
        let won: f64 = self.chips().zip(shares).map(|(chips, shares)| chips * shares).sum();
        // Sums with negative terms can round to a hair below 0.
        (won / (deals * f64::from(POT))).max(0.0)
    }

    /// What a seat with these counts is paid on average.
    pub fn expected_payout(&self, seat: usize, own: &PlayerCounts, deals: f64) -> f64 {
        self.sure[seat] as f64 + self.mean(own, deals)
    }
}
