//! Numbers a named hand by counting the hands below it.

use crate::rank::Category::{self, *};
use crate::rank::HandRank;

/// The rank of a hand with these main ranks and kickers, each list falling.
///
/// A straight has just its top rank, and a full house has its pair as the kicker.
#[inline]
pub fn rank_of(category: Category, main: &[usize], kickers: &[usize]) -> HandRank {
    /// How many classes each category has, from high card to four of a kind.
    const CLASSES: [usize; 8] = [1277, 2860, 858, 858, 10, 1277, 156, 156];
    let lower_categories: usize = CLASSES[..category as usize].iter().sum();
    let top = main[0];
    let within = match category {
        Straight | StraightFlush => top - 3,
        HighCard | Flush => {
            let lower_straights = top.saturating_sub(4) + usize::from(top == 12);
            lower_sets(main, &[]) - lower_straights
        }
        _ => {
            let kicker_sets = choose(13 - main.len(), kickers.len());
            lower_sets(main, &[]) * kicker_sets + lower_sets(kickers, main)
        }
    };
    // Only repeated cards can count past the end.
    HandRank::new((1 + lower_categories + within) as u16).min(HandRank::MAX)
}

/// How many sets of as many ranks are lower than this one, leaving out the `taken` ranks.
#[inline]
fn lower_sets(ranks: &[usize], taken: &[usize]) -> usize {
    let free_below = |rank: usize| rank - taken.iter().filter(|&&other| other < rank).count();
    ranks.iter().rev().zip(1..).map(|(&rank, size)| choose(free_below(rank), size)).sum()
}

#[inline]
fn choose(n: usize, k: usize) -> usize {
    (0..k).map(|i| n.saturating_sub(i)).product::<usize>() / (1..=k).product::<usize>()
}
