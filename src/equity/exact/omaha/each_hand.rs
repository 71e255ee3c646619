//! Plays every deal on a board: each player's range is walked within the cards that are left.

use super::lead::{ByStanding, Lead};
use super::pairs::{NO_CARD, Pairs, Strength};
use super::{LiveRange, OnBoard, Table};
use crate::cards::CardSet;
use crate::equity::counts::DealCounts;
use crate::equity::exact::engine::{Part, Prober, meets};
use crate::equity::recorder::{MAIN_POT, Recorder};
use crate::equity::scenario::Scenario;
use crate::pots::MOST_PLAYERS;
use crate::range::omaha::diagram::Id;
use crate::range::omaha::mask::{self, Mask};
use crate::work::pauses::{Pace, Paused, STRETCH_NANOSECONDS};
use core::ops::Range;
use std::boxed::Box;
use std::vec::Vec;

/// Ranges of up to so many hands are dealt a few times, to see how well they fit together.
const NARROW: u64 = 3000;

/// The time for a hand of the last player, and for one of any other.
const LAST_HAND: f64 = 5.0;
const EARLIER_HAND: f64 = 100.0;

pub struct EachHand {
    /// The players in the order of dealing. The widest range is last, where a hand costs least. The
    /// next widest is first, since the parts share out its hands.
    turns: Vec<Turn>,
    first_hands: u64,
}

struct Turn {
    player: usize,
    /// How many hands go on from each node of the player's range.
    hands: Vec<f64>,
    /// The time for one of them, with all that is dealt after it.
    nanoseconds: f64,
}

impl OnBoard for EachHand {
    fn new(scenario: &Scenario, players: &[LiveRange]) -> Option<Self> {
        let turn = |(player, own): (usize, &LiveRange)| Turn {
            player,
            hands: own.range.totals(own.live, |_| 1.0),
            nanoseconds: 0.0,
        };
        let count = |turn: &Turn| turn.hands[players[turn.player].range.root() as usize] as u64;
        let mut turns: Vec<Turn> = players.iter().enumerate().map(turn).collect();
        turns.sort_by_key(count);
        if let [earlier @ .., _] = &mut turns[..]
            && !earlier.is_empty()
        {
            earlier.rotate_right(1);
        }

        let last = &turns[players.len() - 1];
        let is_narrow =
            count(last) <= NARROW && turns.iter().filter(|turn| count(turn) > 1).count() > 2;
        let last = last.player;
        let each = |player: usize| if player == last { LAST_HAND } else { EARLIER_HAND };
        let mut total = 0.0;
        for turn in turns.iter_mut().rev() {
            turn.nanoseconds = each(turn.player) + total;
            total = count(turn) as f64 * turn.nanoseconds;
        }
        let mut scale = if scenario.details.categories { 1.5 } else { 1.0 };
        scale += 0.4 * scenario.side_pots().len() as f64;
        if is_narrow {
            scale *=
                probe(turns.iter().map(|turn| (&players[turn.player], each(turn.player)))) / total;
        }
        turns.iter_mut().for_each(|turn| turn.nanoseconds *= scale);
        Some(Self { first_hands: count(&turns[0]), turns })
    }

    fn nanoseconds(&self) -> f64 {
        self.first_hands as f64 * self.turns[0].nanoseconds
    }

    fn most_parts(&self) -> u64 {
        // The last player's hands are never shared out.
        if self.turns.len() > 1 { self.first_hands } else { 1 }
    }

    async fn count(&self, table: &Table<'_>, part: Part, pace: &mut Pace) -> DealCounts {
        let (recorder, dealt) = (Recorder::new(table.scenario), Default::default());
        let mut walk = Walk { table, recorder, dealt, pace };
        let (deal, start) = (Deal::new(table.cards), walk.start(&self.turns[0]));
        walk.deal_part(&self.turns, deal, start, 0, part.range(self.first_hands)).await;
        walk.recorder.finish()
    }
}

/// Estimates the time from some random deals. Takes each player's hands, and the time for one.
fn probe<'a>(players: impl Iterator<Item = (&'a LiveRange, f64)>) -> f64 {
    let list = |own: &LiveRange| own.range.list(own.live).into_iter().map(mask::to_set).collect();
    let players: Vec<(Vec<CardSet>, f64)> = players.map(|(own, each)| (list(own), each)).collect();
    let probes = Prober::probes(players.iter().map(|(hands, _)| hands.len()));
    let (mut prober, mut nanoseconds) = (Prober::new(), 0.0);
    for _ in 0..probes {
        let (mut used, mut ways) = (CardSet::EMPTY, 1.0);
        for (hands, each) in &players {
            used |= prober.pick(hands.iter().copied(), used).map_or(CardSet::EMPTY, |at| hands[at]);
            nanoseconds += ways * hands.len() as f64;
            ways *= prober.open.len() as f64;
            nanoseconds += ways * each;
        }
    }
    nanoseconds / probes as f64
}

/// The first cards of a hand.
#[derive(Clone, Copy)]
struct Held {
    /// The indices of the latest five, a byte each.
    latest: u64,
    cards: Mask,
    strength: Strength,
}

impl Held {
    const NONE: Self = Self {
        latest: u64::from_le_bytes([NO_CARD; 8]),
        cards: 0,
        strength: Strength { high: 0, low: 0 },
    };

    #[inline(always)]
    fn with(self, card: usize, pairs: &Pairs) -> Self {
        let with_each =
            self.latest.to_le_bytes().into_iter().take(5).map(|held| pairs.of(held.into(), card));
        let strength = with_each.fold(self.strength, Strength::best);
        Self { latest: self.latest << 8 | card as u64, cards: self.cards | 1 << card, strength }
    }
}

