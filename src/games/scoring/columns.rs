//! The hands of many deals, with a column for each card.

use super::{HoleCards, Scoring};
use crate::cards::shuffle::{Column, DEALS};
use crate::eval::Hand;
use crate::eval::batch::vector::Simd;

/// Complete hands and their board, in [`DEALS`] deals. A deal with a repeated card gets unspecified
/// strengths.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub hands: &'a [&'a [Column]],
    pub board: &'a [Column],
}

impl Columns<'_> {
    /// The number of cards in a hand, if all have the same.
    #[inline(always)]
    pub(super) fn size(self) -> Option<usize> {
        let size = self.hands.first()?.len();
        self.hands.iter().all(|hand| hand.len() == size).then_some(size)
    }

    /// Each deal's board, summed.
    #[inline(always)]
    pub(super) fn boards(self) -> [Hand; DEALS] {
        let mut boards = [Hand::EMPTY; DEALS];
        for_each_deal::<5, _>(self.board, &mut boards, |cards, _| cards.hand);
        boards
    }

    /// Ranks every hand with no vectors.
    #[inline(always)]
    pub fn one_by_one<C: Scoring>(self, strengths: &mut [[u16; DEALS]]) {
        let boards = self.boards().map(C::board);
        for (hand, strengths) in self.hands.iter().zip(strengths) {
            let strength = |hole, deal: usize| C::strength(hole, boards[deal]);
            match hand.len() {
                2 => for_each_deal::<2, _>(hand, strengths, strength),
                _ => for_each_deal::<4, _>(hand, strengths, strength),
            }
        }
    }
}

/// Keeps what `make` makes of each deal's cards. The `USUAL` number of columns gets a loop of its
/// own, which the compiler unrolls.
#[inline(always)]
fn for_each_deal<const USUAL: usize, T>(
    columns: &[Column],
    results: &mut [T; DEALS],
    make: impl Fn(HoleCards, usize) -> T,
) {
    let none = HoleCards::default();
    if let Ok(usual) = <&[Column; USUAL]>::try_from(columns) {
        for (deal, result) in results.iter_mut().enumerate() {
            *result = make(none.with_dealt(usual, deal), deal);
        }
    } else {
        for (deal, result) in results.iter_mut().enumerate() {
            *result = make(none.with_dealt(columns, deal), deal);
        }
    }
}

/// A vector's worth of a column's cards, from this deal on.
#[inline(always)]
pub fn load<S: Simd>(simd: S, column: &Column, first: usize) -> S::Vector {
    let mut bytes = [0; DEALS];
    for (byte, card) in bytes.iter_mut().zip(column) {
        *byte = card.index();
    }
    simd.load(&bytes[first..], 16)
}
