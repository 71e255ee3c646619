//! The strongest hands of four cards, by their share of all 270,725.

use super::mask::{self, Mask};
use std::vec::Vec;

/// One hand of each class, from the strongest by equity against three random hands: four card
/// indices of six bits in three bytes. `examples/omaha_order.rs` made it. Percentages are cut from
/// this list, so it stays as it is: near-ties are not reshuffled.
static ORDER: &[u8; 3 * 16_432] = include_bytes!("order.bin");

const HANDS: f64 = 270_725.0;

/// The hands between two percentages, each cut at the nearest whole class.
pub fn between(from: f64, to: f64) -> Vec<(Mask, f64)> {
    let (mut hands, mut above) = (Vec::new(), 0.0);
    for &[low, middle, high] in ORDER.as_chunks().0 {
        let packed = u32::from_le_bytes([low, middle, high, 0]);
        let class = mask::with_any_suits((0..4).map(|at| 1 << (packed >> (6 * at) & 63)).sum());
        let size = class.clone().count() as f64;
        let percent = 100.0 * (above + size / 2.0) / HANDS;
        if percent >= to {
            break;
        }
        above += size;
        if percent >= from {
            hands.extend(class.map(|hand| (hand, 1.0)));
        }
    }
    hands
}
