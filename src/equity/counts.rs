//! Totals over deals: what every engine gives, and what a report is made from.

use super::prizes::{MOST_SIDE_POTS, Prizes};
use super::scenario::{Details, Scenario};
use crate::cards::{Card, Combo, Rank};
use crate::pots::MOST_PLAYERS;
use std::vec::Vec;

/// A pot has this many parts, the fewest of which half divides evenly among any number of players.
pub const POT: u32 = {
    let (mut half, mut players) = (1, 1);
    while players <= MOST_PLAYERS as u32 {
        let step = half;
        while half % players != 0 {
            half += step;
        }
        players += 1;
    }
    2 * half
};

/// No ranking has more.
pub const CATEGORIES: usize = 10;

/// Each deal counts by its weight.
#[derive(Clone, Debug)]
pub struct DealCounts {
    pub deals: f64,
    pub players: Vec<PlayerCounts>,
}

#[derive(Clone, Debug, Default)]
pub struct PlayerCounts {
    pub wins: f64,
    pub ties: f64,
    /// In parts of a [`POT`].
    pub shares: f64,
    /// Those of the `shares` that were won with a low.
    pub low_shares: f64,
    /// Likewise in parts of a [`POT`], for each side pot.
    pub side_shares: [f64; MOST_SIDE_POTS],
    /// For the standard error of a sample. The exact engines may leave it out.
    pub squared_shares: f64,
    /// The same where there are side pots: of what is won from all the pots, with the most that
    /// the player can win as a [`POT`].
    pub squared_winnings: f64,
    pub categories: [f64; CATEGORIES],
    /// If wanted: by the rank of the low's highest card.
    pub lows: Vec<f64>,
    /// If wanted: by the index of the combo held.
    pub combos: Vec<Subtotal>,
    /// If wanted: by the index of a card that came. A deal counts under its turn and its river.
    pub next_cards: Vec<Subtotal>,
}

/// Some of the deals, and one player's shares in them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subtotal {
    pub deals: f64,
    pub shares: f64,
}

/// The deals that one of two players wins, ties and loses, where the pot is not split by a low.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeadsUp {
    pub wins: f64,
    pub ties: f64,
    pub losses: f64,
}

impl Subtotal {
    #[inline]
    pub fn add(&mut self, other: Self) {
        self.deals += other.deals;
        self.shares += other.shares;
    }
}

impl HeadsUp {
    #[inline(always)]
    pub fn add(&mut self, other: Self, weight: f64) {
        self.wins += weight * other.wins;
        self.ties += weight * other.ties;
        self.losses += weight * other.losses;
    }

    /// As the other player sees them.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, ties: self.ties, losses: self.wins }
    }

    #[inline(always)]
    pub fn subtotal(self, weight: f64) -> Subtotal {
        Subtotal {
            deals: weight * (self.wins + self.ties + self.losses),
            shares: weight * (self.wins + self.ties / 2.0) * f64::from(POT),
        }
    }
}

impl DealCounts {
    /// Of no deals.
    pub fn new(scenario: &Scenario) -> Self {
        Self::of(scenario.players.len(), scenario.details)
    }

    pub fn of(players: usize, details: Details) -> Self {
        let list = |wanted, len| std::vec![Subtotal::default(); if wanted { len } else { 0 }];
        let player = |_| PlayerCounts {
            lows: std::vec![0.0; if details.categories { Rank::ALL.len() } else { 0 }],
            combos: list(details.combos, Combo::COUNT),
            next_cards: list(details.next_cards, Card::ALL.len()),
            ..PlayerCounts::default()
        };
        Self { deals: 0.0, players: (0..players).map(player).collect() }
    }

