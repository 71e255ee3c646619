//! Ranks a hand without trying any card for a wild one.
//!
//! Take `9s 9h Ks Js 4c` with two wild cards. They have only three good uses:
//!
//! - Both join the largest group of *natural* cards, those that are not wild, which makes four nines.
//!   That is an ordinary hand, and the ordinary table has its strength.
//! - They fill the highest five ranks in a row that lack no more than two: nine to king.
//! - They join a suit that lacks no more than two. In spades those same five ranks make a straight
//!   flush; failing that, they would be the highest spades missing.
//!
//! The best of the three is the hand. A bug is an ace in the first, and wild in the other two.

use super::wilds::{BUG_COUNTER, WILD_COUNTER};
use super::{CardOrJoker, WildRank, Wilds};
use crate::cards::{CardSet, Rank};
use crate::eval::SumKey;
use crate::rank::{Category, Standard};
use crate::tables::key::{RANK_MASKS, sum};
use crate::tables::standard::{BY_FLUSH, WEAKEST};
use crate::tables::{HIGHEST_RANKS, WILD_STRAIGHTS};
use core::hint::select_unpredictable;

const ACE: u8 = Rank::Ace as u8;

/// What each rank adds to a key. It is padded, so that its index needs no check.
static RANK_TERMS: [u64; 16] = {
    let (mut terms, mut rank) = ([0; 16], 0);
    while rank < 13 {
        terms[rank] = sum::rank_term(rank);
        rank += 1;
    }
    terms
};

impl Wilds {
    /// Ranks the best five of `N` cards (5, 6 or 7), which are [`Card`](crate::Card)s or
    /// [`CardOrJoker`]s.
    ///
    /// This is the hot path, and checks nothing. A repeated card, or a joker that these wilds lack,
    /// gives an unspecified but valid rank.
    ///
    /// ```
    /// use primehand::{parse_hand, wild::Wilds};
    ///
    /// let rank = Wilds::DEUCES.eval(&parse_hand::<5>("As 2d 9s 7s 4s")?);
    /// assert_eq!(rank.to_string(), "flush, ace-king-nine-seven-four");
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    #[inline(always)]
    pub fn eval<C: Copy + Into<CardOrJoker>, const N: usize>(&self, cards: &[C; N]) -> WildRank {
        const { assert!(matches!(N, 5..=7), "a hand has 5 to 7 cards") };
        self.eval_slice(cards)
    }

    /// The same for a slice, which must have five to seven cards.
    #[inline(always)]
    pub(super) fn eval_slice<C: Copy + Into<CardOrJoker>>(&self, cards: &[C]) -> WildRank {
        let (mut key, mut naturals) = (SumKey::EMPTY, CardSet::EMPTY);
        for &card in cards {
            key.0 = key.0.wrapping_add(*card.into().entry(&self.terms));
            naturals |= *card.into().entry(&self.naturals);
        }
        let count = |counter: u32| (key.0 >> counter) as usize % 8;
        let (wild, bugs) = (count(WILD_COUNTER), count(BUG_COUNTER));

        let best = match bugs {
            0 => grouped(key, naturals, wild, cards.len()),
            _ => grouped_with_aces(key, naturals, bugs, wild - bugs, cards.len()),
        };
        let mut best = best.max(straight(naturals.at_least()[0], wild, Category::Straight));
        for suit in key.flush_suits() {
            let ranks = naturals.suit_mask(suit);
            best = best.max(flush(ranks, wild)).max(straight(ranks, wild, Category::StraightFlush));
        }
        WildRank::new(best)
    }
}

/// The strength of a hand of `size` cards whose wild ones join the largest group, and of two alike
/// the higher. Where they can make five of a kind, they make the highest.
#[inline(always)]
fn grouped(key: SumKey, naturals: CardSet, wild: usize, size: usize) -> u16 {
    let [one, two, three, four] = naturals.at_least();
    let most = 1 + usize::from(two != 0) + usize::from(three != 0) + usize::from(four != 0);
    if most + wild >= 5 {
        let fives = *[four, three, two, one].get(wild - 1).unwrap_or(&(1 << ACE));
        return WildRank::five_of_a_kind(highest(fives)).strength();
    }
    let largest = select_unpredictable(three != 0, three, select_unpredictable(two != 0, two, one));
    let added = RANK_TERMS[usize::from(highest(largest)) % 16].wrapping_mul(wild as u64);
    let key = SumKey(key.0.wrapping_add(added));
    if size == 7 { key.seven::<Standard>() } else { key.short() }.strength()
}

/// The same after each bug has become an ace that the hand lacks.
#[inline(never)]
fn grouped_with_aces(
    mut key: SumKey,
    mut cards: CardSet,
    bugs: usize,
    wild: usize,
    size: usize,
) -> u16 {
    for _ in 0..bugs {
        let Some(ace) = (CardSet::from_rank_up(ACE) - cards).iter().next() else {
            return WildRank::MAX.strength();
        };
        (key, cards) = (key.with(ace), cards | ace);
    }
    grouped(key, cards, wild, size)
}

#[inline(always)]
fn highest(ranks: usize) -> u8 {
    HIGHEST_RANKS[ranks % RANK_MASKS]
}

/// The strength of the best straight or straight flush, or 0 if there is none.
#[inline(always)]
fn straight(ranks: usize, wild: usize, category: Category) -> u16 {
    let number = u16::from(WILD_STRAIGHTS[wild * RANK_MASKS + ranks]);
    select_unpredictable(number != 0, WEAKEST[category as usize] - 1 + number, 0)
}

/// The strength of one suit's ranks, with each wild card as the highest rank missing.
#[inline(always)]
fn flush(ranks: usize, wild: usize) -> u16 {
    BY_FLUSH.get((0..wild).fold(ranks, |ranks, _| ranks | 1 << (highest(!ranks) % 16)) % RANK_MASKS)
}
