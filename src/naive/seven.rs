//! Six or seven cards in one pass: a flush, then a straight, then the groups.

use super::numbering::rank_of;
use crate::cards::Card;
use crate::rank::{Category::*, HandRank};

/// Ranks the best five of six cards, as [`eval7`] does for seven.
///
/// ```
/// let cards = primehand::parse_hand("Kc Kd 4h 4s Ac 2d")?;
/// assert_eq!(primehand::naive::eval6(&cards), primehand::eval6(&cards));
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
pub fn eval6(cards: &[Card; 6]) -> HandRank {
    best(cards)
}

/// Ranks the best five of seven cards by looking for each kind of hand in turn. A repeated card
/// gives an unspecified but valid rank.
///
/// ```
/// let cards = primehand::parse_hand("Kc Kd 4h 4s Ac 2d 2h")?;
/// assert_eq!(primehand::naive::eval7(&cards), primehand::eval7(&cards));
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
pub fn eval7(cards: &[Card; 7]) -> HandRank {
    best(cards)
}

fn best<const N: usize>(cards: &[Card; N]) -> HandRank {
    // Sets of ranks, a bit each: those of each suit, and those held once, twice, … or more often.
    let mut suits = [0u16; 4];
    let (mut once, mut twice, mut thrice, mut four_times) = (0, 0, 0, 0);
    for card in cards {
        let rank = 1 << card.rank_index();
        suits[card.suit_index()] |= rank;
        four_times |= thrice & rank;
        thrice |= twice & rank;
        twice |= once & rank;
        once |= rank;
    }

    // Five cards of a suit, or five ranks in a row, leave too few cards for a full house.
    if let Some(suited) = suits.into_iter().find(|ranks| ranks.count_ones() >= 5) {
        return match straight_top(suited) {
            Some(top) => rank_of(StraightFlush, &[top], &[]),
            None => rank_of(Flush, &highest::<5>(suited), &[]),
        };
    }
    if let Some(top) = straight_top(once) {
        return rank_of(Straight, &[top], &[]);
    }

    if four_times != 0 {
        rank_of(FourOfAKind, &highest::<1>(four_times), &highest::<1>(once ^ four_times))
    } else if thrice != 0 {
        let [set] = highest(thrice);
        match twice ^ 1 << set {
            0 => rank_of(ThreeOfAKind, &[set], &highest::<2>(once ^ thrice)),
            pairs => rank_of(FullHouse, &[set], &highest::<1>(pairs)),
        }
    } else if twice.count_ones() >= 2 {
        let [high, low] = highest(twice);
        rank_of(TwoPair, &[high, low], &highest::<1>(once ^ 1 << high ^ 1 << low))
    } else if twice != 0 {
        rank_of(OnePair, &highest::<1>(twice), &highest::<3>(once ^ twice))
    } else {
        rank_of(HighCard, &highest::<5>(once), &[])
    }
}

/// The top rank of the highest five in a row.
fn straight_top(ranks: u16) -> Option<usize> {
    let with_low_ace = ranks << 1 | ranks >> 12;
    let bottoms = (0..5).fold(u16::MAX, |runs, step| runs & with_low_ace >> step);
    bottoms.checked_ilog2().map(|bottom| bottom as usize + 3)
}

/// The `N` highest ranks of a set, falling.
fn highest<const N: usize>(mut ranks: u16) -> [usize; N] {
    [(); N].map(|()| {
        let top = ranks.checked_ilog2().unwrap_or(0);
        ranks &= !(1 << top);
        top as usize
    })
}
