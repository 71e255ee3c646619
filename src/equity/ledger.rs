//! Plays out complete deals, and counts the results in whole numbers.

use super::report::{PlayerSums, Sums};
use super::spot::{Details, Spot};
use crate::eval::Hand;
use crate::games::scoring::{HoleCards, MainScoring, Scoring};
use crate::games::variant::Variant;
use crate::range::{COMBOS, combo_index};
use core::hint::select_unpredictable;
use std::vec::Vec;

/// A pot has this many parts, so that half of it divides evenly among up to ten players.
pub const POT: u64 = 5040;

/// No ranking has more.
pub const CATEGORIES: usize = 10;

/// A flat list of counts holds the number of deals, then a block for each player. These are the
/// places in a block; the last two parts are there only if they are wanted.
const WINS: usize = 0;
const TIES: usize = 1;
const SHARES: usize = 2;
const SQUARED_SHARES: usize = 3;
const MADE: usize = 4;
const BY_COMBO: usize = MADE + CATEGORIES;

fn block_len(details: Details) -> usize {
    match details {
        Details { combos: true, .. } => BY_COMBO + 2 * COMBOS,
        Details { categories: true, .. } => BY_COMBO,
        _ => MADE,
    }
}

pub fn counts_len(spot: &Spot) -> usize {
    1 + spot.seats.len() * block_len(spot.details)
}

pub struct Ledger {
    details: Details,
    /// Deals with no low, by the set of their winners: one addition a deal.
    by_winners: Vec<u64>,
    counts: Vec<u64>,
}

impl Ledger {
    pub fn new(spot: &Spot) -> Self {
        let by_winners = std::vec![0; 1 << spot.seats.len()];
        Self { details: spot.details, by_winners, counts: std::vec![0; counts_len(spot)] }
    }

    #[inline(always)]
    pub fn play<G: Variant>(
        &mut self,
        hands: impl Iterator<Item = HoleCards> + Clone,
        board: Hand,
    ) {
        let high = winners::<G::MainScoring>(hands.clone(), board);
        let low =
            if G::LowScoring::EXISTS { winners::<G::LowScoring>(hands.clone(), board) } else { 0 };
        self.record(high, low);
        if self.wants_detail() {
            self.detail::<G>(hands, board, high);
        }
    }

    /// Counts a deal with these winners, a bit for each.
    #[inline(always)]
    pub fn record(&mut self, high: usize, low: usize) {
        if low == 0 {
            self.by_winners[high] += 1;
        } else {
            self.credit(high, low, 1);
        }
    }

    #[inline(always)]
    pub fn wants_detail(&self) -> bool {
        self.details.categories || self.details.combos
    }

    #[inline(never)]
    pub fn detail<G: Variant>(
        &mut self,
        hands: impl Iterator<Item = HoleCards>,
        board: Hand,
        high: usize,
    ) {
        let blocks = self.counts[1..].chunks_exact_mut(block_len(self.details));
        for (player, (block, hole)) in blocks.zip(hands).enumerate() {
            block[MADE
                + G::MainScoring::category(G::MainScoring::strength(
                    hole,
                    G::MainScoring::board(board),
                ))] += 1;
            if self.details.combos {
                let combo = BY_COMBO + 2 * combo_index(hole.cards());
                block[combo] += 1;
                block[combo + 1] += share(player, high, POT);
            }
        }
    }

    fn credit(&mut self, high: usize, low: usize, deals: u64) {
        let low_half = if low == 0 { 0 } else { POT / 2 };
        self.counts[0] += deals;
        for (player, block) in
            self.counts[1..].chunks_exact_mut(block_len(self.details)).enumerate()
        {
            let share = share(player, high, POT - low_half) + share(player, low, low_half);
            block[WINS] += deals * u64::from(share == POT);
            block[TIES] += deals * u64::from(share != 0 && share != POT);
            block[SHARES] += deals * share;
            // Only sampling reads this, and its ledgers are far too short to saturate.
            block[SQUARED_SHARES] =
                block[SQUARED_SHARES].saturating_add(deals.saturating_mul(share * share));
        }
    }

    /// The flat list of counts, wide enough for any number of them to be added up.
    pub fn close(mut self) -> Vec<u128> {
        for (winners, deals) in core::mem::take(&mut self.by_winners).into_iter().enumerate() {
            if deals > 0 {
                self.credit(winners, 0, deals);
            }
        }
        self.counts.into_iter().map(u128::from).collect()
    }
}

/// A player's part of some parts of a pot, which these winners share.
#[inline]
pub fn share(player: usize, winners: usize, parts: u64) -> u64 {
    (winners >> player & 1) as u64 * u64::from(parts as u32 / winners.count_ones().max(1))
}

/// A bit for each player with the best hand that qualifies.
#[inline(always)]
fn winners<C: Scoring>(hands: impl Iterator<Item = HoleCards>, board: Hand) -> usize {
    let board = C::board(board);
    let (mut best, mut winners, mut player) = (1, 0, 1);
    for hole in hands {
        let strength = C::strength(hole, board);
        winners = select_unpredictable(strength > best, 0, winners)
            | select_unpredictable(strength >= best, player, 0);
        (best, player) = (best.max(strength), 2 * player);
    }
    winners
}

/// Enters one player in many deals at once, given the best strength and the winners so far in each.
#[inline(always)]
pub fn enter(
    player: usize,
    strengths: impl Iterator<Item = i16>,
    best: &mut [i16],
    winners: &mut [u16],
) {
    for ((best, winners), strength) in best.iter_mut().zip(winners).zip(strengths) {
        let all_if = |condition: bool| u16::from(condition).wrapping_neg();
        *winners = *winners & all_if(strength <= *best) | 1 << player & all_if(strength >= *best);
        *best = strength.max(*best);
    }
}

pub fn sums(spot: &Spot, counts: &[u128]) -> Sums {
    let player = |block: &[u128]| {
        let count = |place: usize| block.get(place).map_or(0.0, |&count| count as f64);
        PlayerSums {
            wins: count(WINS),
            ties: count(TIES),
            shares: count(SHARES),
            categories: core::array::from_fn(|category| count(MADE + category)),
            combos: (BY_COMBO..block.len())
                .step_by(2)
                .map(|place| [count(place), count(place + 1)])
                .collect(),
        }
    };
    Sums {
        deals: counts[0] as f64,
        players: counts[1..].chunks_exact(block_len(spot.details)).map(player).collect(),
    }
}

/// The standard error of each player's mean share.
pub fn std_errors(spot: &Spot, counts: &[u128]) -> impl Iterator<Item = f64> {
    let deals = counts[0] as f64;
    counts[1..].chunks_exact(block_len(spot.details)).map(move |block| {
        let mean = block[SHARES] as f64 / POT as f64 / deals;
        let mean_square = block[SQUARED_SHARES] as f64 / (POT * POT) as f64 / deals;
        // Deals that all came out alike do not prove that all do: allow for one that did not.
        ((mean_square - mean * mean).max(0.25f64.min(1.0 / deals)) / deals).sqrt()
    })
}
