//! The two five-card tables keyed by prime product and flush bit: multiply-shift, and `phf`.

use crate::classes::{Classes, WEAKEST};
use crate::enumerate::Five;
use crate::key::{Probe, product};
use crate::perfect_hash::Slots;

/// The multiply-shift perfect hash.
pub struct ProductTable {
    pub offsets: Vec<u16>,
}

impl ProductTable {
    pub fn new(hands: &[Five]) -> Self {
        let probes: Vec<Probe> = hands.iter().map(probe).collect();
        Self { offsets: Slots::new(product::SLOTS).place(&probes, product::BUCKETS, 0) }
    }

    /// One ranking's strengths, each in its key's slot.
    pub fn fill(&self, classes: &Classes) -> Vec<u16> {
        let mut table = vec![WEAKEST; product::SLOTS];
        for (hand, strength) in &classes.hands {
            let Probe { bucket, window } = probe(hand);
            table[(usize::from(self.offsets[bucket]) + window % product::SLOTS) % product::SLOTS] =
                *strength;
        }
        table
    }
}

fn probe(hand: &Five) -> Probe {
    product::probe(hand.key.wrapping_mul(product::MULTIPLIER))
}

/// The source of the `phf` map from key to class.
///
/// Keys are little-endian bytes, which hash alike on every target and make an entry six bytes, not eight.
pub fn canonical_map(classes: &Classes) -> String {
    let mut map = phf_codegen::Map::new();
    for (hand, strength) in &classes.hands {
        let class = classes.shapes.len() as u16 + 1 - strength;
        map.entry(hand.key.to_le_bytes(), class.to_string());
    }
    format!("pub static CLASS_BY_KEY: phf::Map<[u8; 4], u16> = {};", map.build())
}
