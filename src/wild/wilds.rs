//! Which cards are wild.

use super::CardOrJoker;
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::eval::SumKey;

/// Where a sum of terms counts its wild cards, and the bugs among them. `tables::key` has the layout.
pub(super) const WILD_COUNTER: u32 = 40;
pub(super) const BUG_COUNTER: u32 = 44;

const WILD: u64 = SumKey(1 << WILD_COUNTER).with_every_suit().0;
const BUG: u64 = WILD + (1 << BUG_COUNTER);

/// Which cards are wild, and whether the deck has jokers.
///
/// It is a look-up table of under 1 KB, so make it once. It reads and prints as a list with commas,
/// of ranks, cards, and `joker` or `bug`.
///
/// ```
/// use primehand::{Card, Rank, Suit, wild::Wilds};
///
/// const ONE_EYED_JACKS: Wilds = Wilds::NONE
///     .with_card(Card::new(Rank::Jack, Suit::Hearts))
///     .with_card(Card::new(Rank::Jack, Suit::Spades));
/// assert_eq!("Jh,Js".parse(), Ok(ONE_EYED_JACKS));
/// assert_eq!(Wilds::DEUCES.with_bug().to_string(), "2,bug");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[must_use]
pub struct Wilds {
    /// What each card adds to a hand's [`SumKey`]. A joker that the deck lacks adds nothing.
    pub(super) terms: [u64; 54],
    /// What each adds to the set of natural cards: itself, unless it is wild.
    pub(super) naturals: [CardSet; 54],
}

impl Wilds {
    /// Nothing is wild, and there are no jokers.
    pub const NONE: Self = {
        let (mut none, mut index) = (Self { terms: [0; 54], naturals: [CardSet::EMPTY; 54] }, 0);
        while index < 52 {
            none.terms[index] = SumKey(0).with(Card::ALL[index]).0;
            none.naturals[index] = CardSet::EMPTY.with(Card::ALL[index]);
            index += 1;
        }
        none
    };

    /// The four deuces.
    pub const DEUCES: Self = Self::NONE.with_rank(Rank::Two);

    /// These, and the four cards of a rank.
    pub const fn with_rank(mut self, rank: Rank) -> Self {
        let mut suit = 0;
        while suit < 4 {
            self = self.with_card(Card::new(rank, Suit::ALL[suit]));
            suit += 1;
        }
        self
    }

    /// These, and one more card.
    pub const fn with_card(mut self, card: Card) -> Self {
        let index = card.index() as usize;
        (self.terms[index], self.naturals[index]) = (WILD, CardSet::EMPTY);
        self
    }

    /// These, and up to two jokers that are fully wild. It undoes [`with_bug`](Self::with_bug).
    pub const fn with_jokers(mut self) -> Self {
        (self.terms[52], self.terms[53]) = (WILD, WILD);
        self
    }

    /// These, and up to two jokers that each play as the bug. It undoes
    /// [`with_jokers`](Self::with_jokers).
    pub const fn with_bug(mut self) -> Self {
        (self.terms[52], self.terms[53]) = (BUG, BUG);
        self
    }

    /// Whether this card is wild, or is the bug.
    #[inline]
    pub fn contains(&self, card: impl Into<CardOrJoker>) -> bool {
        matches!(*card.into().entry(&self.terms), WILD | BUG)
    }

    /// Whether the deck has jokers, be they fully wild or bugs.
    #[inline]
    pub const fn has_jokers(&self) -> bool {
        self.terms[52] != 0
    }

    pub(super) const fn has_bug(&self) -> bool {
        self.terms[52] == BUG
    }
}
