//! Goes through the deals of one line-up, adding each deal's weight to its five terms.

use super::groups::RankGroup;
use super::hole_ranks::HoleRanks;
use super::setting::Setting;
use super::term::{LineUpRanks, TermCounter, TermCounts};
use crate::cards::CardSet;
use crate::equity::counts::{DealCounts, Subtotal};
use crate::equity::exact::engine::{Part, meets};
use crate::equity::scenario::Scenario;
use crate::pots::{MOST_PLAYERS, PlayerSet};
use crate::work::ShouldStop;
use core::ops::Range;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use std::vec::Vec;

/// To bound the memory, a line-up's terms are forgotten when there are more than this.
pub const MOST_KEPT_TERMS: usize = 4096;

/// A correction is looked up by a key that packs all that it depends on: the kind of suit in the top
/// bits, and then each player's subset in this many.
const SUBSET_BITS: usize = 6;

/// The place of the base among the terms.
const BASE: usize = 0;

/// Asking whether to stop takes time, so it is done only before more deals than this.
const DEALS_WORTH_ASKING: u64 = 30;

/// One group for each player.
pub struct LineUp<'a> {
    pub setting: &'a Setting,
    pub groups: &'a [&'a RankGroup],
    /// How many cards of each rank they leave.
    pub left: [u8; 13],
    pub number: u64,
}

/// The terms of one line-up that have been worked out so far. Each has a *place*, from 0.
pub struct Terms {
    /// That line-up's number.
    line_up: Option<u64>,
    /// The pot that all the players contest, and then the side pots.
    pots: Vec<Pot>,
    /// Each correction's place, by its key.
    places: FxHashMap<u64, usize>,
    /// By place, then by pot, and then by the pot's players.
    counts: Vec<TermCounts>,
    /// How many of those one place has.
    stride: usize,
    /// By place: the weight of the deals that have the term, and are not yet in the totals.
    weights: Vec<f64>,
    /// The places with such weight, in the order in which the deals first needed them. Summing in
    /// this order rounds alike, whichever thread has these terms and whatever it did before.
    used: Vec<usize>,
}

struct Pot {
    players: PlayerSet,
    /// What each of them makes.
    ranks: Vec<Arc<HoleRanks>>,
    counter: TermCounter,
}

impl Terms {
    pub fn new(scenario: &Scenario) -> Self {
        let pot = |players: PlayerSet| Pot {
            players,
            ranks: Vec::new(),
            counter: TermCounter::new(players.len()),
        };
        let side_pots = scenario.side_pots().iter().map(|pot| pot.players);
        let pots: Vec<Pot> = [PlayerSet::first(scenario.players.len())]
            .into_iter()
            .chain(side_pots)
            .map(pot)
            .collect();
        let stride = pots.iter().map(|pot| pot.players.len()).sum();
        let (line_up, places, counts, weights, used) = Default::default();
        Self { line_up, pots, places, counts, stride, weights, used }
    }

    /// Keeps what is known if this is the same line-up as last time.
    fn start_on(&mut self, line_up: &LineUp<'_>) {
        if self.line_up.replace(line_up.number) == Some(line_up.number) {
            return;
        }
        self.forget();
        self.pots.iter_mut().for_each(|pot| pot.ranks.clear());
        for (player, group) in line_up.groups.iter().enumerate() {
            let make = || Arc::new(HoleRanks::new(group.example, line_up.setting));
            let ranks = group.kept.clone().unwrap_or_else(make);
            for pot in self.pots.iter_mut().filter(|pot| pot.players.contains(player)) {
                pot.ranks.push(Arc::clone(&ranks));
            }
        }
    }

    fn forget(&mut self) {
        self.places.clear();
        self.counts.clear();
        self.weights.clear();
    }

    /// Adds a deal's weight to a correction, or with no key to the base, and gives its place.
    #[inline(always)]
    fn add(&mut self, line_up: &LineUp<'_>, key: Option<u64>, weight: f64) -> usize {
        let new = self.weights.len();
        let place = key.map_or(BASE, |key| *self.places.entry(key).or_insert(new));
        if place == new {
            self.work_out(line_up, key);
        }
        if self.weights[place] == 0.0 {
            self.used.push(place);
        }
        self.weights[place] += weight;
        place
    }

    #[inline(never)]
    fn work_out(&mut self, line_up: &LineUp<'_>, key: Option<u64>) {
        let (mut start, everyone) = (self.counts.len(), &self.pots[0].ranks);
        self.weights.push(0.0);
        self.counts.resize(start + self.stride, TermCounts::default());
        let (mut kind, mut subsets, mut held) = (key.unwrap_or(0), [0; MOST_PLAYERS], 0);
        for (subset, own) in subsets.iter_mut().zip(everyone).rev() {
            (*subset, kind) = ((kind % (1 << SUBSET_BITS)) as u8, kind >> SUBSET_BITS);
            held |= own.mask(*subset);
        }
        for Pot { players, ranks, counter } in &mut self.pots {
            let counts = &mut self.counts[start..start + ranks.len()];
            start += ranks.len();
            let ranks =
                LineUpRanks { setting: line_up.setting, players: ranks, left: line_up.left };
            if key.is_none() {
                counter.base(ranks, counts);
                continue;
            }
            let mut own = [0; MOST_PLAYERS];
            own.iter_mut().zip(players.iter()).for_each(|(own, player)| *own = subsets[player]);
            counter.correction(ranks, kind as usize, &own[..counts.len()], held, counts);
        }
    }

