//! Walks the deals of one group from each player, adding each deal's weight to its five terms.

use super::class::Class;
use super::setting::Setting;
use super::term::{Counter, Counts};
use super::terms::Group;
use crate::cards::CardSet;
use crate::equity::report::Sums;
use crate::equity::spot::Spot;
use crate::work::Control;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use std::vec::Vec;

/// Bounds the memory.
const MOST_KEPT_TERMS: usize = 4096;

/// A correction's key has this many bits for each player's subset, below the kind of suit.
const SUBSET_BITS: usize = 6;

pub struct Deals<'a> {
    setting: &'a Setting,
    control: &'a Control<'a>,
    counter: Counter<'a>,
    /// Boards for each deal.
    boards: f64,
    pub sums: Sums,
    /// The terms so far, the first being the one without flushes: their places by key, the weight
    /// of the deals that have each, and every player's counts in each.
    places: FxHashMap<u64, usize>,
    weights: Vec<f64>,
    counts: Vec<Counts>,
    /// The combo of each player dealt so far.
    combos: Vec<u16>,
}

/// Part of a deal: its cards, its weight, and each suit's key.
#[derive(Clone, Copy)]
struct Partial(CardSet, f64, [u64; 4]);

impl<'a> Deals<'a> {
    pub fn new(setting: &'a Setting, spot: &Spot, boards: f64, control: &'a Control<'a>) -> Self {
        let (places, weights, counts, combos) = Default::default();
        let counter = Counter::new(setting, spot.seats.len());
        Self {
            setting,
            control,
            counter,
            boards,
            sums: Sums::new(spot),
            places,
            weights,
            counts,
            combos,
        }
    }

    pub fn count(&mut self, groups: &[&Group]) {
        let class = |group: &&Group| {
            group.class.clone().unwrap_or_else(|| Class::new(group.example, self.setting).into())
        };
        let owned: Vec<Arc<Class>> = groups.iter().map(class).collect();
        let classes: Vec<&Class> = owned.iter().map(|class| &**class).collect();
        let fits = |rank: usize| {
            classes.iter().map(|class| class.copies[rank]).sum::<u8>() <= self.setting.left[rank]
        };
        if (0..13).all(fits) {
            self.deal(
                groups,
                &classes,
                Partial(CardSet::EMPTY, 1.0, self.setting.kind_of.map(|kind| kind as u64)),
            );
            self.bank();
        }
    }

    fn deal(
        &mut self,
        groups: &[&Group],
        classes: &[&Class],
        Partial(used, weight, keys): Partial,
    ) {
        let Some((group, rest)) = groups.split_first() else {
            return self.add(classes, weight, keys);
        };
        if self.control.is_cancelled() {
            return;
        }
        for hand in group.hands.iter().filter(|hand| used.is_disjoint(hand.cards)) {
            let keys = core::array::from_fn(|suit| {
                keys[suit] << SUBSET_BITS | u64::from(hand.subsets[suit])
            });
            self.combos.push(hand.combo);
            self.deal(rest, classes, Partial(used | hand.cards, weight * hand.weight, keys));
            self.combos.pop();
        }
    }

    fn add(&mut self, classes: &[&Class], weight: f64, keys: [u64; 4]) {
        if self.weights.len() > MOST_KEPT_TERMS {
            self.bank();
        }
        let terms = [
            self.term(classes, None),
            self.term(classes, Some(keys[0])),
            self.term(classes, Some(keys[1])),
            self.term(classes, Some(keys[2])),
            self.term(classes, Some(keys[3])),
        ];
        terms.iter().for_each(|&term| self.weights[term] += weight);
        for (player, (sums, &combo)) in self.sums.players.iter_mut().zip(&self.combos).enumerate() {
            if let Some([deals, shares]) = sums.combos.get_mut(usize::from(combo)) {
                *deals += weight * self.boards;
                *shares += weight
                    * terms
                        .iter()
                        .map(|term| self.counts[term * classes.len() + player].shares)
                        .sum::<i64>() as f64;
            }
        }
    }

    /// The place of a correction, or with no key of the first term, working it out if it is new.
    #[inline]
    fn term(&mut self, classes: &[&Class], key: Option<u64>) -> usize {
        let new = self.weights.len();
        let place = key.map_or(0, |key| *self.places.entry(key).or_insert(new));
        if place == new {
            self.work_out(classes, key);
        }
        place
    }

    fn work_out(&mut self, classes: &[&Class], key: Option<u64>) {
        let (start, players) = (self.counts.len(), classes.len());
        self.weights.push(0.0);
        self.counts.resize(start + players, Counts::default());
        let Some(key) = key else { return self.counter.base(classes, &mut self.counts[start..]) };
        let field = |place: usize| (key >> (SUBSET_BITS * place)) as usize % (1 << SUBSET_BITS);
        let subsets: Vec<usize> = (0..players).rev().map(field).collect();
        self.counter.correction(classes, field(players), &subsets, &mut self.counts[start..]);
    }

    /// Adds the terms into the sums, and forgets them.
    fn bank(&mut self) {
        self.sums.deals += self.weights.first().map_or(0.0, |weight| weight * self.boards);
        for (weight, counts) in
            self.weights.iter().zip(self.counts.chunks_exact(self.sums.players.len()))
        {
            for (sums, counts) in self.sums.players.iter_mut().zip(counts) {
                sums.wins += weight * f64::from(counts.wins);
                sums.ties += weight * f64::from(counts.ties);
                sums.shares += weight * counts.shares as f64;
                sums.categories
                    .iter_mut()
                    .zip(counts.categories)
                    .for_each(|(sum, made)| *sum += weight * f64::from(made));
            }
        }
        self.places.clear();
        self.weights.clear();
        self.counts.clear();
    }
}
