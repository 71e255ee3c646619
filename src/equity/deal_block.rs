//! A block of complete deals, with a column for each card. Sampling fills it at random, and
//! enumerating in order; both then rank it as `games::Showdowns` does, and record it.

use super::counts::DealCounts;
use super::prizes::Prizes;
use super::recorder::{MAIN_POT, Recorder, ShownHand, Winners};
use super::scenario::Scenario;
use crate::cards::Card;
use crate::cards::shuffle::{Column, DEALS};
use crate::eval::batch::Kernel;
use crate::games::MOST_PLAYERS;
use crate::games::scoring::Columns;
use crate::games::tables::BlockStrengths;
use crate::pots::{PlayerSet, rule};
use core::ops::Range;
use std::vec::Vec;

/// Fewer deals are ranked sooner one by one.
const WORTH_VECTORS: usize = 8;

pub struct DealBlock<'a> {
    /// Each hand's known cards and then its others, and the same for the board.
    pub columns: Vec<Column>,
    /// The columns that are to be dealt: each player's, and then the board's.
    pub unknown: [Range<usize>; MOST_PLAYERS + 1],
    players: usize,
    strengths: BlockStrengths,
    /// If there are side pots.
    prizes: Option<&'a Prizes>,
    recorder: Recorder,
}

impl<'a> DealBlock<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        let (mut columns, mut unknown) = (Vec::with_capacity(16), [const { 0..0 }; _]);
        let hands = scenario.players.iter().map(|player| (player.known().hand, player.needs()));
        let board = (scenario.board, scenario.to_come);
        for ((known, needs), unknown) in hands.chain([board]).zip(&mut unknown) {
            columns.extend(known.cards().iter().map(|card| [card; DEALS]));
            *unknown = columns.len()..columns.len() + needs;
            columns.resize(unknown.end, [Card::ALL[0]; DEALS]);
        }
        let players = scenario.players.len();
        Self {
            columns,
            unknown,
            players,
            strengths: BlockStrengths::new(scenario.game, players),
            prizes: scenario.prizes.as_ref().filter(|prizes| !prizes.side_pots.is_empty()),
            recorder: Recorder::new(scenario),
        }
    }

    /// Ranks the first so many deals, and tells who wins each.
    pub fn winners(&mut self, deals: usize) -> rule::Winners<DEALS> {
        let hands = hands(&self.columns, &self.unknown[..=self.players]);
        let (hands, board) = (&hands[..self.players], hands[self.players]);
        self.strengths.rank(kernel(deals), Columns { hands, board, deals });
        self.winners_of(MAIN_POT, deals)
    }

    /// Who wins one pot in each deal that has been ranked.
    fn winners_of(&self, pot: usize, deals: usize) -> rule::Winners<DEALS> {
        let side_pot = pot.checked_sub(1).zip(self.prizes).map(|(at, prizes)| prizes.side_pots[at]);
        let players = side_pot.map_or(PlayerSet::first(self.players), |pot| pot.players);
        self.strengths.winners(kernel(deals), &[players.bits(); DEALS])
    }

    /// Ranks and counts them. With no weights, each counts as 1.
    pub fn record(&mut self, deals: usize, weights: Option<&[f64; DEALS]>) {
        let best = self.winners(deals);
        self.record_pot(MAIN_POT, &best, deals, weights);
        for pot in 1..=self.prizes.map_or(0, |prizes| prizes.side_pots.len()) {
            self.record_pot(pot, &self.winners_of(pot, deals), deals, weights);
        }
        if self.recorder.wants_details() {
            self.record_details(&best, deals, weights);
        }
    }

    #[inline]
    fn record_pot(
        &mut self,
        pot: usize,
        best: &rule::Winners<DEALS>,
        deals: usize,
        weights: Option<&[f64; DEALS]>,
    ) {
        let Some(weights) = weights else {
            return self.recorder.record_all(pot, &best.high[..deals], &best.low[..deals]);
        };
        for (deal, &weight) in weights[..deals].iter().enumerate() {
            self.recorder.set_weight(weight);
            self.recorder.record(pot, in_deal(best, deal));
        }
    }

    fn record_details(
        &mut self,
        best: &rule::Winners<DEALS>,
        deals: usize,
        weights: Option<&[f64; DEALS]>,
    ) {
        let hands = hands(&self.columns, &self.unknown[..=self.players]);
        let (hands, board) = (&hands[..self.players], hands[self.players]);
        let BlockStrengths { high, low, .. } = &self.strengths;
        for deal in 0..deals {
            let shown = hands.iter().enumerate().map(|(player, hand)| ShownHand {
                first_cards: [hand[0][deal], hand[1][deal]],
                strengths: [high[player][deal], low[player][deal]],
            });
            let board = board.iter().map(|cards| cards[deal]);
            self.recorder.set_weight(weights.map_or(1.0, |weights| weights[deal]));
            self.recorder.record_details(shown, board, in_deal(best, deal));
        }
    }

    /// For a sample's error, counts the square of what each player wins in the deals that were last
    /// recorded. Pots tend to be won together, so the errors of the single pots would not do.
    pub fn record_squares(&mut self, deals: usize) {
        let Some(prizes) = self.prizes else { return };
        let mut winnings = [[0.0; DEALS]; MOST_PLAYERS];
        for (pot, chips) in prizes.chips().enumerate() {
            let best = self.winners_of(pot, deals);
            for (player, winnings) in winnings[..self.players].iter_mut().enumerate() {
                for (deal, won) in winnings[..deals].iter_mut().enumerate() {
                    *won += chips * f64::from(in_deal(&best, deal).share(player));
                }
            }
        }
        for (player, own) in self.recorder.counts.players.iter_mut().enumerate() {
            let squares: f64 = winnings[player].iter().map(|won| won * won).sum();
            own.squared_winnings += squares / prizes.most(player).max(1.0).powi(2);
        }
    }

    pub fn finish(self) -> DealCounts {
        self.recorder.finish()
    }
}

#[inline(always)]
pub(super) fn in_deal(best: &rule::Winners<DEALS>, deal: usize) -> Winners {
    Winners { high: best.high[deal], low: best.low[deal] }
}

fn kernel(deals: usize) -> Kernel {
    if deals < WORTH_VECTORS { Kernel::SCALAR } else { Kernel::best() }
}

/// The columns of each player, and then the board's. Each ends with its unknown ones.
fn hands<'a>(columns: &'a [Column], unknown: &[Range<usize>]) -> [&'a [Column]; MOST_PLAYERS + 1] {
    let (mut hands, mut start) = ([&[][..]; _], 0);
    for (hand, unknown) in hands.iter_mut().zip(unknown) {
        (*hand, start) = (&columns[start..unknown.end], unknown.end);
    }
    hands
}
