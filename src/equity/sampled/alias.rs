//! Draws a weighted combo in constant time, by Walker's alias method.

use crate::cards::Card;
use crate::cards::shuffle::take_below;
use crate::equity::feasibility::WeightedCombo;
use std::vec::Vec;

/// Equally likely columns, each split between two combos at a threshold.
#[derive(Clone, Debug)]
pub struct Alias(Vec<(u64, [[Card; 2]; 2])>);

impl Alias {
    pub fn new(combos: &[WeightedCombo]) -> Self {
        let mean = combos.iter().map(|combo| combo.1).sum::<f64>() / combos.len() as f64;
        let mut heights: Vec<f64> = combos.iter().map(|combo| combo.1 / mean).collect();
        let mut columns: Vec<_> = combos.iter().map(|&(cards, _)| (0, [cards; 2])).collect();
        let (mut short, mut tall): (Vec<usize>, Vec<usize>) =
            (0..combos.len()).partition(|&at| heights[at] < 1.0);
        while let Some((low, &high)) = short.pop().zip(tall.last()) {
            columns[low] = ((heights[low] * 2f64.powi(64)) as u64, [combos[low].0, combos[high].0]);
            heights[high] -= 1.0 - heights[low];
            if heights[high] < 1.0 {
                short.extend(tall.pop());
            }
        }
        Self(columns)
    }

    #[inline(always)]
    pub fn draw(&self, mut bits: u64) -> [Card; 2] {
        let (threshold, combos) = &self.0[take_below(&mut bits, self.0.len())];
        combos[usize::from(bits >= *threshold)]
    }
}
