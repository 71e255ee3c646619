//! Two wide ranges on a board, without trying each hand against each.
//!
//! The hands are swept from the weakest up. Each beats the weight that the opponent has had so far,
//! less that of the hands with which it shares a card: `subsets` keeps the totals for that.
//!
//! The hands are neither listed nor sorted. The *pairs* of cards are sorted, and as each is passed,
//! the hands whose best pair it is are those that hold it, and otherwise only pairs already passed.
//!
//! In hi-lo there is a sweep for each low of the first player and each outcome of the low half.

use super::pairs::each_pair;
use super::subsets::Subsets;
use super::{LiveRange, OnBoard, Table, cards_used};
use crate::cards::shuffle::Random;
use crate::equity::counts::DealCounts;
use crate::equity::exact::engine::Part;
use crate::equity::player_cards::choose;
use crate::equity::recorder::{MAIN_POT, Recorder, Winners};
use crate::equity::scenario::Scenario;
use crate::range::omaha::deal::Sampler;
use crate::range::omaha::mask::{self, Mask};
use crate::work::pauses::Pace;
use core::cmp::Ordering;
use std::sync::Mutex;
use std::vec::Vec;

/// Where hardly any two hands fit together, the subtractions would leave only their rounding. So one
/// of this many random deals must fit.
const TRIES: usize = 500;

/// On one board, deals that weigh less than this share of all pairs of hands are such rounding.
const ROUNDING: f64 = 1e-11;

/// A board with a low has about so many different ones.
const USUAL_LOWS: f64 = 16.0;

pub struct SharedCards {
    hole: usize,
    is_split: bool,
    nanoseconds: f64,
    /// The totals for six cards take 28 MB, so one thread at a time has any.
    turn: Mutex<()>,
}

impl OnBoard for SharedCards {
    fn new(scenario: &Scenario, players: &[LiveRange]) -> Option<Self> {
        let [first, second] = players else { return None };
        let counts = [first, second].map(|own| own.range.count(own.live));
        if counts.contains(&1) {
            return None;
        }
        let (draws, random) =
            ([first, second].map(|own| Sampler::new(&own.range, own.live)), &mut Random::new(0, 0));
        (0..TRIES).find(|_| draws[0].hand(random) & draws[1].hand(random) == 0)?;

        let (hole, is_split) = (first.range.hole, scenario.game.is_split());
        let all = choose(cards_used(players).count_ones() as usize, hole) as f64;
        let summing = 2.0 * f64::from(1 << hole) * all.min((counts[0] + counts[1]) as f64);
        let one_sweep = 18.0 * hole as f64 * all + summing;
        let has_low = is_split && (scenario.to_come > 0 || has_low(scenario));
        let sweeps = if has_low { 2.0 * USUAL_LOWS } else { 1.0 };
        let extras = if scenario.details.categories { 1.5 } else { 1.0 };
        Some(Self {
            hole,
            is_split,
            nanoseconds: one_sweep * sweeps * extras,
            turn: Mutex::new(()),
        })
    }

    fn nanoseconds(&self) -> f64 {
        self.nanoseconds
    }

    fn most_parts(&self) -> u64 {
        if self.is_split { 3 * USUAL_LOWS as u64 } else { 1 }
    }

    fn turn(&self) -> Option<&Mutex<()>> {
        (self.hole == 6).then_some(&self.turn)
    }

    async fn count(&self, table: &Table<'_>, part: Part, pace: &mut Pace) -> DealCounts {
        match self.hole {
            4 => count::<4>(table, part, pace).await,
            5 => count::<5>(table, part, pace).await,
            _ => count::<6>(table, part, pace).await,
        }
    }
}

/// Whether the board has three ranks of eight or less.
fn has_low(scenario: &Scenario) -> bool {
    let board = mask::of_cards(scenario.board.cards());
    (0..7).chain([12]).filter(|&rank| board & mask::of_rank(rank) != 0).count() >= 3
}

async fn count<const HOLE: usize>(table: &Table<'_>, part: Part, pace: &mut Pace) -> DealCounts {
    let mut pairs: Vec<RankedPair> =
        each_pair(table.cards).map(|(a, b)| (table.pairs.of(a, b).high, a, b)).collect();
    pairs.sort_unstable();
    let mut lows: Vec<i16> = pairs.iter().map(|&(_, a, b)| table.pairs.of(a, b).low).collect();
    lows.sort_unstable();
    lows.dedup();

    let outcomes = [Ordering::Less, Ordering::Equal, Ordering::Greater];
    let sweeps = lows.iter().flat_map(|&low| outcomes.map(|second| Lows { first: low, second }));
    let sweeps =
        sweeps.filter(|sweep| lows.iter().any(|low| low.cmp(&sweep.first) == sweep.second));
    let sweeps: Vec<Lows> = sweeps.skip(part.number as usize).step_by(part.of as usize).collect();
    let levels: Vec<&[RankedPair]> = pairs.chunk_by(|a, b| a.0 == b.0).collect();
    let mut recorder = Recorder::new(table.scenario);
    let mut subsets = Subsets::<HOLE>::new(table.cards);
    pace.after(subsets.len() as f64).await;
    for sweep in sweeps {
        let lows = (lows.len() > 1).then_some(sweep);
        let mut hands = Sweep::<HOLE> { table, levels: &levels, lows, pace };
        let deals = hands.run(&mut subsets, &mut recorder).await;
        for (high, deals) in [0b01, 0b11, 0b10].into_iter().zip(deals) {
            recorder.credit(MAIN_POT, Winners { high, low: sweep.winners() }, deals);
        }
    }
    recorder.finish()
}

