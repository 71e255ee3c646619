//! Sums over every way to complete a board.

use super::weights::{Part, Weight};
use super::{River, RiverError};
use crate::cards::{Card, CardSet, Combo};
use crate::eval::subsets::subsets;
use crate::isomorphism::vectorized::vectorized;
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
        // Half pots won, and deals.
        let [mut halves, mut deals] = [[0.0; Combo::COUNT]; 2];
        let [mut win, mut tie, mut total] = [[0.0; Combo::COUNT]; 3];
        self.each(CardSet::EMPTY, |river| {
            match opponent {
                Some(weights) => river.against(weights, &mut win, &mut tie, &mut total)?,
                None => against_random(river, [&mut win, &mut tie, &mut total]),
            }
            vectorized(
                #[inline(always)]
                || {
                    for combo in 0..Combo::COUNT {
                        halves[combo] += 2.0 * win[combo] + tie[combo];
                        deals[combo] += total[combo];
                    }
                },
            );
            Ok(())
        })?;
        vectorized(
            #[inline(always)]
            || {
                for combo in 0..Combo::COUNT {
                    let equity = halves[combo] / (2.0 * deals[combo]);
                    // The two sums are rounded apart. NaN fails the test, and stays.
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
            against_random(river, [&mut win, &mut tie, &mut total]);
            for (combo, counts) in counts.chunks_exact_mut(bins).enumerate().take(Combo::COUNT) {
                let halves = (2.0 * win[combo] + tie[combo]) as u16;
                counts[bin_of[usize::from(halves)]] += u16::from(river.strengths()[combo] != 0);
            }
            Ok(())
        })
    }
}

/// The results are whole numbers, so they are exact in either type.
fn against_random<W: Weight>(river: &River, results: [&mut Row<W>; 3]) {
    let mut ones = Part::ZERO;
    vectorized(
        #[inline(always)]
        || {
            for (weight, &strength) in ones.0.iter_mut().zip(river.strengths()) {
                *weight = if strength == 0 { 0.0 } else { 1.0 };
            }
        },
    );
    river.walk(&mut ones, results);
}
