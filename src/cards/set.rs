//! A set of cards in 64 bits.

use super::{Card, InlineText, PerCard, per_card};
use core::fmt::{self, Write};
use core::iter::FusedIterator;
use core::ops;

/// A set of cards. Bit 16 × suit + rank stands for a card, so a suit's ranks are one shift away.
///
/// It has the operators `|`, `&`, `^`, `-` and `!`; the right side may be a set or a card. It
/// iterates from the lowest bit up, and prints from the highest rank down.
///
/// ```
/// use primehand::CardSet;
///
/// let board: CardSet = "Kd 7h As".parse()?;
/// assert_eq!((board - "7h".parse::<CardSet>()?).to_string(), "As Kd");
/// assert_eq!((!board).len(), 49);
/// assert!("As As".parse::<CardSet>().is_err());
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct CardSet(u64);

/// The bits of one suit's thirteen ranks.
const SUIT: u64 = (1 << 13) - 1;
/// The bits of the four deuces.
const DEUCES: u64 = 0x0001_0001_0001_0001;

static BITS: PerCard<u64> = per_card!(|card| 1 << bit_of(card));

const fn bit_of(card: Card) -> u8 {
    16 * (card.index() % 4) + card.index() / 4
}

impl CardSet {
    /// No cards.
    ///
    /// ```
    /// assert!(primehand::CardSet::EMPTY.is_empty());
    /// ```
    pub const EMPTY: Self = Self(0);

    /// All 52 cards.
    ///
    /// ```
    /// assert_eq!(primehand::CardSet::ALL.len(), 52);
    /// ```
    pub const ALL: Self = Self(SUIT * DEUCES);

    /// The set with these bits, if each of them stands for a card.
    ///
    /// ```
    /// # use primehand::CardSet;
    /// assert_eq!(CardSet::from_bits(1 << 16), "2d".parse().ok());
    /// assert_eq!(CardSet::from_bits(1 << 13), None);
    /// ```
    #[inline]
    pub const fn from_bits(bits: u64) -> Option<Self> {
        if bits & !Self::ALL.0 == 0 { Some(Self(bits)) } else { None }
    }

