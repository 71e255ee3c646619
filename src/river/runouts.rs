//! Sums over every way to complete a board.

use super::walk::Results;
use super::weights::{Part, Weight};
use super::{River, RiverError};
use crate::cards::{Card, CardSet, Combo};
use crate::eval::batch::vectorized::vectorized;
use crate::eval::subsets::subsets;
use std::vec::Vec;

/// A board of three to five checked cards, and a river to prepare for each of its run-outs.
pub struct Runouts<'a> {
    pub river: &'a mut River,
    pub board: &'a [Card],
}

type Row<W> = [W; Combo::COUNT];

impl Runouts<'_> {
    /// Visits each run-out that has none of the cards in `held`.
    pub fn each(
        &mut self,
        held: CardSet,
        mut visit: impl FnMut(&River) -> Result<(), RiverError>,
    ) -> Result<(), RiverError> {
        let deck = self.river.deck() - held - CardSet::from_iter(self.board);
        let mut complete = |board: [Card; 5]| {
            self.river.prepare(&board)?;
            visit(self.river)
        };
        match *self.board {
            [a, b, c] => {
                let deck: Vec<Card> = deck.iter().collect();
                subsets(&deck).try_for_each(|[turn, river]| complete([a, b, c, turn, river]))
            }
            [a, b, c, d] => deck.iter().try_for_each(|river| complete([a, b, c, d, river])),
            _ => complete(self.board.try_into().expect("the board has been checked")),
        }
    }

    /// Each combo's equity, or NaN where it has no deal.
    pub fn equities<W: Weight>(
        &mut self,
        opponent: Option<&Row<f64>>,
        equities: &mut Row<W>,
    ) -> Result<(), RiverError> {
        match opponent {
            Some(weights) => self.share(equities, |river, [win, tie, total]| {
                river.against(weights, *win, *tie, *total)
            }),
            None => self.share(equities, |river, results| {
                against_random(river, results);
                Ok(())
            }),
        }
    }

    fn share<S: Weight, W: Weight>(
        &mut self,
        equities: &mut Row<W>,
        against: impl Fn(&River, &mut Results<'_, S>) -> Result<(), RiverError>,
    ) -> Result<(), RiverError> {
        let mut sums = [[S::default(); Combo::COUNT]; 3];
        if self.board.len() == 5 {
            self.each(CardSet::EMPTY, |river| against(river, &mut sums.each_mut()))?;
        } else {
            let mut results = sums;
            self.each(CardSet::EMPTY, |river| {
                against(river, &mut results.each_mut())?;
                vectorized(
                    #[inline(always)]
                    || {
                        for (sum, &result) in
                            sums.as_flattened_mut().iter_mut().zip(results.as_flattened())
                        {
                            *sum = *sum + result;
                        }
                    },
                );
                Ok(())
            })?;
        }
        let [win, tie, total] = &sums;
        vectorized(
            #[inline(always)]
            || {
                for combo in 0..Combo::COUNT {
                    let halves: f64 = (win[combo] + win[combo] + tie[combo]).into();
                    let equity = halves / (2.0 * total[combo].into());
                    // The sums are rounded apart. NaN fails the test, and stays.
                    equities[combo] = W::nearest(if equity > 1.0 { 1.0 } else { equity });
                }
            },
        );
        Ok(())
    }

    /// For each combo, `bins` counts of run-outs by its equity against a random hand.
    pub fn histograms(&mut self, bins: usize, counts: &mut [u16]) -> Result<(), RiverError> {
        let unseen = self.river.deck().len() - 7;
        let most_halves = unseen * (unseen - 1);
        let bin = |halves: usize| (halves as u64 * bins as u64 / most_halves as u64) as usize;
        let bin_of: Vec<usize> =
            (0..=most_halves).map(|halves| bin(halves).min(bins - 1)).collect();

        counts.fill(0);
        let [mut win, mut tie, mut total] = [[0.0f32; Combo::COUNT]; 3];
        self.each(CardSet::EMPTY, |river| {
            against_random(river, &mut [&mut win, &mut tie, &mut total]);
            for (combo, counts) in counts.chunks_exact_mut(bins).enumerate().take(Combo::COUNT) {
                let halves = (2.0 * win[combo] + tie[combo]) as u16;
                counts[bin_of[usize::from(halves)]] += u16::from(river.strengths()[combo] != 0);
            }
            Ok(())
        })
    }
}

/// The results are whole numbers, and even their sums over a flop's run-outs are exact in `f32`.
fn against_random(river: &River, results: &mut Results<'_, f32>) {
    let mut ones = Part::ZERO;
    vectorized(
        #[inline(always)]
        || {
            for (units, &strength) in ones.units.iter_mut().zip(river.strengths()) {
                units.0 = u64::from(strength != 0);
            }
        },
    );
    river.walk::<f32, false>(&mut ones, results);
}
