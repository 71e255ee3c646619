//! The numbers in which chips are counted.

use core::num::Wrapping;
use core::ops::{Add, Sub};

/// A count of chips. The narrower it is, the more tables fit a vector; all the chips of a table
/// must fit it.
pub trait Chips: Copy + Ord + Add<Output = Self> + Sub<Output = Self> {
    const ZERO: Self;
    const MAX: Self;

    fn new(chips: u64) -> Self;

    fn get(self) -> u64;
}

macro_rules! chips {
    ($($number:ty),*) => {$(
        impl Chips for Wrapping<$number> {
            const ZERO: Self = Self(0);
            const MAX: Self = Self(<$number>::MAX);

            #[inline(always)]
            fn new(chips: u64) -> Self {
                Self(chips as $number)
            }

            #[inline(always)]
            fn get(self) -> u64 {
                self.0.into()
            }
        }
    )*};
}

chips!(u16, u32, u64);
