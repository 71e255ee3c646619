//! Counts the categories of many hands: random ones, or all.

use crate::cards::shuffle::{DEALS, Pack, Random};
use crate::cards::{Card, CardSet};
use crate::eval::subsets::subsets;
use crate::games::scoring::{HoleCards, MainScoring, Scoring};
use crate::games::variant::{CategoryCounts, ForGame, Variant};
use crate::work::Control;
use std::vec::Vec;

/// Hands by category.
pub type Counts = [u64; 10];

/// Random hands in a job.
const JOB: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub enum Extent {
    All,
    Sample { hands: u64, runs: u64, seed: u64 },
}

pub struct Census<'a> {
    pub totals: CategoryCounts,
    pub deck: CardSet,
    pub extent: Extent,
    pub control: &'a Control<'a>,
}

impl ForGame for Census<'_> {
    type Output = Counts;

    fn run<G: Variant>(self) -> Counts {
        self.count(|held, board| {
            G::MainScoring::category(G::MainScoring::strength(
                held,
                G::MainScoring::board(board.hand),
            ))
        })
    }
}

impl Census<'_> {
    /// Counts by any evaluator, which gives a category for some hole cards and a board.
    pub fn count(&self, category: impl Fn(HoleCards, HoleCards) -> usize + Sync) -> Counts {
        let mut total = Counts::default();
        let add =
            |counts: Counts| total.iter_mut().zip(counts).for_each(|(total, more)| *total += more);
        let (CategoryCounts { hole, board, .. }, none) = (self.totals, HoleCards::default());
        let deck: Vec<Card> = self.deck.iter().collect();
        match self.extent {
            Extent::Sample { hands, runs, seed } => {
                let job = |job: u64| {
                    let (mut pack, mut random, mut counts) =
                        (Pack::new(self.deck), Random::new(seed, job), Counts::default());
                    let (mut columns, count) = (
                        std::vec![[deck[0]; DEALS]; hole + board],
                        JOB.min(hands * runs - job * JOB),
                    );
                    for deal in (0..count as usize).map(|deal| deal % DEALS) {
                        if deal == 0 {
                            pack.deal(&mut columns, 0, &mut random);
                        }
                        let (hole, board) = columns.split_at(hole);
                        counts[category(
                            none.with_dealt(hole, deal),
                            none.with_dealt(board, deal),
                        )] += 1;
                    }
                    counts
                };
                self.control.run_all((hands * runs).div_ceil(JOB), job, add)
            }
            // A job takes the hands with the same two last cards.
            Extent::All if board == 0 => {
                let job = |job: u64| {
                    let (last, next) = (job as usize / deck.len(), job as usize % deck.len());
                    let mut counts = Counts::default();
                    if next < last {
                        let held = none.with(&[deck[last], deck[next]]);
                        fill(held, hole - 2, &deck[..next], &mut |held| {
                            counts[category(held, none)] += 1
                        });
                    }
                    counts
                };
                self.control.run_all(deck.len().pow(2) as u64, job, add)
            }
            // A job takes every board for one Omaha hand, which stands for all that differ in suits.
            Extent::All => {
                let holes = up_to_suits(&deck);
                let job = |job: u64| {
                    let (cards, alike) = holes[job as usize];
                    let rest: Vec<Card> =
                        deck.iter().copied().filter(|card| !cards.contains(card)).collect();
                    let (held, mut counts) = (none.with(&cards), Counts::default());
                    fill(none, board, &rest, &mut |board| counts[category(held, board)] += alike);
                    counts
                };
                self.control.run_all(holes.len() as u64, job, add)
            }
        };
        total
    }
}

/// Visits every way to add one or more cards.
fn fill(held: HoleCards, missing: usize, cards: &[Card], visit: &mut impl FnMut(HoleCards)) {
    for (place, &card) in cards.iter().enumerate() {
        match missing {
            1 => visit(held.with(&[card])),
            _ => fill(held.with(&[card]), missing - 1, &cards[..place], visit),
        }
    }
}

/// One four-card hand of each shape that renaming the suits keeps, and how many have that shape.
fn up_to_suits(deck: &[Card]) -> Vec<([Card; 4], u64)> {
    let mut shapes = std::collections::BTreeMap::new();
    for cards in subsets(deck) {
        let mut suits = [0, 1, 2, 3].map(|suit| CardSet::from_iter(cards).suit_mask(suit));
        suits.sort_unstable();
        shapes.entry(suits).or_insert((cards, 0)).1 += 1;
    }
    shapes.into_values().collect()
}
