//! Five cards: count, sort, and name the pattern.

use super::numbering::rank_of;
use crate::cards::Card;
use crate::rank::{Category::*, HandRank};
use core::cmp::Reverse;

/// Ranks five cards by sorting and counting. A repeated card gives an unspecified but valid rank.
///
/// ```
/// let cards = primehand::parse_hand("Kc Kd 4h 4s Ac")?;
/// assert_eq!(primehand::naive::eval5(&cards), primehand::eval5(&cards));
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
pub fn eval5(cards: &[Card; 5]) -> HandRank {
    let mut ranks = cards.map(Card::rank_index);
    let mut copies = [0u8; 13];
    for rank in ranks {
        copies[rank] += 1;
    }
    // The largest group first, then the higher rank: the order in which cards break ties.
    ranks.sort_unstable_by_key(|&rank| Reverse((copies[rank], rank)));
    let [a, b, c, d, e] = ranks;

    match ranks.map(|rank| copies[rank]) {
        [4, ..] => rank_of(FourOfAKind, &[a], &[e]),
        [3, .., 2] => rank_of(FullHouse, &[a], &[d]),
        [3, ..] => rank_of(ThreeOfAKind, &[a], &[d, e]),
        [2, _, 2, ..] => rank_of(TwoPair, &[a, c], &[e]),
        [2, ..] => rank_of(OnePair, &[a], &[c, d, e]),
        _ => {
            let flush = cards.iter().all(|card| card.suit() == cards[0].suit());
            let wheel = (a, b) == (12, 3);
            let top = if wheel { b } else { a };
            match (wheel || a - e == 4, flush) {
                (true, true) => rank_of(StraightFlush, &[top], &[]),
                (true, false) => rank_of(Straight, &[top], &[]),
                (false, true) => rank_of(Flush, &ranks, &[]),
                (false, false) => rank_of(HighCard, &ranks, &[]),
            }
        }
    }
}
