//! Exactly two hole cards play, with three of the board: Omaha.

use super::{HoleCards, MainScoring, Parts, Scoring, rules_of};
use crate::cards::{Card, CardSet};
use crate::eval::Hand;
use crate::eval::omaha::{self, OmahaRanking, Row};
use crate::eval::subsets::subsets;
use crate::games::{Played, Rules};
use crate::rank::Ranked;
use core::marker::PhantomData;

pub struct TwoAndThree<R>(PhantomData<R>);

#[inline(always)]
fn best_in_row<R: OmahaRanking>(row: Row, hole: HoleCards) -> Ranked<R> {
    match hole.len {
        4 => omaha::best_in_row(row, &hole.cards::<4>()),
        5 => omaha::best_in_row(row, &hole.cards::<5>()),
        _ => omaha::best_in_row(row, &hole.cards::<6>()),
    }
}

fn choices(hole: &[Card], board: &[Card]) -> impl Iterator<Item = [Card; 5]> {
    subsets(hole).flat_map(|[a, b]| subsets(board).map(move |[c, d, e]| [a, b, c, d, e]))
}

impl<R: OmahaRanking> Scoring for TwoAndThree<R> {
    type Board = (Row, Hand);

    #[inline(always)]
    fn board(cards: Hand) -> Self::Board {
        (omaha::row::<R>(cards.key), cards)
    }

    #[inline(always)]
    fn strength(hole: HoleCards, (row, board): Self::Board) -> u16 {
        omaha::with_flush(best_in_row::<R>(row, hole), hole.hand, board).strength()
    }

    fn play(hole: &[Card], board: &[Card]) -> Option<Played> {
        let strength =
            Self::strength(HoleCards::default().with(hole), Self::board(board.iter().collect()));
        Some(Played::complete(Ranked::<R>::new(strength), choices(hole, board)))
    }
}

impl<R: OmahaRanking> MainScoring for TwoAndThree<R> {
    const RULES: Rules = rules_of(&R::ORDER);

    const BY_PARTS: Option<Parts> = Some(Parts {
        unsuited: |hole, shared, boards, strengths| {
            for (strength, &board) in strengths.iter_mut().zip(boards) {
                *strength =
                    best_in_row::<R>(omaha::row::<R>(shared.join(board)), hole).strength() as i16;
            }
        },
        flush: |hole, board| omaha::flush::<R>(hole, board).strength(),
        is_flush: |hole, board| hole >= 2 && board >= 3,
    });

    #[inline]
    fn category(strength: u16) -> usize {
        Ranked::<R>::new(strength).category() as usize
    }
}

/// A low of eight or better, from two hole cards and three of the board.
pub enum TwoAndThreeLow {}

impl Scoring for TwoAndThreeLow {
    type Board = CardSet;

    #[inline(always)]
    fn board(cards: Hand) -> CardSet {
        cards.cards()
    }

    #[inline(always)]
    fn strength(hole: HoleCards, board: CardSet) -> u16 {
        omaha::low(hole.hand.cards(), board).map_or(0, Ranked::strength)
    }

    fn play(hole: &[Card], board: &[Card]) -> Option<Played> {
        let low = omaha::low(hole.iter().collect(), board.iter().collect())?;
        Some(Played::complete(low, choices(hole, board)))
    }
}
