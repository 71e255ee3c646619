//! Counts complete deals by their winners.

use super::category_table::category_of;
use super::counts::{DealCounts, POT, Subtotal};
use super::lows::Lows;
use super::scenario::{Details, Scenario};
use crate::cards::{Card, CardSet, combo_index};
use crate::games::MOST_PLAYERS;
use std::vec::Vec;

/// The pot that all the players contest. The scenario's side pots are numbered after it.
pub const MAIN_POT: usize = 0;

/// A bit for each player with the best hand, and for each with the best low if there is one.
#[derive(Clone, Copy)]
pub struct Winners {
    pub high: u16,
    pub low: u16,
}

/// The parts of half the [`POT`] that the first player gets, by who wins it.
static FIRST_OF_HALF: [u16; 1 << MOST_PLAYERS] = {
    let (mut parts, mut winners) = ([0; _], 1usize);
    while winners < 1 << MOST_PLAYERS {
        parts[winners] = (POT / 2 / winners.count_ones()) as u16;
        winners += 2;
    }
    parts
};

/// A player's parts of half the [`POT`], if these players win it.
#[inline(always)]
fn of_half(winners: u16, player: usize) -> u16 {
    // With the bits turned round, this player is the first, among as many winners.
    let turned = winners >> player | winners << (MOST_PLAYERS - player);
    FIRST_OF_HALF[usize::from(turned) % FIRST_OF_HALF.len()]
}

impl Winners {
    /// A player's parts of the [`POT`].
    #[inline(always)]
    pub fn share(self, player: usize) -> u16 {
        let second_half = if self.low == 0 { self.high } else { self.low };
        of_half(self.high, player) + of_half(second_half, player)
    }
}

/// Enters one player in many deals at once, given the best strength and the winners so far in each.
#[inline(always)]
pub fn enter(
    player: usize,
    strengths: impl Iterator<Item = i16>,
    best: &mut [i16],
    winners: &mut [u16],
) {
    let all_if = |condition: bool| u16::from(condition).wrapping_neg();
    for ((best, winners), strength) in best.iter_mut().zip(winners).zip(strengths) {
        let kept = *winners & all_if(strength <= *best);
        *winners = kept | (1 << player) & all_if(strength >= *best);
        *best = strength.max(*best);
    }
}

/// What the details need to know of a hand. Each is read only if its detail is wanted.
pub struct ShownHand {
    pub first_cards: [Card; 2],
    /// For high and for low.
    pub strengths: [u16; 2],
}

pub struct Recorder {
    details: Details,
    category: fn(u16) -> usize,
    /// If they are wanted.
    lows: Option<Lows>,
    /// The board before any deal.
    shown: CardSet,
    /// What each deal counts for.
    weight: f64,
    /// The deals with no low since the weight was set, by pot and then by their winners: one
    /// addition a deal.
    by_winners: Vec<u64>,
    pub counts: DealCounts,
}

impl Recorder {
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            details: scenario.details,
            category: category_of(scenario.game),
            lows: scenario.lows(),
            shown: scenario.board.cards(),
            weight: 1.0,
            by_winners: std::vec![0; (1 + scenario.side_pots().len()) << scenario.players.len()],
            counts: DealCounts::new(scenario),
        }
    }

    /// Sets the weight of the deals to come.
    pub fn set_weight(&mut self, weight: f64) {
        if weight != self.weight {
            self.credit_waiting();
            self.weight = weight;
        }
    }

    /// Counts a deal in one pot.
    #[inline(always)]
    pub fn record(&mut self, pot: usize, winners: Winners) {
        if winners.low == 0 {
            self.by_winners[pot << self.counts.players.len() | usize::from(winners.high)] += 1;
        } else {
            self.credit(pot, winners, self.weight);
        }
    }

    /// Counts a block's deals in one pot, from their winners of each half.
    pub fn record_all(&mut self, pot: usize, highs: &[u16], lows: &[u16]) {
        let sets = 1 << self.counts.players.len();
        // Among few players one count would be added to again and again, and wait on itself.
        if sets <= 8 && lows.iter().fold(0, |any, low| any | low) == 0 {
            let anyone = highs.iter().fold(0, |any, high| any | high);
            for (winners, deals) in (0..).zip(&mut self.by_winners[pot * sets..][..sets]).skip(1) {
                if winners & !anyone == 0 {
                    let won = highs.iter().map(|&high| u16::from(high == winners));
                    *deals += u64::from(won.sum::<u16>());
                }
            }
        } else {
            let deals = highs.iter().zip(lows);
            deals.for_each(|(&high, &low)| self.record(pot, Winners { high, low }));
        }
    }

    #[inline(always)]
    pub fn wants_details(&self) -> bool {
        self.details != Details::default()
    }

    /// Counts a deal's categories, lows, combos and next cards.
    #[inline]
    pub fn record_details(
        &mut self,
        hands: impl Iterator<Item = ShownHand>,
        board: impl Iterator<Item = Card>,
        winners: Winners,
    ) {
        let came = match self.details.next_cards {
            true => CardSet::from_iter(board) - self.shown,
            false => CardSet::EMPTY,
        };
        for (player, hand) in hands.enumerate() {
            self.credit_made(player, hand.strengths, self.weight);
            let shares = self.weight * f64::from(winners.share(player));
            let (own, deal) =
                (&mut self.counts.players[player], Subtotal { deals: self.weight, shares });
            if self.details.combos {
                own.combos[combo_index(hand.first_cards)].add(deal);
            }
            for card in came {
                own.next_cards[usize::from(card.index())].add(deal);
            }
        }
    }

    /// If the categories are wanted, counts deals of this total weight in which a player has these
    /// strengths, for high and for low.
    #[inline(always)]
    pub fn credit_made(&mut self, player: usize, strengths: [u16; 2], deals: f64) {
        if self.details.categories {
            let own = &mut self.counts.players[player];
            own.categories[(self.category)(strengths[0])] += deals;
            if let Some(rank) = self.lows.and_then(|lows| lows.made_by(strengths)) {
                own.lows[rank] += deals;
            }
        }
    }

    pub fn finish(mut self) -> DealCounts {
        self.credit_waiting();
        self.counts
    }

    fn credit_waiting(&mut self) {
        let players = self.counts.players.len();
        for place in 0..self.by_winners.len() {
            let deals = core::mem::take(&mut self.by_winners[place]);
            if deals > 0 {
                let winners = Winners { high: (place % (1 << players)) as u16, low: 0 };
                self.credit(place >> players, winners, self.weight * deals as f64);
            }
        }
    }

    /// Counts deals of this total weight in one pot.
    pub fn credit(&mut self, pot: usize, winners: Winners, deals: f64) {
        if pot != MAIN_POT {
            for (player, own) in self.counts.players.iter_mut().enumerate() {
                own.side_shares[pot - 1] += deals * f64::from(winners.share(player));
            }
            return;
        }
        self.counts.deals += deals;
        for (player, own) in self.counts.players.iter_mut().enumerate() {
            let share = u32::from(winners.share(player));
            own.wins += deals * f64::from(share == POT);
            own.ties += deals * f64::from(share != 0 && share != POT);
            own.shares += deals * f64::from(share);
            own.low_shares += deals * f64::from(of_half(winners.low, player));
            own.squared_shares += deals * f64::from(share * share);
        }
    }
}
