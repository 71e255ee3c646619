//! Any five cards play, of more than the seven that the tables of sums take.

use super::{Columns, HoleCards, MainScoring, Scoring};
use crate::cards::shuffle::DEALS;
use crate::cards::{Card, CardSet};
use crate::eval::batch::Kernel;
use crate::eval::batch::vectorized::vectorized_for;
use crate::eval::subsets::subsets;
use crate::eval::{Hand, eval_any_size};
use crate::games::{Played, Rules};
use crate::rank::{AnyRanking, HandRank, Standard};

pub enum AnySize {}

impl Scoring for AnySize {
    type Board = CardSet;

    fn board(cards: Hand) -> CardSet {
        cards.cards()
    }

    #[inline]
    fn strength(hole: HoleCards, board: CardSet) -> u16 {
        eval_any_size(hole.hand.cards() | board).strength()
    }

    fn strengths(kernel: Kernel, cards: Columns<'_>, strengths: &mut [[u16; DEALS]]) {
        vectorized_for(
            kernel,
            #[inline(always)]
            || rank_columns(cards, strengths),
        );
    }

    fn play(hole: &[Card], board: &[Card]) -> Option<Played> {
        // The board goes first, so that where it is as good as anything, it plays.
        let mut cards = [board, hole].concat();
        let rank = eval_any_size(CardSet::from_iter(&cards));
        // Thirteen cards have 1,287 choices of five, so those of other ranks are left out first.
        cards.retain(|card| rank.shape().ranks().contains(&(card.rank() as u8)));
        Some(Played::complete(rank, subsets(&cards)))
    }
}

#[inline(always)]
fn rank_columns(cards: Columns<'_>, strengths: &mut [[u16; DEALS]]) {
    let mut boards = [CardSet::EMPTY; DEALS];
    for column in cards.board {
        CardSet::insert_each(&mut boards, column);
    }
    for (&hand, strengths) in cards.hands.iter().zip(strengths) {
        let mut sets = boards;
        for column in hand {
            CardSet::insert_each(&mut sets, column);
        }
        for (strength, &set) in strengths.iter_mut().zip(&sets[..cards.deals.min(DEALS)]) {
            *strength = eval_any_size(set).strength();
        }
    }
}

impl MainScoring for AnySize {
    const RULES: Rules = Rules::Standard;
    const RANKING: AnyRanking = AnyRanking::of::<Standard>();

    #[inline]
    fn category(strength: u16) -> usize {
        HandRank::new(strength).category() as usize
    }
}
