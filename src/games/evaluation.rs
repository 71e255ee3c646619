//! One player's hand, accounted for in full.

use crate::cards::{Card, CardOrJoker};
use crate::eval::arrange;
use crate::rank::order::{Order, Shape, THREE_CARD};
use crate::rank::words::Words;
use crate::rank::{BadugiRank, Ranked, Ranking, ThreeCardRank};
use crate::wild::{PlayedCard, Wilds};
use std::string::{String, ToString};
use std::vec::Vec;

/// What a player's cards make, in any game.
///
/// ```
/// use primehand::{games::Game, parse_hand};
///
/// let evaluation = Game::RAZZ.evaluate(&parse_hand::<3>("As 4d 2c")?, &[])?;
/// assert_eq!((&*evaluation.hand.description, evaluation.hand.class), ("four-two-ace low", None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Evaluation {
    /// The hand that plays for the pot; in a split game, for its high half.
    pub hand: Played,
    /// In a split game, the low of eight or better, if there is one.
    pub low: Option<Played>,
}

/// The cards that play, and what they are worth.
///
/// ```
/// use primehand::{games::Game, parse_hand};
///
/// let played = Game::HOLDEM.evaluate(&parse_hand::<6>("Ad 2c 3s 4h 5d Kd")?, &[])?.hand;
/// assert_eq!((played.category, played.class), ("straight", Some(1609)));
/// assert_eq!(played.best, parse_hand::<5>("5d 4h 3s 2c Ad")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Played {
    /// The name of a [`Category`](crate::Category); in badugi, "one card" to "four cards".
    pub category: &'static str,
    /// 1 for the best hand of its ranking, and upward. An incomplete hand has none.
    pub class: Option<u16>,
    /// The number that grows with the hand, as batches give it. An incomplete hand has none.
    pub strength: Option<u16>,
    /// The cards that play, the most significant first. A wild card is here as what it plays as.
    pub best: Vec<Card>,
    /// The hand in words.
    pub description: String,
    /// Where cards are wild: for each card of `best`, the one that is held.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub held: Option<[PlayedCard; 5]>,
    #[cfg_attr(feature = "serde", serde(skip))]
    score: u32,
    /// The shape, and whether low wins. Badugi and five of a kind have neither.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) shape: Option<(Shape, bool)>,
}

impl Played {
    /// A number that is greater for the better of two hands in one half of one game, complete
    /// or not. Its value means nothing else, and may change between releases.
    ///
    /// ```
    /// use primehand::{games::Game, parse_hand};
    ///
    /// let pair = Game::STUD.evaluate(&parse_hand::<2>("2s 2d")?, &[])?.hand;
    /// assert!(pair.score() > Game::STUD.evaluate(&parse_hand::<2>("As Kd")?, &[])?.hand.score());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The cards that play as they are held, which for a wild one is not what it plays as.
    pub(crate) fn held_cards(&self) -> Vec<CardOrJoker> {
        match self.held {
            Some(five) => five.map(|played| played.card).into(),
            None => self.best.iter().map(|&card| card.into()).collect(),
        }
    }

    pub(crate) fn complete<R: Ranking>(
        rank: Ranked<R>,
        choices: impl Iterator<Item = [Card; 5]>,
    ) -> Self {
        let played = Self::new(&R::ORDER, rank.shape(), rank.played_by(choices).into());
        Self { class: Some(rank.class()), strength: Some(rank.strength()), ..played }
    }

    pub(crate) fn incomplete<R: Ranking>(mut cards: Vec<Card>) -> Self {
        let ranks: Vec<u8> = cards.iter().map(|card| card.rank() as u8).collect();
        let shape = R::ORDER.shape(&ranks, false);
        arrange(&mut cards, shape.ranks());
        Self::new(&R::ORDER, shape, cards)
    }

    pub(crate) fn three_card(rank: ThreeCardRank, mut cards: Vec<Card>) -> Self {
        arrange(&mut cards, rank.shape().ranks());
        let played = Self::new(&THREE_CARD, rank.shape(), cards);
        Self { class: Some(rank.class()), strength: Some(rank.strength()), ..played }
    }

    fn new(order: &Order, shape: Shape, best: Vec<Card>) -> Self {
        let (category, description) = (shape.category.name(), Words { shape, order }.to_string());
        Self {
            category,
            class: None,
            strength: None,
            best,
            description,
            held: None,
            score: order.score(&shape),
            shape: Some((shape, order.low_wins)),
        }
    }

    /// What checked cards make, unless they are fewer than five.
    pub(super) fn wild(wilds: &Wilds, cards: &[CardOrJoker]) -> Option<Self> {
        let (rank, five) = (wilds.evaluate(cards).ok()?, wilds.best_five(cards).ok()?);
        Some(Self {
            category: rank.category().name(),
            class: Some(rank.class()),
            strength: Some(rank.strength()),
            best: five.map(|card| card.plays_as).into(),
            description: rank.to_string(),
            held: Some(five),
            score: rank.strength().into(),
            shape: rank.standard().map(|rank| (rank.shape(), false)),
        })
    }

    pub(crate) fn badugi(rank: BadugiRank, mut best: Vec<Card>) -> Self {
        arrange(&mut best, &rank.ranks()[..rank.size()]);
        Self {
            category: BadugiRank::CATEGORIES[rank.size() - 1],
            class: Some(rank.class()),
            strength: Some(rank.strength()),
            best,
            description: rank.to_string(),
            held: None,
            score: rank.strength().into(),
            shape: None,
        }
    }
}
