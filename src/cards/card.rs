//! One card, and tables with an entry for each.

use super::{InlineText, Rank, Suit};
use core::fmt;

/// The index that stands for a card that was not dealt or not shown.
pub const MISSING: u8 = 255;

/// One of the 52 cards, in one byte: its index is 4 × rank + suit.
///
/// Cards are ordered by index, for sorting; in play no suit beats another.
///
/// ```
/// use primehand::{Card, Rank, Suit};
///
/// let card: Card = "10♥".parse()?;
/// assert_eq!(card, Card::new(Rank::Ten, Suit::Hearts));
/// assert_eq!(card.to_string(), "Th");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Card(
    /// Always below 52: [`PerCard::get`] relies on it, and only this file can set it.
    u8,
);

impl Card {
    /// Every card, in order of index.
    ///
    /// ```
    /// assert_eq!(primehand::Card::ALL[51].to_string(), "As");
    /// ```
    pub const ALL: [Self; 52] = {
        let mut all = [Self(0); 52];
        let mut index = 0;
        while index < 52 {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The card of this rank and suit.
    ///
    /// ```
    /// # use primehand::{Card, Rank, Suit};
    /// const ACE_OF_SPADES: Card = Card::new(Rank::Ace, Suit::Spades);
    /// assert_eq!(ACE_OF_SPADES.index(), 51);
    /// ```
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(4 * rank as u8 + suit as u8)
    }

    /// The card with this index, if it is below 52.
    ///
    /// ```
    /// # use primehand::Card;
    /// assert_eq!(Card::from_index(0), "2c".parse().ok());
    /// assert_eq!(Card::from_index(52), None);
    /// ```
    #[inline]
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 52 { Some(Self(index)) } else { None }
    }

    /// For an index that is known to be good, where a panic path would cost time.
    #[inline(always)]
    pub(crate) const fn clamped(index: u8) -> Self {
        Self(if index < 52 { index } else { 51 })
    }

    /// The index, 0 (`2c`) to 51 (`As`).
    ///
    /// ```
    /// assert_eq!("3d".parse().map(primehand::Card::index), Ok(5));
    /// ```
    #[inline(always)]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The rank.
    ///
    /// ```
    /// # use primehand::{Card, Rank};
    /// assert_eq!("Qd".parse().map(Card::rank), Ok(Rank::Queen));
    /// ```
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.rank_index()]
    }

    /// The suit.
    ///
    /// ```
    /// # use primehand::{Card, Suit};
    /// assert_eq!("Qd".parse().map(Card::suit), Ok(Suit::Diamonds));
    /// ```
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.suit_index()]
    }

    #[inline(always)]
    pub(crate) const fn rank_index(self) -> usize {
        self.0 as usize / 4
    }

    #[inline(always)]
    pub(crate) const fn suit_index(self) -> usize {
        self.0 as usize % 4
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        InlineText::<2>::pad(f, format_args!("{}{}", self.rank(), self.suit()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A table with one entry for each card.
#[derive(Clone, Copy)]
pub(crate) struct PerCard<T>(pub [T; 52]);

impl<T> PerCard<T> {
    /// A bounds check here would add a compare and a branch to the two instructions that a card
    /// costs an evaluator.
    #[inline(always)]
    #[expect(unsafe_code)]
    pub const fn get(&self, card: Card) -> &T {
        // SAFETY: every constructor of `Card`, all in this file, keeps its index below 52.
        unsafe { &*self.0.as_ptr().add(card.0 as usize) }
    }
}

/// Fills a [`PerCard`] at compile time, where closures cannot be called.
macro_rules! per_card {
    (|$card:ident| $entry:expr) => {{
        let $card = $crate::cards::Card::ALL[0];
        let mut table = [$entry; 52];
        let mut index = 1;
        while index < 52 {
            let $card = $crate::cards::Card::ALL[index];
            table[index] = $entry;
            index += 1;
        }
        $crate::cards::PerCard(table)
    }};
}
pub(crate) use per_card;
