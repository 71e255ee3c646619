//! The hands that one player may hold, once a query has been checked.

use super::feasibility::WeightedCombo;
use crate::cards::CardSet;
use crate::games::scoring::HoleCards;
use crate::range::Range;
#[cfg(feature = "omaha")]
use crate::range::omaha::{diagram::Diagram, mask};
#[cfg(feature = "omaha")]
use std::sync::Arc;
use std::vec::Vec;

#[derive(Clone, Debug)]
pub enum PlayerCards {
    /// Known cards, and a number of others that may be any of the unseen ones.
    Cards { known: HoleCards, unknown: usize },
    /// Combos of unseen cards: at least one.
    Range(Vec<WeightedCombo>),
    /// Only its hands of unseen cards count: at least one.
    #[cfg(feature = "omaha")]
    Omaha(Arc<Diagram>),
}

impl PlayerCards {
    /// The cards that the player is sure to hold.
    pub fn known(&self) -> HoleCards {
        match self {
            Self::Cards { known, .. } => *known,
            _ => HoleCards::default(),
        }
    }

    /// How many unseen cards the player takes.
    pub fn needs(&self) -> usize {
        match self {
            Self::Cards { unknown, .. } => *unknown,
            Self::Range(_) => 2,
            #[cfg(feature = "omaha")]
            Self::Omaha(range) => range.hole,
        }
    }

    pub fn range(&self) -> Option<&[WeightedCombo]> {
        match self {
            Self::Range(range) => Some(range),
            _ => None,
        }
    }

    #[cfg(feature = "omaha")]
    pub fn omaha_range(&self) -> Option<&Arc<Diagram>> {
        match self {
            Self::Omaha(range) => Some(range),
            _ => None,
        }
    }

    /// How many hands [`each_hand`](Self::each_hand) visits.
    pub fn hands(&self, unseen: CardSet) -> u64 {
        match self {
            Self::Cards { unknown, .. } => choose(unseen.len(), *unknown),
            Self::Range(range) => range.len() as u64,
            #[cfg(feature = "omaha")]
            Self::Omaha(range) => range.count(mask::of_cards(unseen)),
        }
    }

    /// Visits every hand that the player may hold, with its weight.
    pub fn each_hand(&self, unseen: CardSet, mut visit: impl FnMut(HoleCards, f64)) {
        match self {
            Self::Cards { known, unknown } => {
                complete(*known, *unknown, unseen, &mut |hand| visit(hand, 1.0));
            }
            Self::Range(range) => {
                range.iter().for_each(|(cards, weight)| visit(self.known().with(cards), *weight));
            }
            #[cfg(feature = "omaha")]
            Self::Omaha(range) => {
                let add =
                    |hand: HoleCards, card: usize| hand.with(&[crate::cards::Card::ALL[card]]);
                range.walk(mask::of_cards(unseen), HoleCards::default(), add, visit);
            }
        }
    }

    /// What is left of a range, if anything is.
    pub fn of_range(range: &Range, unseen: CardSet) -> Option<Self> {
        let is_live = |(cards, _): &WeightedCombo| cards.iter().all(|&card| unseen.contains(card));
        let live: Vec<WeightedCombo> = range.iter().filter(is_live).collect();
        live.first()?;
        // Every combo in full is two unknown cards, which are quicker to deal.
        if live.len() as u64 == choose(unseen.len(), 2) && live.iter().all(|combo| combo.1 == 1.0) {
            return Some(Self::Cards { known: HoleCards::default(), unknown: 2 });
        }
        Some(Self::Range(live))
    }

    /// Likewise for Omaha.
    #[cfg(feature = "omaha")]
    pub fn of_omaha_range(range: &Arc<Diagram>, unseen: CardSet) -> Option<Self> {
        match range.count(mask::of_cards(unseen)) {
            0 => None,
            all if all == choose(unseen.len(), range.hole) && range.weights() == [1.0] => {
                Some(Self::Cards { known: HoleCards::default(), unknown: range.hole })
            }
            _ => Some(Self::Omaha(Arc::clone(range))),
        }
    }
}

/// Visits every way to add so many of these cards to a hand.
pub fn complete(
    hand: HoleCards,
    missing: usize,
    cards: CardSet,
    visit: &mut impl FnMut(HoleCards),
) {
    if missing == 0 {
        return visit(hand);
    }
    let mut passed = CardSet::EMPTY;
    for card in cards {
        complete(hand.with(&[card]), missing - 1, passed, visit);
        passed |= card;
    }
}

/// The number of ways to choose `k` cards of `n`, for `k` up to 8.
#[inline]
pub fn choose(n: usize, k: usize) -> u64 {
    static PASCAL: [[u32; 9]; 53] = {
        let (mut rows, mut cell) = ([[1, 0, 0, 0, 0, 0, 0, 0, 0]; 53], 9);
        while cell < 53 * 9 {
            let (n, k) = (cell / 9, cell % 9);
            if k > 0 {
                rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            }
            cell += 1;
        }
        rows
    };
    PASCAL[n][k].into()
}
