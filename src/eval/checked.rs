//! Evaluation that checks its cards, and the five that play.

use super::subsets::subsets;
use super::{EvalError, Hand};
use crate::cards::{Card, CardSet};
use crate::rank::{HandRank, Ranked, Ranking};

/// Ranks the best five of five to seven different cards.
///
/// ```
/// use primehand::{evaluate, parse_hand};
///
/// let cards = parse_hand::<6>("Qs Qh 3s 3h 3d 9c")?;
/// assert_eq!(evaluate(&cards)?.to_string(), "full house, threes full of queens");
/// assert!(evaluate(&cards[..4]).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn evaluate(cards: &[Card]) -> Result<HandRank, EvalError> {
    Ranked::evaluate(cards)
}

/// The five that play, of five to seven different cards, the most significant first.
///
/// ```
/// use primehand::{best_five, parse_hand};
///
/// let cards = parse_hand::<7>("As 8s 7s 5s 4s 3s 2s")?;
/// assert_eq!(best_five(&cards)?, parse_hand("5s 4s 3s 2s As")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best_five(cards: &[Card]) -> Result<[Card; 5], EvalError> {
    HandRank::best_five(cards)
}

impl<R: Ranking> Ranked<R> {
    /// As [`evaluate`](crate::evaluate), under any ranking.
    ///
    /// ```
    /// use primehand::{parse_hand, rankings::{Ranked, ShortDeck}};
    ///
    /// assert!(Ranked::<ShortDeck>::evaluate(&parse_hand::<5>("As Ks Qs Js 2s")?).is_err());
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    #[inline]
    pub fn evaluate(cards: &[Card]) -> Result<Self, EvalError> {
        EvalError::check_count("a hand", 5..=7, cards.len())?;
        EvalError::check_cards(cards.iter(), CardSet::from_rank_up(R::ORDER.lowest))?;
        Ok(Hand::from_iter(cards).rank_as())
    }

    /// As [`best_five`](crate::best_five), under any ranking.
    ///
    /// ```
    /// use primehand::{parse_hand, rankings::{Ranked, TripsBeatStraight}};
    ///
    /// let cards = parse_hand::<7>("9c 9d 9h 8s 7c 6d Ts")?;
    /// assert_eq!(Ranked::<TripsBeatStraight>::best_five(&cards)?, parse_hand("9c 9d 9h Ts 8s")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_five(cards: &[Card]) -> Result<[Card; 5], EvalError> {
        Ok(Self::evaluate(cards)?.played_by(subsets(cards)))
    }

    /// The first of the choices that has this rank, with its most significant card first.
    pub(crate) fn played_by(self, mut choices: impl Iterator<Item = [Card; 5]>) -> [Card; 5] {
        let mut five =
            choices.find(|five| Self::eval5(five) == self).expect("some five make the rank");
        arrange(&mut five, self.shape().ranks());
        five
    }
}

/// Puts cards into the order of their ranks in `ranks`. Cards of one rank keep their order.
pub(crate) fn arrange(cards: &mut [Card], ranks: &[u8]) {
    for (place, &rank) in ranks.iter().enumerate() {
        let rest = &mut cards[place..];
        if let Some(found) = rest.iter().position(|card| card.rank() as u8 == rank) {
            rest[..=found].rotate_right(1);
        }
    }
}
