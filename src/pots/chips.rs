//! The numbers in which chips are counted.

use core::num::Wrapping;
use core::ops::{Add, Sub};

/// A count of chips. The sums that the rule makes never wrap, as all bets together are checked to fit.
pub trait Chips: Copy + Ord + Add<Output = Self> + Sub<Output = Self> {
    const ZERO: Self;
    const MAX: Self;

    fn new(chips: u64) -> Self;

    fn get(self) -> u64;

    /// What each of so many players gets, and the odd chips that are left.
    fn divide(self, among: u16) -> (Self, u16);
}

impl Chips for Wrapping<u64> {
    const ZERO: Self = Self(0);
    const MAX: Self = Self(u64::MAX);

    #[inline(always)]
    fn new(chips: u64) -> Self {
        Self(chips)
    }

    #[inline(always)]
    fn get(self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn divide(self, among: u16) -> (Self, u16) {
        (Self(self.0 / u64::from(among)), (self.0 % u64::from(among)) as u16)
    }
}

/// For tables with fewer than 2³¹ chips in all. Twice as many fit a vector, and they can be divided
/// there.
impl Chips for Wrapping<u32> {
    const ZERO: Self = Self(0);
    const MAX: Self = Self(u32::MAX);

    #[inline(always)]
    fn new(chips: u64) -> Self {
        Self(chips as u32)
    }

    #[inline(always)]
    fn get(self) -> u64 {
        self.0.into()
    }

    /// Vectors divide only floats. Adding 2⁵² leaves the nearest whole number in the low bits, and
    /// the remainder shows whether that was one too many.
    #[inline(always)]
    fn divide(self, among: u16) -> (Self, u16) {
        let (chips, among) = (self.0 as i32, i32::from(among));
        let nearest = (f64::from(chips) / f64::from(among) + (1u64 << 52) as f64).to_bits() as i32;
        let left = chips.wrapping_sub(nearest.wrapping_mul(among));
        let (each, odd) = if left < 0 { (nearest - 1, left + among) } else { (nearest, left) };
        (Self(each as u32), odd as u16)
    }
}
