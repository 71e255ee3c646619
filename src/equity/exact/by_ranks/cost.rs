//! The time that counting by ranks takes, in nanoseconds.
//!
//! The time goes to deals, line-ups and corrections, and to count those would take as long as the
//! work. So they are estimated from a few random deals.
//!
//! Take `AK` against `QQ,JJ`, and the deal `AhKh` against `QsQc`. The first player had 16 hands to
//! choose from and the second 12, which suggests 16 × 12 = 192 deals. All 16 have the ranks of
//! `AhKh`, and 6 of the 12 have those of `QsQc`, which suggests 16/16 × 12/6 = 2 line-ups. One of
//! the 16 holds both its ranks in hearts, and 3 of the 12 are queens with no heart, which suggests
//! 16/1 × 12/3 = 64 corrections for hearts. One deal may guess far too high or too low, but the mean
//! of many is right.

use super::board_ranks::BOARD_RANKS;
use super::deals::MOST_KEPT_TERMS;
use super::groups::{LISTED_HAND, RankGroup, WeightedHand};
use super::setting::Setting;
use crate::cards::CardSet;
use crate::equity::exact::engine::Prober;
use crate::equity::scenario::Scenario;
use std::vec::Vec;

const SET_UP: f64 = 8000.0;
/// To try one hand of a player in a partial deal.
const TRIED_HAND: f64 = 3.0;
const DEAL: f64 = 25.0;

/// A time that the estimate is sure to reach, found without listing any hands.
pub fn least(scenario: &Scenario) -> f64 {
    let hands = scenario.players.iter().map(|player| player.hands(scenario.unseen) as f64);
    // Most of two players' deals do not collide.
    let deals = if scenario.players.len() == 2 { hands.product::<f64>() / 2.0 } else { 0.0 };
    SET_UP + LISTED_HAND * scenario.hands() as f64 + DEAL * deals
}

pub fn estimate(scenario: &Scenario, setting: &Setting, groups: &[Vec<RankGroup>]) -> f64 {
    let players = groups.iter().map(|groups| {
        groups.iter().flat_map(|group| group.hands.iter().map(move |hand| (group, hand))).collect()
    });
    let costs = Costs { scenario, setting, players: players.collect() };
    let (mut prober, probes) = (Prober::new(), Prober::probes(costs.players.iter().map(Vec::len)));
    let search = (0..probes).map(|_| costs.probe(&mut prober)).sum::<f64>() / probes as f64;

    let kept = groups.iter().flatten().filter(|group| group.kept.is_some());
    let strengths: f64 = kept.take(2 * 91).map(|group| costs.strengths(group)).sum();
    SET_UP + LISTED_HAND * scenario.hands() as f64 + strengths + search
}

type Choice<'a> = (&'a RankGroup, &'a WeightedHand);

struct Costs<'a> {
    scenario: &'a Scenario,
    setting: &'a Setting,
    players: Vec<Vec<Choice<'a>>>,
}

/// One player's hand in a random deal.
struct Probed<'a> {
    group: &'a RankGroup,
    subsets: [u8; 4],
    /// How many hands the earlier players' cards left this player.
    possible: f64,
    /// For each suit, how many of those are of the same group, and have the same subset in that suit.
    alike: [f64; 4],
}

