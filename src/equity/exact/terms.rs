//! Counts boards without walking them.
//!
//! A deal's result over all boards is the sum of five terms. The first takes the 6,175 patterns of
//! board ranks, each as often as it can be drawn, as if there were no flushes. The other four each
//! correct that for one suit, over the boards with enough of it; no board has enough of two.
//!
//! The first term depends only on the players' ranks, and a correction only on their ranks and on
//! which of those they hold in the suit. So the deals are grouped by ranks, and within a group each
//! term is worked out once, however many deals share it and whatever their weights.

use super::class::Class;
use super::deals::Deals;
use super::setting::Setting;
use super::{Rules, each_hand};
use crate::cards::CardSet;
use crate::equity::report::Sums;
use crate::equity::spot::{Seat, Spot, choose};
use crate::games::scoring::HoleCards;
use crate::range::combo_index;
use crate::work::Control;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::vec::Vec;

/// These bound the memory: the hands listed, and the classes kept for one player.
const MOST_HANDS: f64 = 300_000.0;
const MOST_KEPT_CLASSES: usize = 91;

/// One player's hands that have the same ranks.
pub struct Group {
    pub example: HoleCards,
    /// Where a player has too many classes to keep, each is made anew when its turn comes.
    pub class: Option<Arc<Class>>,
    pub hands: Vec<Holding>,
}

pub struct Holding {
    pub cards: CardSet,
    pub weight: f64,
    /// The subset of the class's ranks held in each suit.
    pub subsets: [u8; 4],
    /// The combo's number, where a hand is two cards.
    pub combo: u16,
}

impl Holding {
    fn new(held: HoleCards, weight: f64) -> Self {
        let cards = held.hand.cards();
        let ranks = (0..4).fold(0, |ranks, suit| ranks | cards.suit_mask(suit));
        let mut subsets = [0; 4];
        for card in cards {
            subsets[card.suit_index()] |= 1 << (ranks % (1 << card.rank_index())).count_ones();
        }
        Self { cards, weight, subsets, combo: combo_index(held.cards()) as u16 }
    }
}

pub struct Terms {
    pub setting: Setting,
    /// Each player's groups.
    pub groups: Vec<Vec<Group>>,
}

impl Terms {
    /// Returns nothing if the players' hands are too many to list.
    pub(super) fn new(spot: &Spot, rules: Rules) -> Option<Self> {
        if spot.seats.iter().map(|seat| choose(spot.unseen.len(), seat.unknown)).sum::<f64>()
            > MOST_HANDS
        {
            return None;
        }
        let setting = Setting::new(spot, rules);
        let mut kept: BTreeMap<u64, Arc<Class>> = BTreeMap::new();
        let group = |seat: &Seat| {
            let mut by_ranks: BTreeMap<u64, Group> = BTreeMap::new();
            each_hand(seat, spot.unseen, &mut |example, weight| {
                let ranks =
                    example.hand.cards().iter().map(|card| 1 << (4 * card.rank_index())).sum();
                let group = by_ranks.entry(ranks).or_insert(Group {
                    example,
                    class: None,
                    hands: Vec::new(),
                });
                group.hands.push(Holding::new(example, weight));
            });
            let keep = by_ranks.len() <= MOST_KEPT_CLASSES;
            for (ranks, group) in by_ranks.iter_mut().filter(|_| keep) {
                group.class = Some(
                    kept.entry(*ranks)
                        .or_insert_with(|| Class::new(group.example, &setting).into())
                        .clone(),
                );
            }
            by_ranks.into_values().collect()
        };
        let groups = spot.seats.iter().map(group).collect();
        Some(Self { setting, groups })
    }

    /// How many ways there are to take one group from each player.
    pub fn tuples(&self) -> f64 {
        self.groups.iter().map(|groups| groups.len() as f64).product()
    }

    pub(super) fn run(&self, spot: &Spot, jobs: u64, control: &Control<'_>) -> Option<Sums> {
        let tuples = self.tuples() as u64;
        let jobs = jobs.min(tuples);
        let undealt = spot.unseen.len() - spot.seats.iter().map(Seat::needs).sum::<usize>();
        let job = |job: u64| {
            let mut deals = Deals::new(&self.setting, spot, choose(undealt, spot.to_come), control);
            let start = |job: u64| (u128::from(tuples) * u128::from(job) / u128::from(jobs)) as u64;
            for tuple in (start(job)..start(job + 1)).take_while(|_| !control.is_cancelled()) {
                let digit = |rest: &mut u64, groups: &[Group]| {
                    core::mem::replace(rest, *rest / groups.len() as u64) % groups.len() as u64
                };
                let groups = self
                    .groups
                    .iter()
                    .scan(tuple, |rest, groups| Some(&groups[digit(rest, groups) as usize]));
                deals.count(&groups.collect::<Vec<_>>());
            }
            deals.sums
        };
        let mut total = Sums::new(spot);
        control.run_all(jobs, job, |sums| total.add(&sums)).then_some(total)
    }
}