/// Some first cards, and where they lead in the player's range.
#[derive(Clone, Copy)]
struct Start {
    held: Held,
    node: Id,
    missing: usize,
}

/// The hands dealt so far.
#[derive(Clone, Copy)]
struct Deal {
    left: Mask,
    weight: f64,
    lead: Lead,
}

impl Deal {
    fn new(left: Mask) -> Self {
        Self { left, weight: 1.0, lead: Lead::NOBODY }
    }

    #[inline(always)]
    fn with(&self, player: usize, hand: Held, weight: f64) -> Self {
        Self {
            left: self.left ^ hand.cards,
            weight: self.weight * weight,
            lead: self.lead.with(player, hand.strength),
        }
    }
}

struct Walk<'a> {
    table: &'a Table<'a>,
    recorder: Recorder,
    /// What each player has in the deal at hand, for the side pots.
    dealt: [Strength; MOST_PLAYERS],
    pace: &'a mut Pace,
}

impl Walk<'_> {
    fn start(&self, turn: &Turn) -> Start {
        let range = &self.table.players[turn.player].range;
        Start { held: Held::NONE, node: range.root(), missing: range.hole }
    }

    /// As [`deal`](Self::deal), with pauses: it takes a card at a time until what is left is short.
    /// The hands that go on from `start` are numbered from `first`, and only `ours` are dealt.
    fn deal_part<'a>(
        &'a mut self,
        turns: &'a [Turn],
        deal: Deal,
        start: Start,
        mut first: u64,
        ours: Range<u64>,
    ) -> Paused<'a, f64> {
        Box::pin(async move {
            let (Turn { player, hands, nanoseconds }, later) = (&turns[0], &turns[1..]);
            let (own, pairs) = (&self.table.players[*player], self.table.pairs);
            if start.missing == 0 {
                let weight = own.range.leaf_weight(start.node).unwrap_or(0.0);
                let (deal, next) = (deal.with(*player, start.held, weight), self.start(&later[0]));
                self.dealt[*player] = start.held.strength;
                let deals = self.deal_part(later, deal, next, 0, 0..u64::MAX).await;
                self.recorder.credit_made(*player, start.held.strength.halves(), deals);
                return deals;
            }
            let count = hands[start.node as usize];
            let are_all_ours = ours.start <= first && first + count as u64 <= ours.end;
            if are_all_ours && count * nanoseconds <= STRETCH_NANOSECONDS {
                let deals = self.deal(turns, deal, start);
                self.pace.after(count * nanoseconds).await;
                return deals;
            }
            let mut total = 0.0;
            for card in mask::indices(own.range.cards(start.node) & own.live) {
                let node = own.range.after(start.node, card);
                let count = hands[node as usize] as u64;
                if deal.left >> card & 1 == 1 && meets(&ours, first, count) {
                    let held = start.held.with(card, pairs);
                    let start = Start { held, node, missing: start.missing - 1 };
                    total += self.deal_part(turns, deal, start, first, ours.clone()).await;
                }
                first += count;
            }
            total
        })
    }

    /// Deals these players in every way, the first of them from `start` on, and gives the total
    /// weight of the deals.
    fn deal(&mut self, turns: &[Turn], deal: Deal, start: Start) -> f64 {
        let (player, later) = (turns[0].player, &turns[1..]);
        if later.is_empty() {
            return self.deal_last(player, deal, start);
        }
        let (own, pairs) = (&self.table.players[player], self.table.pairs);
        let (next, mut total) = (self.start(&later[0]), 0.0);
        own.range.walk_from(
            start.node,
            start.missing,
            own.live & deal.left,
            start.held,
            &|held, card| held.with(card, pairs),
            &mut |hand, weight| {
                self.dealt[player] = hand.strength;
                let deals = self.deal(later, deal.with(player, hand, weight), next);
                self.recorder.credit_made(player, hand.strength.halves(), deals);
                total += deals;
            },
        );
        total
    }

    fn deal_last(&mut self, player: usize, deal: Deal, start: Start) -> f64 {
        let (own, pairs) = (&self.table.players[player], self.table.pairs);
        // Each side pot's lead among the others, whether this player is in it, and the hands.
        let side_pots = self.table.scenario.side_pots().iter().map(|pot| {
            let others = pot.players.iter().filter(|&other| other != player);
            let lead = others.fold(Lead::NOBODY, |lead, other| lead.with(other, self.dealt[other]));
            (lead, pot.players.contains(player), ByStanding::default())
        });
        let (mut side_pots, mut hands) = (Vec::from_iter(side_pots), ByStanding::default());
        let recorder = &mut self.recorder;
        let wants_more = recorder.wants_details() || !side_pots.is_empty();
        own.range.walk_from(
            start.node,
            start.missing,
            own.live & deal.left,
            start.held,
            &|held, card| held.with(card, pairs),
            &mut |hand, weight| {
                let [high, low] = deal.lead.standing(hand.strength);
                hands[high][low] += weight;
                if !wants_more {
                    return;
                }
                for (lead, is_in, hands) in &mut side_pots {
                    let [high, low] = if *is_in { lead.standing(hand.strength) } else { [0, 0] };
                    hands[high][low] += weight;
                }
                recorder.credit_made(player, hand.strength.halves(), deal.weight * weight);
            },
        );
        let side_pots = side_pots.iter().map(|(lead, _, hands)| (lead, hands));
        for (pot, (lead, hands)) in
            (MAIN_POT..).zip([(&deal.lead, &hands)].into_iter().chain(side_pots))
        {
            for (winners, weight) in lead.outcomes(player, hands) {
                recorder.credit(pot, winners, deal.weight * weight);
            }
        }
        deal.weight * hands.as_flattened().iter().sum::<f64>()
    }
}
