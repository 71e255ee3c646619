//! Where vectors leave their keys, split into buckets and windows, for the scalar look-ups.
//!
//! Gathers would keep the look-ups in vectors, but are no faster on most CPUs, and much slower on
//! some.

#![expect(unsafe_code)]

use super::keys::Halves;
use super::vector::{Simd, Vector, lane};
use crate::rank::{HandRank, Ranked, Ranking};
use crate::tables::key::{Probe, product, sum};
use core::hint::assert_unchecked;

/// The probes of `LEN` hands of `N` cards, in little-endian numbers.
///
/// Every bucket is below [`Self::BUCKETS`], and every window below [`sum::FIELD`]. The look-ups
/// rely on that, and so need neither masks nor bounds checks.
#[repr(align(64))]
pub struct Probes<const N: usize, const LEN: usize> {
    buckets: [[u8; 2]; LEN],
    windows: [[u8; 2]; LEN],
}

impl<const N: usize, const LEN: usize> Probes<N, LEN> {
    pub const EMPTY: Self = Self { buckets: [[0; 2]; LEN], windows: [[0; 2]; LEN] };

    const BUCKETS: usize = if N == 5 { product::BUCKETS } else { sum::FIELD };

    /// Stores a vector's worth of keys, from this row on.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, simd: S, row: usize, [mut low, mut high]: Halves<S::Vector>) {
        // A product's bucket is its top 11 bits, and its slot is taken modulo a sum's field.
        const { assert!(product::BUCKETS == 1 << (16 - 5) && product::SLOTS == sum::FIELD) };
        let field = simd.table(lane!(16, |place| (sum::FIELD - 1) >> (8 * (place % 2))));
        for half in 0..2 {
            low[half] = low[half] & field;
            high[half] = if N == 5 { high[half].shift_right16::<5>() } else { high[half] & field };
        }
        Vector::store(high, self.buckets[row..].as_flattened_mut());
        Vector::store(low, self.windows[row..].as_flattened_mut());
    }

    /// The rank of a row. For six or seven cards, that is flushes aside.
    #[inline(always)]
    pub fn look_up(&self, row: usize) -> HandRank {
        self.look_up_as(row)
    }

    /// The same under any ranking.
    #[inline(always)]
    pub fn look_up_as<R: Ranking>(&self, row: usize) -> Ranked<R> {
        let bucket = usize::from(u16::from_le_bytes(self.buckets[row]));
        let window = usize::from(u16::from_le_bytes(self.windows[row]));
        // SAFETY: both start at zero, and only `store` writes them: in whole numbers, each of which
        // it has shifted or masked to below these bounds.
        unsafe {
            assert_unchecked(bucket < Self::BUCKETS);
            assert_unchecked(window < sum::FIELD);
        }
        let probe = Probe { bucket, window };
        match N {
            5 => Ranked::by_product(probe),
            7 => Ranked::by_stored_sum(probe),
            _ => Ranked::by_sum::<N>(probe),
        }
    }
}