/// The first player's low, and how the second's compares with it.
#[derive(Clone, Copy)]
struct Lows {
    first: i16,
    second: Ordering,
}

impl Lows {
    fn winners(self) -> u16 {
        match self.second {
            Ordering::Less => 0b01,
            Ordering::Greater => 0b10,
            Ordering::Equal if self.first == 0 => 0,
            Ordering::Equal => 0b11,
        }
    }
}

/// A strength, and the two cards that have it.
type RankedPair = (i16, usize, usize);

/// For each card, those with which it makes a pair that has been passed.
type Passed = [Mask; 52];

struct Sweep<'a, const HOLE: usize> {
    table: &'a Table<'a>,
    /// The pairs of each strength, from the weakest.
    levels: &'a [&'a [RankedPair]],
    /// Which hands take part, unless all do.
    lows: Option<Lows>,
    pace: &'a mut Pace,
}

impl<const HOLE: usize> Sweep<'_, HOLE> {
    /// The deals in which the first player has the better high hand, neither has, and the second has.
    async fn run(&mut self, subsets: &mut Subsets<HOLE>, recorder: &mut Recorder) -> [f64; 3] {
        let last_sign = Subsets::<HOLE>::LAST_SIGN;
        let (mut passed, mut wins, mut same_hand) = ([0; 52], [0.0; 2], 0.0);
        subsets.clear();
        self.pace.after(subsets.len() as f64).await;
        for level in self.levels {
            self.each_hand(level, &mut passed.clone(), |hand, [first, second]| {
                let weaker = subsets.apart_from(hand);
                wins = [wins[0] + first * weaker[1], wins[1] + second * weaker[0]];
                same_hand += first * second;
            })
            .await;
            self.each_hand(level, &mut passed, |hand, weights| subsets.add(hand, weights)).await;
        }
        let (deals, pairs_of_hands) = subsets.deals_and_pairs();
        let deals = deals + last_sign * same_hand;
        if deals < ROUNDING * pairs_of_hands {
            return [0.0; 3];
        }
        if self.table.scenario.details.categories {
            let mut passed = [0; 52];
            for level in self.levels {
                let (pairs, has_lows) = (self.table.pairs, self.lows.is_some());
                self.each_hand(level, &mut passed, |hand, [first, second]| {
                    let met = subsets.apart_from(hand);
                    let made = if has_lows {
                        pairs.of_hand(hand).halves()
                    } else {
                        [level[0].0 as u16, 0]
                    };
                    recorder.credit_made(0, made, first * (met[1] + last_sign * second));
                    recorder.credit_made(1, made, second * (met[0] + last_sign * first));
                })
                .await;
            }
        }
        [wins[0], deals - wins[0] - wins[1], wins[1]]
    }

    /// Passes these pairs, and visits the hands that each completes, with both players' weights.
    async fn each_hand(
        &mut self,
        pairs: &[RankedPair],
        passed: &mut Passed,
        mut visit: impl FnMut(Mask, [f64; 2]),
    ) {
        for &(_, a, b) in pairs {
            // One pair completes up to 150,000 hands of six cards, so the pauses go by third cards.
            let thirds = passed[a] & passed[b];
            for third in mask::indices(thirds) {
                let (held, mut hands) = (1 << a | 1 << b | 1 << third, 0u32);
                let choices = thirds & passed[third] & mask::below(third);
                complete(passed, held, HOLE - 3, choices, &mut |hand| {
                    let weights = self.weights(hand);
                    if weights != [0.0; 2] {
                        visit(hand, weights);
                    }
                    hands += 1;
                });
                self.pace.after(f64::from(hands) * (9 * HOLE + (1 << HOLE)) as f64).await;
            }
            passed[a] |= 1 << b;
            passed[b] |= 1 << a;
        }
    }

    #[inline(always)]
    fn weights(&self, hand: Mask) -> [f64; 2] {
        let takes_part = self.lows.map_or([true; 2], |lows| {
            let low = self.table.pairs.of_hand(hand).low;
            [low == lows.first, low.cmp(&lows.first) == lows.second]
        });
        core::array::from_fn(|player| {
            let own = &self.table.players[player];
            if takes_part[player] && hand & !own.live == 0 { own.range.weight(hand) } else { 0.0 }
        })
    }
}

/// Visits every way to add so many of the `choices`, each two of which must have been passed.
fn complete(
    passed: &Passed,
    hand: Mask,
    missing: usize,
    choices: Mask,
    visit: &mut impl FnMut(Mask),
) {
    for card in mask::indices(choices) {
        let choices = choices & passed[card] & mask::below(card);
        match missing {
            1 => visit(hand | 1 << card),
            _ => complete(passed, hand | 1 << card, missing - 1, choices, visit),
        }
    }
}
