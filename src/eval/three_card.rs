//! Three-card poker: one look-up, by the three ranks and whether the suits agree.

use super::EvalError;
use crate::cards::{Card, CardSet};
use crate::rank::ThreeCardRank;
use crate::tables::THREE_CARD_BY_RANKS;

impl ThreeCardRank {
    /// Ranks three different cards.
    ///
    /// ```
    /// use primehand::{parse_hand, rankings::ThreeCardRank};
    ///
    /// assert_eq!(ThreeCardRank::evaluate(&parse_hand::<3>("Qs As Ks")?)?.class(), 1);
    /// assert!(ThreeCardRank::evaluate(&parse_hand::<2>("As Ks")?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(cards: &[Card]) -> Result<Self, EvalError> {
        EvalError::check_count("a hand of three-card poker", 3..=3, cards.len())?;
        EvalError::check_cards(cards.iter(), CardSet::ALL)?;
        Ok(Self::eval3(&[cards[0], cards[1], cards[2]]))
    }

    /// The same with no check: a repeated card gives an unspecified but valid rank.
    ///
    /// ```
    /// # use primehand::{parse_hand, rankings::ThreeCardRank};
    /// assert_eq!(ThreeCardRank::eval3(&parse_hand("As 2d 3h")?).to_string(), "straight, three high");
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    #[inline]
    pub fn eval3(cards: &[Card; 3]) -> Self {
        let [a, b, c] = cards.map(Card::suit_index);
        let is_suited = usize::from((a == b) & (b == c));
        let place = cards.iter().fold(is_suited, |place, card| 13 * place + card.rank_index());
        Self::new(THREE_CARD_BY_RANKS.get(place))
    }
}
