//! Rows of bare card indices, checked as they are ranked.

use super::Job;
use super::hands::{Slot, many, one};
use super::vector::Simd;
use crate::cards::{Card, CardSet};
use crate::eval::EvalError;
use crate::rank::HandRank;
use core::fmt;

/// A row of indices that is no hand.
///
/// ```
/// let error = primehand::batch::eval_indices(&[[0, 1, 2, 3, 99]], &mut [0]).unwrap_err();
/// assert_eq!(error.to_string(), "row 0: card 5 is 99, but card indices run from 0 to 51");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowError {
    /// The row's index, from 0.
    pub row: usize,
    /// What is wrong with it.
    pub cause: EvalError,
}

impl fmt::Display for RowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}: {}", self.row, self.cause)
    }
}

impl core::error::Error for RowError {}

pub struct Indices<'a, const N: usize> {
    pub rows: &'a [[u8; N]],
    pub strengths: &'a mut [u16],
}

impl<const N: usize> Indices<'_, N> {
    #[inline]
    fn one_by_one(self, first: usize) -> Result<(), RowError> {
        for (row, (strength, indices)) in
            self.strengths.iter_mut().zip(self.rows).enumerate().skip(first)
        {
            let Some(hand) = hand(indices) else {
                return Err(RowError { row, cause: fault(indices) });
            };
            strength.set(one(&hand));
        }
        Ok(())
    }
}

impl<const N: usize> Job for Indices<'_, N> {
    type Output = Result<(), RowError>;

    #[inline]
    fn scalar(self) -> Self::Output {
        self.one_by_one(0)
    }

    #[inline(always)]
    fn vector<S: Simd>(self, simd: S) -> Self::Output {
        let done = many::<_, _, N, true>(simd.unpaired(), self.rows, self.strengths);
        self.one_by_one(done)
    }
}

impl Slot for u16 {
    #[inline(always)]
    fn set(&mut self, rank: HandRank) {
        *self = rank.strength();
    }
}

/// The cards, if they are all different: then the sum of their bits has no carry.
#[inline(always)]
fn hand<const N: usize>(indices: &[u8; N]) -> Option<[Card; N]> {
    let (mut cards, mut union, mut sum) = ([Card::ALL[0]; N], 0u64, 0u64);
    for (card, &index) in cards.iter_mut().zip(indices) {
        *card = Card::from_index(index)?;
        (union, sum) = (union | 1 << index, sum + (1 << index));
    }
    (union == sum).then_some(cards)
}

#[cold]
fn fault(indices: &[u8]) -> EvalError {
    if let Some(position) = indices.iter().position(|&index| Card::from_index(index).is_none()) {
        return EvalError::BadIndex { index: indices[position], position };
    }
    let all = &Card::ALL;
    let cards = indices.iter().map(|&index| &all[usize::from(index)]);
    EvalError::check_cards(cards, CardSet::ALL).expect_err("only bad cards make no hand")
}
