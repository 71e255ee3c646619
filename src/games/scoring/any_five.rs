//! Any five cards play: hold'em, stud and the low games.

use super::columns::load;
use super::{Columns, HoleCards, MainScoring, Parts, Scoring, rules_of};
use crate::cards::Card;
use crate::cards::shuffle::DEALS;
use crate::eval::Hand;
use crate::eval::batch::bits::list_bits;
use crate::eval::batch::keys::{SuitCounts, Sums};
use crate::eval::batch::probes::Probes;
use crate::eval::batch::vector::{Simd, ranks};
use crate::eval::subsets::subsets;
use crate::games::{MOST_PLAYERS, Played, Rules};
use crate::rank::{AceToFive, AnyRanking, Ranked, Ranking};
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

    #[inline(always)]
    fn strengths<S: Simd>(simd: S, cards: Columns<'_>, strengths: &mut [[u16; DEALS]]) {
        match cards.size().map(|hole| hole + cards.board.len()) {
            Some(7) => by_vectors::<S, R, 7>(simd, cards, strengths),
            // Five cards and six share their offsets.
            Some(_) => by_vectors::<S, R, 6>(simd, cards, strengths),
            None => cards.one_by_one::<Self>(strengths),
        }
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

/// Sums the board once, adds each player's cards, and then makes the look-ups and mends the flushes.
#[inline(always)]
fn by_vectors<S: Simd, R: Ranking, const N: usize>(
    simd: S,
    cards: Columns<'_>,
    strengths: &mut [[u16; DEALS]],
) {
    let mut boards = [(Sums::new(simd), SuitCounts::new(simd, 5)); DEALS / 32];
    for ((sums, suits), first) in boards.iter_mut().zip((0..DEALS).step_by(S::WIDTH)) {
        for column in cards.board {
            let card = load(simd, column, first);
            (*sums, *suits) = (sums.with(ranks(simd, card)), suits.with(card));
        }
    }
    let (mut probes, mut flushes) = (Probes::<N, DEALS>::EMPTY, [0; MOST_PLAYERS]);
    for ((hand, strengths), flushes) in cards.hands.iter().zip(&mut *strengths).zip(&mut flushes) {
        for (&(mut sums, mut suits), first) in boards.iter().zip((0..DEALS).step_by(S::WIDTH)) {
            for column in *hand {
                let card = load(simd, column, first);
                (sums, suits) = (sums.with(ranks(simd, card)), suits.with(card));
            }
            probes.store(simd, first, sums.halves());
            *flushes |= suits.reached() << first;
        }
        for (first, eight) in (0..DEALS).step_by(8).zip(strengths.as_chunks_mut::<8>().0) {
            for (deal, strength) in (first..).zip(eight) {
                *strength = probes.look_up_as::<R>(deal).strength();
            }
        }
    }
    if R::ORDER.has_flushes() {
        mend_flushes::<R>(cards, &flushes, strengths);
    }
}

/// Three hands in a hundred are flushes. They are listed first, since a loop for each player would
/// be mispredicted each time it ends.
#[inline(always)]
fn mend_flushes<R: Ranking>(cards: Columns<'_>, flushes: &[u64], strengths: &mut [[u16; DEALS]]) {
    let mut listed = [0; MOST_PLAYERS * DEALS + 4];
    for &place in list_bits(&flushes[..strengths.len()], &mut listed) {
        let (player, deal) = (usize::from(place) / DEALS, usize::from(place) % DEALS);
        let all = match (cards.hands[player], cards.board) {
            ([a, b], [c, d, e, f, g]) => {
                [a, b, c, d, e, f, g].iter().map(|column| column[deal]).collect()
            }
            (hand, board) => hand.iter().chain(board).map(|column| column[deal]).collect(),
        };
        strengths[player][deal] = Ranked::<R>::of_flush(all).strength();
    }
}

impl<R: Ranking> MainScoring for AnyFive<R> {
    const RANKING: AnyRanking = AnyRanking::of::<R>();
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

pub const LOWS: u16 = 56;

#[inline(always)]
fn if_low(strength: u16) -> u16 {
    if strength > Ranked::<AceToFive>::MAX.strength() - LOWS { strength } else { 0 }
}

impl Scoring for EightOrBetter {
    type Board = Hand;

    #[inline(always)]
    fn board(cards: Hand) -> Hand {
        cards
    }

    #[inline(always)]
    fn strength(hole: HoleCards, board: Hand) -> u16 {
        if_low(AnyFive::<AceToFive>::strength(hole, board))
    }

    #[inline(always)]
    fn strengths<S: Simd>(simd: S, cards: Columns<'_>, strengths: &mut [[u16; DEALS]]) {
        AnyFive::<AceToFive>::strengths(simd, cards, strengths);
        strengths.as_flattened_mut().iter_mut().for_each(|strength| *strength = if_low(*strength));
    }

    fn play(hole: &[Card], board: &[Card]) -> Option<Played> {
        let low = AnyFive::<AceToFive>::play(hole, board);
        low.filter(|low| low.class.is_some_and(|class| class <= LOWS))
    }
}