impl Costs<'_> {
    /// The time of the whole search, as one random deal suggests it.
    fn probe(&self, prober: &mut Prober) -> f64 {
        let (mut used, mut deals, mut line_ups) = (CardSet::EMPTY, 1.0, 1.0);
        let (mut time, mut dealt) = (0.0, Vec::new());
        for choices in &self.players {
            let picked = prober.pick(choices.iter().map(|(_, hand)| hand.cards), used);
            time += TRIED_HAND * deals * choices.len() as f64;
            let Some((group, hand)) = picked.map(|place| choices[place]) else { return time };
            let possible = prober.open.iter().map(|&place| choices[place]);
            let in_group: Vec<_> = possible.filter(|other| core::ptr::eq(other.0, group)).collect();
            let alike = core::array::from_fn(|suit| {
                in_group.iter().filter(|other| other.1.subsets[suit] == hand.subsets[suit]).count()
                    as f64
            });
            let possible = prober.open.len() as f64;
            dealt.push(Probed { group, subsets: hand.subsets, possible, alike });
            line_ups = line_ups * possible / in_group.len() as f64;
            (used, deals) = (used | hand.cards, deals * possible);
        }
        let remade = dealt.iter().filter(|own| own.group.kept.is_none());
        // A side pot has fewer players, and often only two, who are far quicker.
        let pots = 1.0 + 0.5 * self.scenario.side_pots().len() as f64;
        let line_up = pots * self.base() + remade.map(|own| self.strengths(own.group)).sum::<f64>();
        let combos = if self.scenario.details.combos { 5.0 * dealt.len() as f64 } else { 0.0 };
        let corrections: f64 = (0..4).map(|suit| self.corrections(&dealt, suit)).sum();
        time + deals * (DEAL + combos) + line_ups * line_up + pots * corrections
    }

    /// The time of all the corrections for one suit: how many this deal suggests that there are,
    /// times what its own correction takes.
    fn corrections(&self, dealt: &[Probed<'_>], suit: usize) -> f64 {
        // Hands with the same subset share a correction only while it is remembered. The last player's
        // hands change fastest, so go back from there until there are too many keys to remember.
        let (mut count, mut keys) = (1.0, self.setting.kinds.len());
        for own in dealt.iter().rev() {
            let subsets = own.group.hands.iter().map(|hand| hand.subsets[suit]);
            keys *= subsets.fold(0u64, |seen, subset| seen | 1 << subset).count_ones() as usize;
            keys = keys.min(2 * MOST_KEPT_TERMS);
            count *= own.possible / if keys <= MOST_KEPT_TERMS { own.alike[suit] } else { 1.0 };
        }
        let kind = self.setting.kind_of[suit];
        // One correction also serves each other suit of this kind in which the same subsets occur.
        let has_it_too = |&other: &usize| {
            let can_hold = |own: &Probed<'_>| {
                own.group.hands.iter().any(|hand| hand.subsets[other] == own.subsets[suit])
            };
            self.setting.kind_of[other] == kind && dealt.iter().all(can_hold)
        };
        let sharing = if keys <= MOST_KEPT_TERMS { (0..4).filter(has_it_too).count() } else { 1 };
        let subsets: Vec<u8> = dealt.iter().map(|own| own.subsets[suit]).collect();
        count / sharing as f64 * self.correction(kind, &subsets)
    }

    /// The time of one base.
    fn base(&self) -> f64 {
        let players = self.players.len() as f64;
        let winners = if self.players.len() == 2 { 0.7 } else { 2.5 + 0.3 * players };
        let categories = if self.setting.categories.is_some() { 1.5 * players } else { 0.0 };
        self.term() + self.boards(0) * (winners + categories)
    }

    /// The time of one correction. It is next to none if nobody can make a flush.
    fn correction(&self, kind: usize, subsets: &[u8]) -> f64 {
        let players = self.players.len() as f64;
        let boards = |subsets: &[u8]| match self.setting.fewest_suited(kind, subsets) {
            Some(fewest) => (fewest..=self.setting.to_come).map(|suited| self.boards(suited)).sum(),
            None => 0.0,
        };
        let all = boards(subsets);
        if all == 0.0 {
            return 30.0 + 8.0 * players;
        }
        let winners = if self.players.len() == 2 { 0.2 } else { 1.5 + 0.3 * players };
        let flushes = subsets.chunks(1).filter(|_| self.setting.categories.is_some()).map(boards);
        self.term() + all * winners + flushes.sum::<f64>()
    }

    /// What any term takes besides its boards.
    fn term(&self) -> f64 {
        (150 * self.players.len() + (1 << self.players.len())) as f64
    }

    /// The time to work out what a group's ranks make on every board.
    fn strengths(&self, group: &RankGroup) -> f64 {
        let fewest_suited = self.setting.to_come.saturating_sub(2).max(1);
        let boards = (fewest_suited..=self.setting.to_come).chain([0]);
        let each = if group.example.len == 2 { 1.2 } else { 4.0 * group.example.len as f64 };
        500.0 + each * boards.map(|suited| self.boards(suited)).sum::<f64>()
    }

    /// How many boards a term goes through in which so many of the cards to come are of one suit:
    /// the masks of those, times the patterns of the others.
    fn boards(&self, suited: usize) -> f64 {
        let patterns = BOARD_RANKS.of_size(self.setting.to_come - suited);
        (BOARD_RANKS.masks[suited].len() * patterns.len()) as f64
    }
}
