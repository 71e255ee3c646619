//! Badugi: the best subset with no rank or suit twice.

use super::EvalError;
use crate::cards::{Card, CardSet};
use crate::rank::BadugiRank;

impl BadugiRank {
    /// Ranks one to four different cards.
    ///
    /// ```
    /// use primehand::{parse_hand, rankings::BadugiRank};
    ///
    /// assert_eq!(BadugiRank::evaluate(&parse_hand::<4>("As 2d 3h 4c")?)?.class(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(cards: &[Card]) -> Result<Self, EvalError> {
        EvalError::check_count("a badugi hand", 1..=4, cards.len())?;
        EvalError::check_cards(cards.iter(), CardSet::ALL)?;
        Ok(Self::best(cards).0)
    }

    /// The rank of one to four cards, and a bit for the position of each card that plays.
    #[inline]
    pub(crate) fn best(cards: &[Card]) -> (Self, usize) {
        /// A subset with a clash holds every rank, and so ranks no higher than a lone king.
        const CLASH: usize = (1 << 17) - 1;
        // Each subset's ranks (ace low, bits 0 to 12) and suits (13 to 16), built up card by card.
        let mut subsets = [0; 16];
        let mut best = None;
        for (position, card) in cards.iter().enumerate().take(4) {
            let bits = 1 << ((card.rank_index() + 1) % 13) | 1 << (13 + card.suit_index());
            for earlier in 0..1 << position {
                let subset = earlier | 1 << position;
                subsets[subset] =
                    if subsets[earlier] & bits == 0 { subsets[earlier] | bits } else { CLASH };
                let rank = Self::from_mask(subsets[subset] % (1 << 13));
                best = best.max(Some((rank, core::cmp::Reverse(subset))));
            }
        }
        best.map_or((Self::from_mask(0), 0), |(rank, subset)| (rank, subset.0))
    }
}
