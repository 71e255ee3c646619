//! The one hash builder: gives each bucket an offset at which all its keys find empty slots.

use crate::key::Probe;

/// The slots of a table, which wraps round at its end.
pub struct Slots {
    len: usize,
    /// One bit a slot, laid out twice so that a read across the end needs no special case.
    taken: Vec<u64>,
}

impl Slots {
    pub fn new(len: usize) -> Self {
        Self { len, taken: vec![0; 2 * len / 64 + 2] }
    }

    /// Finds offsets that put each probe at an empty slot, `(base + offset + window) % len`.
    ///
    /// The fullest buckets go first, each to the first place where it fits. Nothing is random, so
    /// every host builds the same table.
    pub fn place(&mut self, probes: &[Probe], buckets: usize, base: usize) -> Vec<u16> {
        let mut members = vec![Vec::new(); buckets];
        for probe in probes {
            let start = (base + probe.window % self.len) % self.len;
            assert!(!members[probe.bucket].contains(&start), "two keys share {probe:?}");
            members[probe.bucket].push(start);
        }
        let mut fullest_first: Vec<usize> = (0..buckets).collect();
        fullest_first.sort_by_key(|&bucket| usize::MAX - members[bucket].len());

        let mut offsets = vec![0; buckets];
        for bucket in fullest_first {
            let offset = self.first_fit(&members[bucket]).expect("the table has too few slots");
            for start in &members[bucket] {
                let slot = (start + offset) % self.len;
                for bit in [slot, slot + self.len] {
                    self.taken[bit / 64] |= 1 << (bit % 64);
                }
            }
            offsets[bucket] = offset as u16;
        }
        offsets
    }

    /// Tries 64 offsets at a time.
    fn first_fit(&self, starts: &[usize]) -> Option<usize> {
        let taken = &self.taken[..];
        for word in 0..self.len.min(1 << 16) / 64 {
            let (mut blocked, mut key) = (0, 0);
            while key < starts.len() && blocked != u64::MAX {
                let (at, shift) = (word + starts[key] / 64, starts[key] % 64);
                blocked |= taken[at] >> shift | taken[at + 1] << 1 << (63 - shift);
                key += 1;
            }
            if blocked != u64::MAX {
                return Some(64 * word + blocked.trailing_ones() as usize);
            }
        }
        None
    }
}
