//! The opponent's weights, cut into parts whose sums are exact.
//!
//! Card removal subtracts one sum of weights from another. In floating point that would leave noise
//! where the answer is 0, and lose a tiny weight beside a huge one that is blocked. So each weight is
//! rounded down to a multiple of a power of two, chosen so that all of them together still fit a
//! double's 53 bits: then no sum or difference is rounded at all. What was cut off is the next part,
//! on a finer grid, until nothing is left that matters to its own weight.

use super::RiverError;
use crate::cards::Combo;
use core::ops::AddAssign;

/// A type of weight: `f32` or `f64`.
#[expect(private_bounds, reason = "seals the trait")]
pub trait Weight: Float + Copy + Default + AddAssign + Into<f64> + Send + Sync {}

pub(crate) trait Float {
    /// The fraction of a weight that may be dropped.
    const TOLERANCE: f64;
    /// Sums must stay below this.
    const LIMIT: f64;

    fn nearest(value: f64) -> Self;
}

impl Weight for f32 {}
impl Weight for f64 {}

impl Float for f32 {
    const TOLERANCE: f64 = f32::EPSILON as f64 / 2.0;
    const LIMIT: f64 = f32::MAX as f64 / 4.0;

    #[inline(always)]
    fn nearest(value: f64) -> Self {
        value as f32
    }
}

impl Float for f64 {
    const TOLERANCE: f64 = 1e-12;
    const LIMIT: f64 = f64::MAX / 4.0;

    #[inline(always)]
    fn nearest(value: f64) -> Self {
        value
    }
}

/// Sums run in this many lanes, so that they can be vectors.
const LANES: usize = 16;

/// A weight for each combo, and zeros up to a whole number of lanes.
#[repr(align(64))]
pub struct Part(pub [f64; Combo::COUNT.next_multiple_of(LANES)]);

/// What is still to be counted of each weight.
pub struct Remainder<'a, W> {
    whole: &'a [W; Combo::COUNT],
    left: &'a mut Part,
    sum: f64,
}

impl Part {
    pub const ZERO: Self = Self([0.0; _]);

    #[inline(always)]
    fn sum(&self) -> f64 {
        let mut sums = [0.0; LANES];
        for weights in self.0.as_chunks::<LANES>().0 {
            for lane in 0..LANES {
                sums[lane] += weights[lane];
            }
        }
        sums.iter().sum()
    }
}

/// Fails at the first weight that is negative, infinite or NaN.
pub fn check<W: Weight>(weights: &[W], row: Option<usize>) -> Result<(), RiverError> {
    let mut each = Combo::ALL.iter().zip(weights).map(|(&combo, &weight)| (combo, weight.into()));
    let bad = each.find(|&(_, weight)| !is_valid(weight));
    bad.map_or(Ok(()), |(combo, weight)| Err(RiverError::Weight { row, combo, weight }))
}

#[inline(always)]
fn is_valid(weight: f64) -> bool {
    (weight >= 0.0) & (weight < f64::INFINITY)
}

impl<'a, W: Weight> Remainder<'a, W> {
    /// All the weight of the combos that have a strength, kept in `left`.
    #[inline(always)]
    pub fn new(
        whole: &'a [W; Combo::COUNT],
        strengths: &[u16; Combo::COUNT],
        left: &'a mut Part,
        row: Option<usize>,
    ) -> Result<Self, RiverError> {
        let mut are_valid = true;
        for combo in 0..Combo::COUNT {
            let weight: f64 = whole[combo].into();
            are_valid &= is_valid(weight);
            left.0[combo] = if strengths[combo] == 0 { 0.0 } else { weight };
        }
        if !are_valid {
            check(whole, row)?;
        }
        let sum = left.sum();
        if sum < W::LIMIT {
            Ok(Self { whole, left, sum })
        } else {
            Err(RiverError::Overflow { row })
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.sum == 0.0
    }

    /// Moves the leading bits of what is left into `part`.
    #[inline(always)]
    pub fn take(&mut self, part: &mut Part) {
        const EXPONENT: u64 = f64::INFINITY.to_bits();
        // A power of two above half the true sum, which the rounded one may fall short of.
        let power = f64::from_bits((self.sum * 1.000_001).to_bits() & EXPONENT);
        let power = power.max(f64::MIN_POSITIVE);
        let unit = power * f64::EPSILON;
        let mut any_left = false;
        for combo in 0..Combo::COUNT {
            let weight = self.left.0[combo];
            let nearest = (weight + power) - power;
            let taken = nearest - if nearest > weight { unit } else { 0.0 };
            let matters = weight - taken > self.whole[combo].into() * W::TOLERANCE;
            any_left |= matters;
            part.0[combo] = taken;
            self.left.0[combo] = if matters { weight - taken } else { 0.0 };
        }
        self.sum = if any_left { self.left.sum() } else { 0.0 };
    }
}
