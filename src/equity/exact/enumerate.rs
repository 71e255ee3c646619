//! Plays every deal, one by one. It applies to any query with no Omaha range, and is the cheapest where deals are few.
//!
//! The ranges choose their combos first. Then come the other players' unknown cards, and last the
//! board's. The deals are numbered in that order, those in which two ranges collide too.

use super::engine::{Engine, Part, Prober, meets};
use crate::cards::CardSet;
use crate::equity::counts::DealCounts;
use crate::equity::deal_cost;
use crate::equity::feasibility::WeightedCombo;
use crate::equity::player_cards::choose;
use crate::equity::recorder::{Recorder, ShownHand, Winners};
use crate::equity::scenario::Scenario;
use crate::games::MOST_PLAYERS;
use crate::games::scoring::{HoleCards, MainScoring, Scoring};
use crate::games::variant::{ForGame, Variant};
use crate::work::ShouldStop;
use core::ops::Range;
use std::vec::Vec;

/// Only a branch with more deals than this is worth asking about whether to stop.
const WATCHED: u64 = 2000;

pub struct Enumerate {
    /// In the order of dealing.
    draws: Vec<Draw>,
    /// The ways to deal all but the ranges.
    unranged: f64,
    /// The numbers in use, or `u64::MAX` if they are more.
    deals: u64,
}

/// A player's turn to take cards, or the board's.
#[derive(Clone, Copy)]
struct Draw {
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
        let draws = needs.enumerate().map(|(player, cards)| Draw { player, cards, later: 1 });
        let mut draws: Vec<Draw> = draws.filter(|draw| draw.cards > 0).collect();
        draws.sort_by_key(|draw| range_of(scenario, draw.player).is_none());

        let mut left = scenario.unseen.len() - scenario.cards_to_deal();
        let (mut deals, mut unranged) = (1u64, 1.0);
        for draw in draws.iter_mut().rev() {
            (draw.later, left) = (deals, left + draw.cards);
            let range = range_of(scenario, draw.player);
            let ways = range.map_or(choose(left, draw.cards), |range| range.len() as u64);
            deals = deals.saturating_mul(ways);
            unranged *= if range.is_none() { ways as f64 } else { 1.0 };
        }
        Some(Self { draws, unranged, deals })
    }
}

fn range_of(scenario: &Scenario, player: usize) -> Option<&[WeightedCombo]> {
    scenario.players.get(player)?.range()
}

impl Engine for Enumerate {
    fn nanoseconds(&self, scenario: &Scenario) -> f64 {
        let ranges = || scenario.players.iter().filter_map(|player| player.range());
        let each_combos = self.unranged * deal_cost::alone(scenario)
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
        let mut hands = [HoleCards::summed(scenario.board); MOST_PLAYERS + 1];
        hands.iter_mut().zip(&scenario.players).for_each(|(hand, player)| *hand = player.known());
        let (ours, recorder) = (part.range(self.deals), Recorder::new(scenario));
        let draws = &self.draws;
        scenario.game.dispatch(Enumeration { scenario, draws, ours, hands, recorder, should_stop })
    }
}

struct Enumeration<'a> {
    scenario: &'a Scenario,
    draws: &'a [Draw],
    /// The numbers of this part's deals.
    ours: Range<u64>,
    /// The players' cards so far, and then the board's.
    hands: [HoleCards; MOST_PLAYERS + 1],
    recorder: Recorder,
    should_stop: ShouldStop<'a>,
}

impl ForGame for Enumeration<'_> {
    type Output = DealCounts;

    fn run<G: Variant>(mut self) -> DealCounts {
        if !self.ours.is_empty() {
            self.draw::<G>(self.draws, self.scenario.unseen, 1.0, 0);
        }
        self.recorder.finish()
    }
}

impl Enumeration<'_> {
    /// Makes these draws in every way from the cards `left`. The first such deal has this `number`.
    fn draw<G: Variant>(&mut self, draws: &[Draw], left: CardSet, weight: f64, mut number: u64) {
        let Some(range) = draws.first().and_then(|draw| range_of(self.scenario, draw.player))
        else {
            self.recorder.set_weight(weight);
            return match draws.first() {
                Some(draw) => self.take::<G>(draws, draw.cards, left, left, weight, number),
                None => self.play::<G>(),
            };
        };
        let Draw { player, later, .. } = draws[0];
        for (cards, own_weight) in range {
            if cards.iter().all(|&card| left.contains(card)) && self.enters(number, later) {
                self.hands[player] = HoleCards::default().with(cards);
                let left = left - self.hands[player].hand.cards();
                self.draw::<G>(&draws[1..], left, weight * own_weight, number);
            }
            number += later;
        }
    }

    /// Takes the first draw's `missing` cards from `choices`, each below the one before.
    fn take<G: Variant>(
        &mut self,
        draws: &[Draw],
        missing: usize,
        choices: CardSet,
        left: CardSet,
        weight: f64,
        mut number: u64,
    ) {
        let Draw { player, later, .. } = draws[0];
        let before = self.hands[player];
        if (missing, draws.len()) == (1, 1) {
            // The last card's deals stay together, in the part of the first of them.
            if self.ours.contains(&number) {
                self.play_each::<G>(player, choices);
            }
        } else {
            let mut below = CardSet::EMPTY;
            for (place, card) in choices.iter().enumerate() {
                let deals = choose(place, missing - 1) * later;
                if self.enters(number, deals) {
                    self.hands[player] = before.with(&[card]);
                    match missing {
                        1 => self.draw::<G>(&draws[1..], left - card, weight, number),
                        _ => self.take::<G>(draws, missing - 1, below, left - card, weight, number),
                    }
                }
                (below, number) = (below | card, number + deals);
            }
        }
        self.hands[player] = before;
    }

    #[inline(always)]
    fn enters(&self, first: u64, deals: u64) -> bool {
        meets(&self.ours, first, deals) && !(deals > WATCHED && (self.should_stop)())
    }

    /// Plays a deal for each of these last cards of a player.
    #[inline(never)]
    fn play_each<G: Variant>(&mut self, player: usize, cards: CardSet) {
        let before = self.hands[player];
        // Two players on a board are most of all work, and get a loop that stays in registers.
        if (self.scenario.players.len(), player) == (2, 2) && !self.recorder.wants_details() {
            let hands = [self.hands[0], self.hands[1]];
            for card in cards {
                self.recorder.record(Winners::of::<G>(&hands, before.hand + card));
            }
            return;
        }
        for card in cards {
            self.hands[player] = before.with(&[card]);
            self.play::<G>();
        }
    }

    #[inline(always)]
    fn play<G: Variant>(&mut self) {
        let (hands, rest) = self.hands.split_at(self.scenario.players.len());
        let winners = Winners::of::<G>(hands, rest[0].hand);
        self.recorder.record(winners);
        if self.recorder.wants_details() {
            self.record_details::<G>(winners);
        }
    }

    #[inline(never)]
    fn record_details<G: Variant>(&mut self, winners: Winners) {
        let (hands, rest) = self.hands.split_at(self.scenario.players.len());
        let (board, wanted) = (rest[0].hand, self.scenario.details.categories);
        let strength = |hole| G::MainScoring::strength(hole, G::MainScoring::board(board));
        let shown = hands.iter().map(|&hole| ShownHand {
            first_cards: hole.cards(),
            category: if wanted { G::MainScoring::category(strength(hole)) } else { 0 },
        });
        self.recorder.record_details(shown, board.cards().iter(), winners);
    }
}
