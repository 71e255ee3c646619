//! The best five of any number of cards, from a set's bits.
//!
//! Eight cards have too many sets of ranks for a table like that of seven. And a flush no longer
//! settles the matter: `Ah Kh 9h 7h 2h Ac Ad Kc` also holds a full house, and ten cards can hold two
//! flushes. So each suit is ranked alone, and so are the ranks with no regard to suits, and the best
//! of them wins. Nothing branches, as the category of a random hand cannot be predicted.

use crate::cards::CardSet;
use crate::rank::Category::{self, *};
use crate::rank::HandRank;
use crate::tables::KICKERS;
use crate::tables::numbering::{LOWEST, below};
use crate::tables::standard::{BY_FLUSH, WEAKEST};
use core::hint::select_unpredictable;

/// Ranks the best five of a set of five cards or more. Fewer give an unspecified but valid rank. For
/// five to seven, [`eval_set`](crate::eval_set) is faster.
///
/// ```
/// let rank = primehand::eval_any_size("Ah Kh 9h 7h 2h Ac Ad Kc".parse()?);
/// assert_eq!(rank.to_string(), "full house, aces full of kings");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[inline(always)]
pub fn eval_any_size(cards: CardSet) -> HandRank {
    let flush = |suit: usize| i32::from(BY_FLUSH.get(cards.suit_mask(suit)));
    let flush = flush(0).max(flush(1)).max(flush(2).max(flush(3)));
    let held = cards.at_least();
    let (ungrouped, grouped) = (flush.max(different_ranks(held[0])), groups(held));
    // This is the greater of the two. In a loop, the compiler would make a branch of a plain `max`.
    HandRank::new((grouped - (grouped - ungrouped).min(0)) as u16)
}

/// The strength of the best straight or high card, or under 1 for fewer than five ranks. These hands
/// are in the order that they would have in one suit.
#[inline(always)]
pub(crate) fn different_ranks(ranks: usize) -> i32 {
    let suited = i32::from(BY_FLUSH.get(ranks));
    let (as_straight, as_high_card) =
        (weakest(StraightFlush) - weakest(Straight), weakest(Flush) - weakest(HighCard));
    suited - select_unpredictable(suited >= weakest(StraightFlush), as_straight, as_high_card)
}

const fn weakest(category: Category) -> i32 {
    WEAKEST[category as usize] as i32
}

/// A hand's largest group of cards of one rank; of several such, the highest.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    /// The ranks below its own, as bits, in both halves.
    lower: u32,
    /// Its strength with the worst kickers.
    pub alone: i32,
    pub kickers: u32,
    /// Its strength beside a pair of the lowest other rank, or 0 if a pair adds nothing.
    pub beside_pair: i32,
}

/// The ways to choose so many of a number of ranks.
const fn choices(ranks: i32, chosen: u8) -> i32 {
    below(LOWEST + ranks as u8, chosen) as i32
}

/// By 16 × (cards − 1) + rank. A single card is no group, and loses to any hand.
pub(crate) static GROUPS: [Group; 64] = {
    let mut groups = [Group { lower: 0, alone: i32::MIN, kickers: 1, beside_pair: 0 }; 64];
    let mut rank = 0;
    while rank < 13 {
        let (place, lower) = (rank as usize, 0x1_0001 * ((1 << rank) - 1));
        let alone = weakest(OnePair) + rank * choices(12, 3);
        let beside_pair = weakest(TwoPair) + choices(rank, 2) * 11;
        groups[16 + place] = Group { lower, alone, kickers: 3, beside_pair };

        let alone = weakest(ThreeOfAKind) + rank * choices(12, 2);
        let beside_pair = weakest(FullHouse) + rank * 12;
        groups[32 + place] = Group { lower, alone, kickers: 2, beside_pair };

        let alone = weakest(FourOfAKind) + rank * 12;
        groups[48 + place] = Group { lower, alone, kickers: 1, beside_pair: 0 };
        rank += 1;
    }
    groups
};

/// For a set of twelve ranks: the second highest, and then how many choices of one, two and three
/// kickers are worse than its best. The first of those three is thus its highest rank.
#[inline(always)]
fn kickers_of(ranks: u32) -> &'static [u8; 4] {
    &KICKERS.as_chunks().0[ranks as usize & ((1 << 12) - 1)]
}

/// The strength of the best pair, two pair, three of a kind, full house or four of a kind, or 0 if
/// there is none.
#[inline(always)]
fn groups([once, twice, thrice, four_times]: [usize; 4]) -> i32 {
    let (low, high) = ((once | twice << 16) as u32, (thrice | four_times << 16) as u32);
    let group = &GROUPS[(u64::from(high) << 32 | u64::from(low) | 1).ilog2() as usize];
    // The group's rank leaves the ranks held once and twice, and those above it move down by one.
    let others = low & group.lower | low >> 1 & !group.lower;
    let (kickers, pairs) = (kickers_of(others), others >> 16);
    let alone = group.alone + i32::from(kickers[group.kickers as usize % 4]);

    // Beside two pair the kicker is the highest rank left, of the eleven that neither pair has.
    let [pair, highest, second] = [kickers_of(pairs)[1], kickers[1], kickers[0]].map(i32::from);
    let kicker = select_unpredictable(highest == pair, second, highest - 1);
    let beside_pair = group.beside_pair + select_unpredictable(high == 0, 11 * pair + kicker, pair);
    alone.max(select_unpredictable(pairs == 0, 0, beside_pair))
}