    /// The bits: 16 × suit + rank for each card.
    ///
    /// ```
    /// assert_eq!("2c 3c".parse().map(primehand::CardSet::bits), Ok(0b11));
    /// ```
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many cards there are.
    ///
    /// ```
    /// assert_eq!("AsKd".parse().map(primehand::CardSet::len), Ok(2));
    /// ```
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    ///
    /// ```
    /// assert!(!primehand::CardSet::ALL.is_empty());
    /// ```
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether this card is one of them.
    ///
    /// ```
    /// # use primehand::{Card, CardSet};
    /// assert!(CardSet::ALL.contains(Card::ALL[7]));
    /// ```
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 & *BITS.get(card) != 0
    }

    /// Whether the two sets have no card in common.
    ///
    /// ```
    /// # use primehand::CardSet;
    /// assert!("AsKs".parse::<CardSet>()?.is_disjoint("AhKh".parse()?));
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    #[inline]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// Adds a card, and tells whether it was new.
    ///
    /// ```
    /// # use primehand::{Card, CardSet};
    /// let mut set = CardSet::EMPTY;
    /// assert!(set.insert(Card::ALL[0]) && !set.insert(Card::ALL[0]));
    /// ```
    #[inline]
    pub const fn insert(&mut self, card: Card) -> bool {
        let new = !self.contains(card);
        self.0 |= *BITS.get(card);
        new
    }

    /// Takes a card out, and tells whether it was there.
    ///
    /// ```
    /// # use primehand::{Card, CardSet};
    /// let mut set = CardSet::ALL;
    /// assert!(set.remove(Card::ALL[0]) && !set.remove(Card::ALL[0]));
    /// ```
    #[inline]
    pub const fn remove(&mut self, card: Card) -> bool {
        let present = self.contains(card);
        self.0 &= !*BITS.get(card);
        present
    }

    /// The cards, from the lowest bit up.
    ///
    /// ```
    /// assert_eq!(primehand::CardSet::ALL.iter().next(), "2c".parse().ok());
    /// ```
    #[inline]
    pub const fn iter(self) -> CardSetIter {
        CardSetIter(self.0)
    }

    #[inline(always)]
    pub(crate) const fn with(self, card: Card) -> Self {
        Self(self.0 | *BITS.get(card))
    }

    #[inline(always)]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Adds a card to each set. It reads no table, so that the compiler can make vector code of it.
    #[cfg(feature = "std-base")]
    #[inline(always)]
    pub(crate) fn insert_each<const N: usize>(sets: &mut [Self; N], cards: &[Card; N]) {
        let mut bits = [0; N];
        bits.iter_mut().zip(cards).for_each(|(bit, &card)| *bit = bit_of(card));
        sets.iter_mut().zip(bits).for_each(|(set, bit)| set.0 |= 1 << (bit % 64));
    }

    /// The ranks held in one suit, as a 13-bit mask.
    #[inline(always)]
    pub(crate) const fn suit_mask(self, suit: usize) -> usize {
        (self.0 >> (16 * suit) & SUIT) as usize
    }

    /// The ranks of which there is at least one card, at least two, at least three, and four.
    #[inline(always)]
    pub(crate) const fn at_least(self) -> [usize; 4] {
        // Clubs are set against hearts and diamonds against spades, and then the two results.
        let (low, high) = (self.0 as u32, (self.0 >> 32) as u32);
        let (one, both) = (low | high, low & high);
        let (other_one, other_both) = (one >> 16, both >> 16);
        [
            (one | other_one) as usize & SUIT as usize,
            (both | other_both | one & other_one) as usize & SUIT as usize,
            (both & other_one | one & other_both) as usize,
            (both & other_both) as usize,
        ]
    }

    /// The cards of this rank and above.
    pub(crate) const fn from_rank_up(rank: u8) -> Self {
        Self((SUIT >> rank << rank) * DEUCES)
    }
}

impl From<Card> for CardSet {
    #[inline(always)]
    fn from(card: Card) -> Self {
        Self(*BITS.get(card))
    }
}

macro_rules! operators {
    ($($op:ident $method:ident, $assign:ident $assign_method:ident: |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl<T: Into<CardSet>> ops::$op<T> for CardSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<CardSet>> ops::$assign<T> for CardSet {
            #[inline(always)]
            fn $assign_method(&mut self, other: T) {
                *self = ops::$op::$method(*self, other);
            }
        }
    )*};
}

operators! {
    BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b;
    BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b;
    BitXor bitxor, BitXorAssign bitxor_assign: |a, b| a ^ b;
    Sub sub, SubAssign sub_assign: |a, b| a & !b;
}

impl ops::Not for CardSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | card)
    }
}

impl<'a> FromIterator<&'a Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = &'a Card>>(cards: I) -> Self {
        cards.into_iter().copied().collect()
    }
}

impl Extend<Card> for CardSet {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        *self |= Self::from_iter(cards);
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = CardSetIter;

    #[inline]
    fn into_iter(self) -> CardSetIter {
        self.iter()
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = InlineText::<{ 3 * 52 }>::EMPTY;
        for card in Card::ALL.into_iter().rev().filter(|&card| self.contains(card)) {
            write!(text, "{card} ")?;
        }
        f.pad(text.as_str().trim_end())
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The cards of a [`CardSet`], from the lowest bit up.
///
/// ```
/// assert_eq!(primehand::CardSet::ALL.iter().len(), 52);
/// ```
#[derive(Clone, Debug)]
pub struct CardSetIter(u64);

impl Iterator for CardSetIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let bit = self.0.trailing_zeros() as u8;
        self.0 &= self.0.checked_sub(1)?;
        Some(Card::clamped(bit % 16 * 4 + bit / 16))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for CardSetIter {}
impl FusedIterator for CardSetIter {}
