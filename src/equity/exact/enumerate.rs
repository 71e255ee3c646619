//! Plays every deal. It applies to any query with no Omaha range, and is the cheapest where deals
//! are few.
//!
//! The ranges choose their combos first. Then come the other players' unknown cards, and last the
//! board's. The deals are numbered in that order, those in which two ranges collide too.

use super::engine::{Engine, Part, Prober, meets};
use crate::cards::shuffle::DEALS;
use crate::cards::{Card, CardSet};
use crate::equity::counts::DealCounts;
use crate::equity::deal_block::DealBlock;
use crate::equity::deal_cost;
use crate::equity::feasibility::WeightedCombo;
use crate::equity::player_cards::choose;
use crate::equity::scenario::Scenario;
use crate::short_sort::short_sort;
use crate::work::ShouldStop;
use core::ops::Range;
use std::vec::Vec;

/// Only a branch with more deals than this is worth asking about whether to stop.
const WATCHED: u64 = 2000;

pub struct Enumerate {
    /// In the order of dealing.
    turns: Vec<Turn>,
    /// The ways to deal all but the ranges.
    unranged: f64,
    /// The numbers in use, or `u64::MAX` if they are more.
    deals: u64,
}

/// A player's turn to take cards, or the board's.
#[derive(Clone, Copy)]
struct Turn {
    /// The board counts as a player after the last.
    player: usize,
    cards: usize,
    /// The deals that follow from each way to take them.
    later: u64,
}

impl Enumerate {
    pub fn least(scenario: &Scenario) -> f64 {
        scenario.boards() as f64
    }

    pub fn new(scenario: &Scenario) -> Option<Self> {
        #[cfg(feature = "omaha")]
        if scenario.players.iter().any(|player| player.omaha_range().is_some()) {
            return None;
        }
        let needs = scenario.players.iter().map(|player| player.needs()).chain([scenario.to_come]);
        let turns = needs.enumerate().map(|(player, cards)| Turn { player, cards, later: 1 });
        let mut turns: Vec<Turn> = turns.filter(|turn| turn.cards > 0).collect();
        short_sort(&mut turns, |turn| range_of(scenario, turn.player).is_none());

        let mut left = scenario.unseen.len() - scenario.cards_to_deal();
        let (mut deals, mut unranged) = (1u64, 1.0);
        for turn in turns.iter_mut().rev() {
            (turn.later, left) = (deals, left + turn.cards);
            let range = range_of(scenario, turn.player);
            let ways = range.map_or(choose(left, turn.cards), |range| range.len() as u64);
            deals = deals.saturating_mul(ways);
            unranged *= if range.is_none() { ways as f64 } else { 1.0 };
        }
        Some(Self { turns, unranged, deals })
    }
}

fn range_of(scenario: &Scenario, player: usize) -> Option<&[WeightedCombo]> {
    scenario.players.get(player)?.range()
}

impl Engine for Enumerate {
    fn nanoseconds(&self, scenario: &Scenario) -> f64 {
        let ranges = || scenario.players.iter().filter_map(|player| player.range());
        let each_combos = self.unranged * deal_cost::enumerated(scenario)
            + (10 * scenario.players.len() + (1 << scenario.players.len())) as f64;
        if self.deals == u64::MAX || ranges().count() <= 2 {
            return each_combos * ranges().map(|range| range.len() as f64).product::<f64>();
        }
        let (mut prober, probes) = (Prober::new(), Prober::probes(ranges().map(<[_]>::len)));
        let mut nanoseconds = 0.0;
        for _ in 0..probes {
            let (mut used, mut ways) = (CardSet::EMPTY, 1.0);
            for range in ranges() {
                nanoseconds += 4.0 * ways * range.len() as f64;
                let combos = range.iter().map(|(cards, _)| CardSet::from_iter(cards));
                used.extend(prober.pick(combos, used).iter().flat_map(|&place| range[place].0));
                ways *= prober.open.len() as f64;
            }
            nanoseconds += ways * each_combos;
        }
        nanoseconds / probes as f64
    }

    fn parts(&self, wanted: u64) -> u64 {
        wanted
    }

