//! The counts from some shards.

use crate::equity::error::EquityError;
use std::vec::Vec;

/// The counts from one or more [`Shards`](super::Shards). They are whole numbers, so tallies merge
/// to the same result in any order.
///
/// ```
/// let shards = primehand::equity::Query::new(["AK", "22"]).shards(20_000)?;
/// assert_eq!(shards.run(0)?.merge(&shards.run(1)?)?.trials(), 20_000);
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Stands for the query, the seed and the release.
    pub(super) fingerprint: u128,
    /// The shards counted, as rising runs: the first of each, and the one after its last.
    pub(super) runs: Vec<[u128; 2]>,
    /// As `DealCounts::into_whole` lists them: the deals come first.
    pub(super) counts: Vec<u128>,
}

impl Tally {
    /// Of no deals, and for a run that never leaves this process.
    pub(super) fn empty(counts: usize) -> Self {
        Self { fingerprint: 0, runs: Vec::new(), counts: std::vec![0; counts] }
    }

    /// How many deals it counts.
    ///
    /// ```
    /// assert_eq!(primehand::equity::Query::new(["AK", "22"]).shards(100)?.run(0)?.trials(), 100);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn trials(&self) -> u64 {
        self.counts[0].try_into().unwrap_or(u64::MAX)
    }

    /// The two together, if they are of the same query and have no shard in common.
    ///
    /// ```
    /// let [ours, theirs] = ["AK", "AQ"].map(|hand| primehand::equity::Query::new([hand, "22"]).shards(9));
    /// assert!(ours?.run(0)?.merge(&theirs?.run(0)?).is_err());
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn merge(mut self, other: &Self) -> Result<Self, EquityError> {
        if (self.fingerprint, self.counts.len()) != (other.fingerprint, other.counts.len()) {
            return Err(EquityError::ForeignShard);
        }
        let mut runs = [core::mem::take(&mut self.runs), other.runs.clone()].concat();
        runs.sort_unstable();
        for [start, end] in runs {
            match self.runs.last_mut() {
                Some([_, last]) if *last > start => return Err(EquityError::RepeatedShard),
                Some([_, last]) if *last == start => *last = end,
                _ => self.runs.push([start, end]),
            }
        }
        self.add(&other.counts);
        Ok(self)
    }

    pub(super) fn add(&mut self, counts: &[u128]) {
        self.counts
            .iter_mut()
            .zip(counts)
            .for_each(|(total, &more)| *total = total.saturating_add(more));
    }

    /// The tally as bytes, to send to another process. They are for one run, not for keeping: only
    /// the same query in the same release accepts them.
    ///
    /// ```
    /// # use primehand::equity::{Query, Tally};
    /// let tally = Query::new(["AK", "22"]).shards(100)?.run(0)?;
    /// assert_eq!(Tally::from_bytes(&tally.to_bytes())?, tally);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        let words =
            [&[self.fingerprint, self.runs.len() as u128], self.runs.as_flattened(), &self.counts];
        words.concat().into_iter().flat_map(u128::to_le_bytes).collect()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// ```
    /// assert!(primehand::equity::Tally::from_bytes(b"junk").is_err());
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, EquityError> {
        let read = || {
            let (words, []) = bytes.as_chunks() else { return None };
            let words: Vec<u128> = words.iter().copied().map(u128::from_le_bytes).collect();
            let (&[fingerprint, runs], rest) = words.split_first_chunk()?;
            let (runs, counts) = rest.split_at_checked(runs.checked_mul(2)?.try_into().ok()?)?;
            (*counts.first()? > 0).then(|| Self {
                fingerprint,
                runs: runs.as_chunks().0.into(),
                counts: counts.into(),
            })
        };
        read().ok_or(EquityError::ForeignShard)
    }
}
