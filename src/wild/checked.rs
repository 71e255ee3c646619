//! Evaluation that checks its cards, and the five that play.

use super::{CardOrJoker, WildCategory, WildError, WildRank, Wilds};
use crate::cards::{Card, Rank, Suit};
use crate::eval::EvalError;
use crate::eval::subsets::places;
use crate::rank::Category::{Flush, RoyalFlush, StraightFlush};
use core::fmt;

/// One of the five cards that play. A wild one prints as `2c=As`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlayedCard {
    /// The card that is held.
    pub card: CardOrJoker,
    /// What it plays as: itself, unless it is wild. Only in five of a kind does that repeat another
    /// of the five.
    pub plays_as: Card,
    /// Whether it is wild, even if it plays as itself.
    pub is_wild: bool,
}

impl fmt::Display for PlayedCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.card)?;
        if self.is_wild { write!(f, "={}", self.plays_as) } else { Ok(()) }
    }
}

impl Wilds {
    /// Ranks the best five of five to seven different cards, of which two may be jokers.
    ///
    /// ```
    /// use primehand::wild::{Wilds, parse_cards};
    ///
    /// let cards: Vec<_> = parse_cards("Ks Kh Kd 7c 4s Jk").collect::<Result<_, _>>()?;
    /// assert_eq!(Wilds::NONE.with_jokers().evaluate(&cards)?.category().name(), "four of a kind");
    /// assert_eq!(Wilds::NONE.with_bug().evaluate(&cards)?.category().name(), "three of a kind");
    /// assert!(Wilds::DEUCES.evaluate(&cards).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn evaluate<C: Copy + Into<CardOrJoker>>(
        &self,
        cards: &[C],
    ) -> Result<WildRank, WildError> {
        EvalError::check_count("a hand", 5..=7, cards.len())?;
        self.check(cards.iter().map(|&card| card.into()))?;
        Ok(self.eval_slice(cards))
    }

    /// The five that play, the most significant first. Of the choices that tie, it is one with the
    /// fewest wild cards.
    ///
    /// ```
    /// use primehand::{parse_hand, wild::Wilds};
    ///
    /// let five = Wilds::DEUCES.best_five(&parse_hand::<6>("9s 8h 2c 6d 5s Kd")?)?;
    /// assert_eq!(five.map(|card| card.to_string()), ["9s", "8h", "2c=7s", "6d", "5s"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_five<C: Copy + Into<CardOrJoker>>(
        &self,
        cards: &[C],
    ) -> Result<[PlayedCard; 5], WildError> {
        let rank = self.evaluate(cards)?;
        let five = places::<5>(cards.len())
            .map(|chosen| chosen.map(|place| cards[place].into()))
            .filter(|five| self.eval_slice(five) == rank)
            .min_by_key(|five| five.iter().filter(|&&card| self.contains(card)).count());
        Ok(self.play(five.expect("some five make the rank"), rank))
    }

    /// Checks that no card is there twice, and that the deck has the jokers.
    #[inline]
    pub(super) fn check(
        &self,
        cards: impl Iterator<Item = CardOrJoker> + Clone,
    ) -> Result<(), WildError> {
        let (mut seen, mut jokers) = (0u64, 0);
        for (position, held) in cards.clone().enumerate() {
            match held.card() {
                Some(card) if seen >> card.index() & 1 == 1 => {
                    let first = cards.take_while(|&other| other != held).count();
                    return Err(EvalError::Repeated { card, first, second: position }.into());
                }
                Some(card) => seen |= 1 << card.index(),
                None if !self.contains(held) => {
                    return Err(WildError::NoJokers { index: held.index(), position });
                }
                None if jokers == 2 => return Err(WildError::ThirdJoker { position }),
                None => jokers += 1,
            }
        }
        Ok(())
    }

    /// Gives each of five cards its place in the hand that they make.
    fn play(&self, five: [CardOrJoker; 5], rank: WildRank) -> [PlayedCard; 5] {
        let natural = |card: CardOrJoker| card.card().filter(|&card| !self.contains(card));
        let is_flush =
            matches!(rank.category(), WildCategory::Standard(Flush | StraightFlush | RoyalFlush));
        let flush = five.into_iter().find_map(natural).map(Card::suit).filter(|_| is_flush);
        let ranks = rank.ranks().map(|rank| Rank::ALL[usize::from(rank)]);
        let fits =
            |card: Card, rank| card.rank() == rank && flush.is_none_or(|it| it == card.suit());

        // The cards choose their places in turn: the natural ones; the bugs, which may have to be
        // aces; the wild cards that can play as themselves; and then the rest.
        let (mut left, mut played) = (five.map(Some), [None::<PlayedCard>; 5]);
        let turns: [&dyn Fn(CardOrJoker, Rank) -> bool; 4] = [
            &|held, rank| natural(held).is_some_and(|card| fits(card, rank)),
            &|held, rank| held.card().is_none() && self.has_bug() && rank == Rank::Ace,
            &|held, rank| held.card().is_some_and(|card| fits(card, rank)),
            &|_, _| true,
        ];
        for may_take in turns {
            for (place, rank) in ranks.into_iter().enumerate() {
                let mut left = left.iter_mut().filter(|_| played[place].is_none());
                let taken = left.find_map(|held| held.take_if(|held| may_take(*held, rank)));
                let Some(card) = taken else { continue };
                let itself = card.card().filter(|&card| fits(card, rank));
                let plays_as = itself.unwrap_or_else(|| {
                    Card::new(rank, flush.unwrap_or_else(|| free_suit(rank, &five, &played)))
                });
                played[place] = Some(PlayedCard { card, plays_as, is_wild: self.contains(card) });
            }
        }
        played.map(|card| card.expect("the last turn fills every place"))
    }
}

/// The first suit from spades down in which this rank is neither held nor played yet, or else spades.
fn free_suit(rank: Rank, five: &[CardOrJoker], played: &[Option<PlayedCard>]) -> Suit {
    let is_free = |&suit: &Suit| {
        let card = Card::new(rank, suit);
        !five.contains(&card.into()) && played.iter().flatten().all(|other| other.plays_as != card)
    };
    Suit::ALL.into_iter().rfind(is_free).unwrap_or(Suit::Spades)
}
