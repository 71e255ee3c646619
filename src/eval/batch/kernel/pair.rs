//! Two 16-byte registers as one vector, for instruction sets that have nothing wider.

#![expect(unsafe_code)]

use crate::eval::batch::vector::Vector;
use core::ops::{BitAnd, BitOr, BitXor};

/// One lane. Each method does for it what [`Vector`]'s of the same name does for every lane.
///
/// # Safety
///
/// The contract is that of [`Vector`].
pub unsafe trait Register:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn store(self, bytes: &mut [u8; 16]);
    fn top_bits(self) -> u16;

    fn look_up(self, index: Self) -> Self;
    fn interleave(self, other: Self) -> [Self; 2];
    fn interleave16(self, other: Self) -> [Self; 2];

    fn add(self, other: Self) -> Self;
    fn add16(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn max16(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    fn shift_right16<const BITS: i32>(self) -> Self;

    fn multiply16(self, other: Self) -> [Self; 2];
    fn dot_pairs(self, weights: Self) -> Self;
}

#[derive(Clone, Copy)]
pub struct Pair<R>(pub R, pub R);

/// Methods that make one vector of two, a lane at a time.
macro_rules! each_lane {
    ($($name:ident)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(self.0.$name(other.0), self.1.$name(other.1))
        }
    )*};
}

/// Methods that make two vectors of two, a lane at a time.
macro_rules! each_lane_in_halves {
    ($($name:ident)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> [Self; 2] {
            let (first, second) = (self.0.$name(other.0), self.1.$name(other.1));
            [Self(first[0], second[0]), Self(first[1], second[1])]
        }
    )*};
}

// SAFETY: each lane keeps the contract, and the three methods that span lanes only move whole ones.
unsafe impl<R: Register> Vector for Pair<R> {
    #[inline(always)]
    fn store([a, b]: [Self; 2], bytes: &mut [u8]) {
        let (places, _) = bytes[..64].as_chunks_mut();
        a.0.store(&mut places[0]);
        b.0.store(&mut places[1]);
        a.1.store(&mut places[2]);
        b.1.store(&mut places[3]);
    }

    #[inline(always)]
    fn top_bits(self) -> u64 {
        u64::from(self.0.top_bits()) | u64::from(self.1.top_bits()) << 16
    }

    #[inline(always)]
    fn swap_lanes(self) -> Self {
        Self(self.1, self.0)
    }

    #[inline(always)]
    fn shift_right16<const BITS: i32>(self) -> Self {
        Self(self.0.shift_right16::<BITS>(), self.1.shift_right16::<BITS>())
    }

    each_lane!(look_up add add16 min max max16 equals dot_pairs);
    each_lane_in_halves!(interleave interleave16 multiply16);
}

impl<R: Register> BitAnd for Pair<R> {
    type Output = Self;
    each_lane!(bitand);
}

impl<R: Register> BitOr for Pair<R> {
    type Output = Self;
    each_lane!(bitor);
}

impl<R: Register> BitXor for Pair<R> {
    type Output = Self;
    each_lane!(bitxor);
}