    /// Adds each term, times its weight, to the totals, and sets the weights back to 0.
    fn add_to_totals(&mut self, setting: &Setting, totals: &mut DealCounts) {
        totals.deals += self.weights.get(BASE).map_or(0.0, |weight| weight * setting.boards);
        for place in self.used.drain(..) {
            let weight = core::mem::take(&mut self.weights[place]);
            let mut counts = self.counts[place * self.stride..].iter();
            for (own, counts) in totals.players.iter_mut().zip(&mut counts) {
                own.wins += weight * f64::from(counts.wins);
                own.ties += weight * f64::from(counts.ties);
                own.shares += weight * counts.shares as f64;
                if setting.categories.is_some() {
                    for (total, made) in own.categories.iter_mut().zip(counts.categories) {
                        *total += weight * f64::from(made);
                    }
                }
            }
            for (side, pot) in self.pots[1..].iter().enumerate() {
                for (player, counts) in pot.players.iter().zip(&mut counts) {
                    totals.players[player].side_shares[side] += weight * counts.shares as f64;
                }
            }
        }
        if self.weights.len() > MOST_KEPT_TERMS {
            self.forget();
        }
    }
}

impl LineUp<'_> {
    /// Adds one slice of the deals to the totals.
    pub fn count(
        &self,
        slice: Part,
        terms: &mut Terms,
        totals: &mut DealCounts,
        should_stop: ShouldStop<'_>,
    ) {
        terms.start_on(self);
        let deals = self.groups.iter().map(|group| group.hands.len() as u64).product();
        let (ours, combos) = (slice.range(deals), [0; MOST_PLAYERS]);
        let keys = self.setting.kind_of.map(|kind| kind as u64);
        let start = PartialDeal { cards: CardSet::EMPTY, weight: 1.0, keys, number: 0, deals };
        DealSearch { line_up: self, ours, combos, terms, totals, should_stop }.deal(0, start);
        terms.add_to_totals(self.setting, totals);
    }
}

/// The hands of the first few players.
#[derive(Clone, Copy)]
struct PartialDeal {
    cards: CardSet,
    weight: f64,
    /// Each suit's key so far.
    keys: [u64; 4],
    /// Deals are numbered so that the work can be sliced, even those in which two hands share a card.
    /// Those that start with these hands are `deals` many, from `number` on.
    number: u64,
    deals: u64,
}

struct DealSearch<'a> {
    line_up: &'a LineUp<'a>,
    /// The numbers of the slice's deals.
    ours: Range<u64>,
    /// The combo of each player dealt so far.
    combos: [u16; MOST_PLAYERS],
    terms: &'a mut Terms,
    totals: &'a mut DealCounts,
    should_stop: ShouldStop<'a>,
}

impl DealSearch<'_> {
    fn deal(&mut self, player: usize, before: PartialDeal) {
        if before.deals > DEALS_WORTH_ASKING && player > 0 && (self.should_stop)() {
            return;
        }
        let hands = &self.line_up.groups[player].hands;
        let deals = before.deals / hands.len() as u64;
        for (place, hand) in hands.iter().enumerate() {
            let number = before.number + place as u64 * deals;
            if !before.cards.is_disjoint(hand.cards) || !meets(&self.ours, number, deals) {
                continue;
            }
            self.combos[player] = hand.combo;
            let (cards, weight) = (before.cards | hand.cards, before.weight * hand.weight);
            let keys = core::array::from_fn(|suit| {
                before.keys[suit] << SUBSET_BITS | u64::from(hand.subsets[suit])
            });
            if player + 1 < self.line_up.groups.len() {
                self.deal(player + 1, PartialDeal { cards, weight, keys, number, deals });
            } else {
                self.add(weight, keys);
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, weight: f64, keys: [u64; 4]) {
        let Self { line_up, terms, totals, .. } = self;
        if terms.used.len() > MOST_KEPT_TERMS {
            terms.add_to_totals(line_up.setting, totals);
        }
        let mut places = [terms.add(line_up, None, weight); 5];
        for (place, key) in places[1..].iter_mut().zip(keys) {
            *place = terms.add(line_up, Some(key), weight);
        }
        if totals.players[0].combos.is_empty() {
            return;
        }
        let deals = weight * line_up.setting.boards;
        for (player, (own, combo)) in totals.players.iter_mut().zip(self.combos).enumerate() {
            let shares = places.map(|place| terms.counts[place * terms.stride + player].shares);
            let shares = weight * shares.iter().sum::<i64>() as f64;
            own.combos[usize::from(combo)].add(Subtotal { deals, shares });
        }
    }
}
