//! The best five of any number of cards, from a set's bits.
//!
//! Eight cards have too many sets of ranks for a table like that of seven. And a flush no longer
//! settles the matter: `Ah Kh 9h 7h 2h Ac Ad Kc` also holds a full house, and ten cards can hold two
//! flushes. So each suit is ranked alone, and so are the ranks with no regard to suits, and the best
//! of them wins. Nothing branches, as the category of a random hand cannot be predicted.

use crate::cards::CardSet;
use crate::rank::Category::*;
use crate::rank::HandRank;
use crate::tables::KICKERS;
use crate::tables::key::RANK_MASKS;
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
#[inline]
pub fn eval_any_size(cards: CardSet) -> HandRank {
    let flush = |suit: usize| BY_FLUSH.get(cards.suit_mask(suit));
    let flush = flush(0).max(flush(1)).max(flush(2).max(flush(3)));
    let held = by_copies(cards);
    HandRank::new(flush.max(different_ranks(held)).max(groups(held)))
}

/// Four sets of ranks, in 16 bits each: those held at least once, twice, three times and four.
#[inline(always)]
fn by_copies(cards: CardSet) -> u64 {
    // Clubs lie against hearts, and diamonds against spades.
    let (low, high) = (cards.bits() as u32, (cards.bits() >> 32) as u32);
    let halves = |two: u32| (u64::from(two & 0xffff), u64::from(two >> 16));
    let ((either_a, either_b), (both_a, both_b)) = (halves(low | high), halves(low & high));
    let once = either_a | either_b;
    let twice = both_a | both_b | either_a & either_b;
    let thrice = both_a & either_b | both_b & either_a;
    once | twice << 16 | thrice << 32 | (both_a & both_b) << 48
}

/// The best straight or high card, or 0. They are in the order that they would have in one suit.
#[inline(always)]
fn different_ranks(held: u64) -> u16 {
    let suited = BY_FLUSH.get(held as usize % RANK_MASKS);
    suited.saturating_sub(select_unpredictable(
        suited >= WEAKEST[StraightFlush as usize],
        WEAKEST[StraightFlush as usize] - WEAKEST[Straight as usize],
        WEAKEST[Flush as usize] - WEAKEST[HighCard as usize],
    ))
}

/// What a hand's largest group makes; of several such, the highest. It is all 0 for a single card.
#[derive(Clone, Copy)]
struct Group {
    /// The strength with the worst kickers.
    alone: u16,
    kickers: u8,
    /// The strength beside a pair of the lowest other rank, or 0 if a pair adds nothing.
    beside_pair: u16,
}

/// The ways to choose so many of a number of ranks.
const fn choices(ranks: u16, chosen: u8) -> u16 {
    below(LOWEST + ranks as u8, chosen)
}

/// By 16 × (copies − 1) + rank, which is the group's highest bit in [`by_copies`].
static GROUPS: [Group; 64] = {
    let (mut groups, mut rank) = ([Group { alone: 0, kickers: 0, beside_pair: 0 }; 64], 0);
    while rank < 13 {
        groups[16 + rank as usize] = Group {
            alone: WEAKEST[OnePair as usize] + rank * choices(12, 3),
            kickers: 3,
            beside_pair: WEAKEST[TwoPair as usize] + choices(rank, 2) * 11,
        };
        groups[32 + rank as usize] = Group {
            alone: WEAKEST[ThreeOfAKind as usize] + rank * choices(12, 2),
            kickers: 2,
            beside_pair: WEAKEST[FullHouse as usize] + rank * 12,
        };
        groups[48 + rank as usize] =
            Group { alone: WEAKEST[FourOfAKind as usize] + rank * 12, kickers: 1, beside_pair: 0 };
        rank += 1;
    }
    groups
};

/// How many choices of so many kickers are worse than the best of these, a set of twelve ranks.
#[inline(always)]
fn worse_kickers(kickers: u8, ranks: u32) -> u16 {
    const SETS: usize = KICKERS.len() / 4;
    KICKERS[usize::from(kickers) % 4 * SETS + ranks as usize % SETS].into()
}

/// The best pair, two pair, three of a kind, full house or four of a kind, or 0.
#[inline(always)]
fn groups(held: u64) -> u16 {
    let top = (held | 1).ilog2();
    let group = GROUPS[top as usize];
    // The group's rank leaves the ranks held once and twice, and those above it move down by one.
    let lower = (0x1_0001 << (top % 16)) - 0x1_0001;
    let others = held as u32 & lower | (held as u32 >> 1) & !lower;
    let alone = group.alone + worse_kickers(group.kickers, others);

    let pairs = others >> 16;
    let pair = worse_kickers(1, pairs);
    let kicker = worse_kickers(1, others ^ 1 << (pair % 16));
    let two_pair = 11 * pair + kicker - u16::from(kicker > pair);
    let beside_pair = group.beside_pair + select_unpredictable(top < 32, two_pair, pair);
    alone.max(select_unpredictable(pairs == 0, 0, beside_pair))
}