    /// Adds the other's counts, each times `weight`.
    pub fn add(&mut self, other: &Self, weight: f64) {
        let add_list = |totals: &mut [Subtotal], more: &[Subtotal]| {
            for (total, more) in totals.iter_mut().zip(more) {
                total.add(Subtotal { deals: weight * more.deals, shares: weight * more.shares });
            }
        };
        let add_each = |totals: &mut [f64], more: &[f64]| {
            totals.iter_mut().zip(more).for_each(|(total, more)| *total += weight * more);
        };
        self.deals += weight * other.deals;
        for (player, more) in self.players.iter_mut().zip(&other.players) {
            player.wins += weight * more.wins;
            player.ties += weight * more.ties;
            player.shares += weight * more.shares;
            player.low_shares += weight * more.low_shares;
            player.squared_shares += weight * more.squared_shares;
            player.squared_winnings += weight * more.squared_winnings;
            add_each(&mut player.side_shares, &more.side_shares);
            add_each(&mut player.categories, &more.categories);
            add_each(&mut player.lows, &more.lows);
            add_list(&mut player.combos, &more.combos);
            add_list(&mut player.next_cards, &more.next_cards);
        }
    }

    /// Adds deals between two players, as the first sees them, to all but the details.
    pub fn add_heads_up(&mut self, first: HeadsUp) {
        self.deals += first.subtotal(1.0).deals;
        for (player, own) in self.players.iter_mut().zip([first, first.reversed()]) {
            player.wins += own.wins;
            player.ties += own.ties;
            player.shares += own.subtotal(1.0).shares;
        }
    }

    /// Each player's shares in all the deals.
    pub fn subtotals(&self) -> impl Iterator<Item = Subtotal> {
        self.players.iter().map(|own| Subtotal { deals: self.deals, shares: own.shares })
    }

    /// The standard error of each player's mean share, if the deals are a sample.
    pub fn std_errors(&self) -> impl Iterator<Item = f64> {
        let mean = |own: &PlayerCounts| own.shares / f64::from(POT) / self.deals;
        self.players.iter().map(move |own| self.std_error(mean(own), own.squared_shares))
    }

    /// The same of a player's mean payout.
    pub fn payout_std_error(&self, prizes: &Prizes, player: usize) -> f64 {
        let (own, most) = (&self.players[player], prizes.most(player));
        let squares =
            if prizes.side_pots.is_empty() { own.squared_shares } else { own.squared_winnings };
        most * self.std_error(prizes.mean(own, self.deals) / most.max(1.0), squares)
    }

    /// Of a fraction with this `mean`, given the sum of its squares in parts of a [`POT`].
    fn std_error(&self, mean: f64, squares: f64) -> f64 {
        let mean_square = squares / f64::from(POT * POT) / self.deals;
        // Deals that all came out alike do not prove that all do: allow for one that did not.
        let least_variance = 0.25f64.min(1.0 / self.deals);
        ((mean_square - mean * mean).max(least_variance) / self.deals).sqrt()
    }

    /// A shard's counts as a list of whole numbers, of which any amount add up with no rounding.
    pub fn into_whole(mut self) -> Vec<u128> {
        let mut whole = Vec::new();
        self.each_count(|count| whole.push(u128::from(*count as u64)));
        whole
    }

    /// With the counts that [`into_whole`](Self::into_whole) listed, for the same players.
    pub fn with_whole(mut self, whole: &[u128]) -> Self {
        let mut whole = whole.iter();
        self.each_count(|count| *count = whole.next().map_or(0.0, |&whole| whole as f64));
        self
    }

    /// The lists come last, so that counts without them are the start of counts with them.
    fn each_count(&mut self, mut visit: impl FnMut(&mut f64)) {
        visit(&mut self.deals);
        for own in &mut self.players {
            let sums = [&mut own.wins, &mut own.ties, &mut own.shares, &mut own.squared_shares];
            let sums = sums.into_iter().chain([&mut own.low_shares, &mut own.squared_winnings]);
            sums.chain(&mut own.side_shares).chain(&mut own.categories).for_each(&mut visit);
        }
        for own in &mut self.players {
            own.lows.iter_mut().for_each(&mut visit);
            for Subtotal { deals, shares } in own.combos.iter_mut().chain(&mut own.next_cards) {
                visit(deals);
                visit(shares);
            }
        }
    }
}
