//! Any five cards play: hold'em, stud and the low games.

use super::{HoleCards, MainScoring, Parts, Scoring, rules_of};
use crate::cards::Card;
use crate::eval::Hand;
use crate::eval::subsets::subsets;
use crate::games::{Played, Rules};
use crate::rank::{AceToFive, Ranked, Ranking};
use core::marker::PhantomData;

pub struct AnyFive<R>(PhantomData<R>);

impl<R: Ranking> Scoring for AnyFive<R> {
    type Board = Hand;

    #[inline(always)]
    fn board(cards: Hand) -> Hand {
        cards
    }

    #[inline(always)]
    fn strength(hole: HoleCards, board: Hand) -> u16 {
        (hole.hand + board).rank_as::<R>().strength()
    }

    fn play(hole: &[Card], board: &[Card]) -> Option<Played> {
        // The board goes first, so that where it is as good as anything, it plays.
        let cards = [board, hole].concat();
        if cards.len() < 5 {
            return Some(Played::incomplete::<R>(cards));
        }
        Some(Played::complete(Hand::from_iter(&cards).rank_as::<R>(), subsets(&cards)))
    }
}

impl<R: Ranking> MainScoring for AnyFive<R> {
    const RULES: Rules = rules_of(&R::ORDER);
    const LOWEST: u8 = R::ORDER.lowest;

    const BY_PARTS: Option<Parts> = match R::ORDER.low_wins {
        true => None,
        false => Some(Parts {
            unsuited: |hole, shared, boards, strengths| {
                let key = hole.hand.key.join(shared);
                for (strength, &board) in strengths.iter_mut().zip(boards) {
                    *strength = key.join(board).seven::<R>().strength() as i16;
                }
            },
            flush: |hole, board| R::BY_FLUSH.get(hole | board),
            is_flush: |hole, board| hole + board >= 5,
        }),
    };

    #[inline]
    fn category(strength: u16) -> usize {
        Ranked::<R>::new(strength).category() as usize
    }
}

/// A low of five different ranks, eight or less: the best 56 classes of ace to five.
pub enum EightOrBetter {}

const LOWS: u16 = 56;

impl Scoring for EightOrBetter {
    type Board = Hand;

    #[inline(always)]
    fn board(cards: Hand) -> Hand {
        cards
    }

    #[inline(always)]
    fn strength(hole: HoleCards, board: Hand) -> u16 {
        let rank = (hole.hand + board).rank_as::<AceToFive>();
        if rank.class() <= LOWS { rank.strength() } else { 0 }
    }

    fn play(hole: &[Card], board: &[Card]) -> Option<Played> {
        let low = AnyFive::<AceToFive>::play(hole, board);
        low.filter(|low| low.class.is_some_and(|class| class <= LOWS))
    }
}
