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
    fn one_by_one(self, first: usize) -> Result<(), RowError> {
        for (row, (strength, indices)) in
            self.strengths.iter_mut().zip(self.rows).enumerate().skip(first)
        {
            strength.set(one(&hand(indices).map_err(|cause| RowError { row, cause })?));
        }
        Ok(())
    }
}

impl<const N: usize> Job for Indices<'_, N> {
    type Output = Result<(), RowError>;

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

#[inline]
fn hand<const N: usize>(indices: &[u8; N]) -> Result<[Card; N], EvalError> {
    let mut cards = [Card::ALL[0]; N];
    for (position, (card, &index)) in cards.iter_mut().zip(indices).enumerate() {
        *card = Card::from_index(index).ok_or(EvalError::BadIndex { index, position })?;
    }
    EvalError::check_cards(cards.iter(), CardSet::ALL).map(|()| cards)
}
