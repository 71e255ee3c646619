//! Counts boards by their ranks, without dealing them. It applies where a hand is the better of
//! what its ranks make and its flush: hold'em, short deck and Omaha high.
//!
//! # An example
//!
//! `AhKh` meets `QsQc` on 1,712,304 boards, but those have only 6,175 *patterns* of ranks. The
//! result over all of them is a sum of five *terms*.
//!
//! **The base** plays each pattern as if there were no flushes, as often as it can be drawn. Three
//! kings are left, and four each of sevens, fours and deuces, so K-7-7-4-2 comes 3 × 6 × 4 × 4 = 288
//! times. Kings up beat queens up: that is 288 wins for `AhKh`, by one comparison. Likewise 9-7-4-2-2
//! is 4 × 4 × 4 × 6 = 384 wins for `QsQc`.
//!
//! **A correction** for each suit then goes over the boards with enough of it to give someone a
//! flush. For hearts those have three or more: a *mask* of the hearts' ranks, and a pattern of the
//! rest. With the mask 9-7-4 and the pattern 2-2, which the other suits give in 3 ways, the flush
//! turns the result round, so 3 boards move from `QsQc` to `AhKh`. No board has three of two
//! suits, so none is corrected twice.
//!
//! # Why ranges are cheap
//!
//! The base depends only on the players' ranks: all 96 deals of `AK` against `QQ` have this one. A
//! correction depends on those and on each player's *subset*, the ranks held in its suit: the one
//! above also serves spades in `AsKs` against `QhQd`. So each player's hands are put in *groups* by
//! their ranks. For each *line-up* of one group from every player, each term is worked out once,
//! and every deal only adds its weight to its five.
//!
//! A side pot has the same terms over again, among its own players. What their ranks make is
//! worked out once for all the pots.
//!
//! | file | job |
//! | --- | --- |
//! | `board_ranks` | The patterns and masks, and the ways to draw them |
//! | `setting` | What all deals share: the board so far, and the cards left |
//! | `hole_ranks` | What some hole ranks make on every pattern and mask |
//! | `groups` | Each player's hands, by their ranks |
//! | `term`, `heads_up` | One term |
//! | `deals` | The deals of one line-up |
//! | `cost` | The estimate |

mod board_ranks;
mod cost;
mod deals;
mod groups;
mod heads_up;
mod hole_ranks;
mod setting;
mod term;

use super::engine::{Engine, Part, meets};
use crate::equity::counts::DealCounts;
use crate::equity::scenario::Scenario;
use crate::work::ShouldStop;
use core::ops::Range;
use deals::{LineUp, Terms};
use groups::RankGroup;
use setting::Setting;
use std::sync::{Mutex, PoisonError};
use std::vec::Vec;

/// Bounds the memory: the hands listed.
const MOST_HANDS: u64 = 300_000;

pub struct ByRanks {
    setting: Setting,
    /// Each player's groups.
    groups: Vec<Vec<RankGroup>>,
    /// Working space that no thread is using. It keeps the terms of its last line-up, which the
    /// next part may need too.
    spare: Mutex<Vec<Terms>>,
}

impl ByRanks {
    pub fn least(scenario: &Scenario) -> f64 {
        cost::least(scenario)
    }

    pub async fn new(scenario: &Scenario) -> Option<Self> {
        if scenario.details.next_cards || scenario.hands() > MOST_HANDS {
            return None;
        }
        let setting = Setting::new(scenario)?;
        let groups = groups::of_each(scenario, &setting).await;
        Some(Self { groups, setting, spare: Mutex::default() })
    }

    /// How many line-ups these players have, those that need five of a rank too.
    fn line_ups(players: &[Vec<RankGroup>]) -> u64 {
        players.iter().fold(1, |count, groups| count.saturating_mul(groups.len() as u64))
    }
}

impl Engine for ByRanks {
    fn nanoseconds(&self, scenario: &Scenario) -> f64 {
        let nanoseconds = cost::estimate(scenario, &self.setting, &self.groups);
        // More line-ups than can be numbered take centuries, whatever a few random deals suggest.
        if Self::line_ups(&self.groups) == u64::MAX { nanoseconds.max(1e19) } else { nanoseconds }
    }

    fn parts(&self, wanted: u64) -> u64 {
        let line_ups = Self::line_ups(&self.groups);
        if wanted > line_ups { wanted - wanted % line_ups } else { wanted }
    }

    fn count(&self, scenario: &Scenario, part: Part, should_stop: ShouldStop<'_>) -> DealCounts {
        let spare = || self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let terms = spare().pop().unwrap_or_else(|| Terms::new(scenario));
        // A part is some line-ups or, where there are fewer of those, a slice of one.
        let line_ups = Self::line_ups(&self.groups);
        let slices = (part.of / line_ups).max(1);
        let mut search = LineUpSearch {
            setting: &self.setting,
            ours: Part { number: part.number / slices, of: part.of / slices }.range(line_ups),
            slice: Part { number: part.number % slices, of: slices },
            chosen: Vec::with_capacity(self.groups.len()),
            terms,
            counts: DealCounts::new(scenario),
            should_stop,
        };
        search.choose(&self.groups, self.setting.left, 0);
        if part.of > 1 {
            spare().push(search.terms);
        }
        search.counts
    }
}

/// Goes through the line-ups of one part.
struct LineUpSearch<'a> {
    setting: &'a Setting,
    /// The numbers of the part's line-ups.
    ours: Range<u64>,
    slice: Part,
    chosen: Vec<&'a RankGroup>,
    terms: Terms,
    counts: DealCounts,
    should_stop: ShouldStop<'a>,
}

impl<'a> LineUpSearch<'a> {
    /// Chooses a group for each of these players, with so many cards `left` of each rank. The first
    /// such line-up has this `number`.
    fn choose(&mut self, players: &'a [Vec<RankGroup>], left: [u8; 13], mut number: u64) {
        let Some((groups, later)) = players.split_first() else {
            let line_up = LineUp { setting: self.setting, groups: &self.chosen, left, number };
            return line_up.count(self.slice, &mut self.terms, &mut self.counts, self.should_stop);
        };
        let each = ByRanks::line_ups(later);
        for group in groups {
            if meets(&self.ours, number, each)
                && let Some(left) = group.take_from(left)
                && !(self.should_stop)()
            {
                self.chosen.push(group);
                self.choose(later, left, number);
                self.chosen.pop();
            }
            number += each;
        }
    }
}