    fn count(&self, scenario: &Scenario, part: Part, should_stop: ShouldStop<'_>) -> DealCounts {
        let mut all = Enumeration {
            scenario,
            ours: part.range(self.deals),
            block: DealBlock::new(scenario),
            waiting: 0,
            weights: [1.0; DEALS],
            is_weighted: false,
            should_stop,
        };
        if !all.ours.is_empty() {
            all.play(&self.turns, scenario.unseen, 1.0, 0);
        }
        all.record();
        all.block.finish()
    }
}

/// Lists deals in a block. Past those that are waiting, each column repeats the card now being
/// tried, so a deal costs only the card in which it differs from the one before.
struct Enumeration<'a> {
    scenario: &'a Scenario,
    /// The numbers of this part's deals.
    ours: Range<u64>,
    block: DealBlock<'a>,
    waiting: usize,
    weights: [f64; DEALS],
    is_weighted: bool,
    should_stop: ShouldStop<'a>,
}

impl Enumeration<'_> {
    /// Plays these turns in every way from the cards `left`. The first such deal has this `number`.
    fn play(&mut self, turns: &[Turn], left: CardSet, weight: f64, mut number: u64) {
        let Some(range) = turns.first().and_then(|turn| range_of(self.scenario, turn.player))
        else {
            if weight != self.weights[self.waiting] {
                self.weights[self.waiting..].fill(weight);
                self.is_weighted = true;
            }
            return match turns.first() {
                Some(turn) => {
                    let mut list = Card::ALL;
                    list.iter_mut().zip(left).for_each(|(place, card)| *place = card);
                    self.take(turns, turn.cards, &list[..left.len()], left, weight, number);
                }
                None => self.end_deal(),
            };
        };
        let Turn { player, later, .. } = turns[0];
        for &([a, b], own_weight) in range {
            if left.contains(a) && left.contains(b) && self.enters(number, later) {
                self.try_card(player, 2, a);
                self.try_card(player, 1, b);
                self.play(&turns[1..], left - a - b, weight * own_weight, number);
            }
            number += later;
        }
    }

    /// Takes the first turn's `missing` cards from `choices`, each below the one before.
    fn take(
        &mut self,
        turns: &[Turn],
        missing: usize,
        choices: &[Card],
        left: CardSet,
        weight: f64,
        mut number: u64,
    ) {
        let Turn { player, later, .. } = turns[0];
        if (missing, turns.len()) == (1, 1) {
            // The last card's deals stay together, in the part of the first of them.
            if self.ours.contains(&number) {
                self.end_deals(player, choices);
            }
            return;
        }
        for (place, &card) in choices.iter().enumerate() {
            let deals = choose(place, missing - 1) * later;
            if self.enters(number, deals) {
                self.try_card(player, missing, card);
                match missing {
                    1 => self.play(&turns[1..], left - card, weight, number),
                    _ => self.take(
                        turns,
                        missing - 1,
                        &choices[..place],
                        left - card,
                        weight,
                        number,
                    ),
                }
            }
            number += deals;
        }
    }

    #[inline(always)]
    fn enters(&self, first: u64, deals: u64) -> bool {
        meets(&self.ours, first, deals) && !(deals > WATCHED && (self.should_stop)())
    }

    /// Gives a player, who is missing so many, this card in the deals to come.
    #[inline(always)]
    fn try_card(&mut self, player: usize, missing: usize, card: Card) {
        let column = self.block.unknown[player].end - missing;
        self.block.columns[column][self.waiting..].fill(card);
    }

    /// Ends a deal with each of these cards, as a player's last.
    #[inline(always)]
    fn end_deals(&mut self, player: usize, mut cards: &[Card]) {
        let column = self.block.unknown[player].end - 1;
        while !cards.is_empty() {
            let (now, later) = cards.split_at(cards.len().min(DEALS - self.waiting));
            self.block.columns[column][self.waiting..][..now.len()].copy_from_slice(now);
            (self.waiting, cards) = (self.waiting + now.len(), later);
            if self.waiting == DEALS {
                self.record();
            }
        }
    }

    fn end_deal(&mut self) {
        self.waiting += 1;
        if self.waiting == DEALS {
            self.record();
        }
    }

    fn record(&mut self) {
        let deals = core::mem::take(&mut self.waiting);
        self.block.record(deals, self.is_weighted.then_some(&self.weights));
        self.block.columns.iter_mut().for_each(|cards| *cards = [cards[DEALS - 1]; DEALS]);
        if self.is_weighted {
            self.weights = [self.weights[DEALS - 1]; DEALS];
        }
    }
}
