//! Evaluation straight from a set's bits, with no loop over its cards.

use super::seven::{ONE_CLUB, SHORT, SumKey, term};
use crate::cards::{Card, CardSet};
use crate::rank::HandRank;

/// The summed terms of each set of the seven low ranks, and of the six high ones, all as clubs.
/// The low half also starts the counter of clubs, so the two together show one suit's flush.
static LOW: [u64; 128] = sums(0, 3 * ONE_CLUB);
static HIGH: [u64; 64] = sums(7, 0);

const fn sums<const N: usize>(first_rank: usize, start: u64) -> [u64; N] {
    let (mut table, mut ranks) = ([start; N], 1);
    while ranks < N {
        let lowest = Card::ALL[4 * (first_rank + ranks.trailing_zeros() as usize)];
        table[ranks] = table[ranks & (ranks - 1)].wrapping_add(term(lowest));
        ranks += 1;
    }
    table
}

/// Ranks the best five of a set of five to seven cards. Any other number gives an unspecified but
/// valid rank.
///
/// ```
/// assert_eq!(primehand::eval_set("As Ks Qs Js Ts 2d".parse()?).class(), 1);
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[inline]
pub fn eval_set(cards: CardSet) -> HandRank {
    let suits = [0, 1, 2, 3].map(|suit| {
        let ranks = cards.suit_mask(suit);
        LOW[ranks % LOW.len()].wrapping_add(HIGH[ranks / LOW.len()])
    });
    let is_flush = |sum: u64| sum & (8 * ONE_CLUB) != 0;
    if is_flush(suits[0] | suits[1] | suits[2] | suits[3]) {
        let suit = (1..4).map(|suit| suit * usize::from(is_flush(suits[suit]))).sum::<usize>();
        return HandRank::by_flush(cards, suit % 4);
    }
    let key = SumKey(suits.into_iter().fold(SumKey::EMPTY.0, u64::wrapping_add));
    if key.0 & SHORT == 0 { key.seven() } else { key.short() }
}
