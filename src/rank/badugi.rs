//! A badugi hand's rank.

use super::words::{LONGEST, Run};
use crate::cards::InlineText;
use crate::tables::{BADUGI_BY_MASK, BADUGI_MASKS};
use core::fmt;

/// A badugi hand's rank: more cards win, then the lower top card, with the ace low. The greater
/// rank wins. There are 1,092 classes.
///
/// ```
/// use primehand::{parse_hand, rankings::BadugiRank};
///
/// let rank = BadugiRank::evaluate(&parse_hand::<4>("As 2d 3h 3c")?)?;
/// assert_eq!(rank.to_string(), "three cards, three-two-ace");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BadugiRank(u16);

impl BadugiRank {
    pub(super) const CLASSES: u16 = BADUGI_MASKS.entries().len() as u16;

    /// The names of the categories, by the number of cards that play.
    pub(crate) const CATEGORIES: [&str; 4] = ["one card", "two cards", "three cards", "four cards"];

    /// Wraps a strength that came from the table.
    #[inline]
    pub(crate) const fn new(strength: u16) -> Self {
        Self(strength)
    }

    /// The rank of one to four different ranks, given as a mask with the ace in bit 0.
    #[inline]
    pub(crate) const fn from_mask(mask: usize) -> Self {
        Self::new(BADUGI_BY_MASK.get(mask))
    }

    /// The rank with this [`class`](Self::class), if there is one.
    ///
    /// ```
    /// # use primehand::rankings::BadugiRank;
    /// assert_eq!(BadugiRank::from_class(1).unwrap().to_string(), "four cards, four-three-two-ace");
    /// ```
    pub const fn from_class(class: u16) -> Option<Self> {
        if class >= 1 && class <= Self::CLASSES {
            Some(Self(Self::CLASSES + 1 - class))
        } else {
            None
        }
    }

    /// From 1 for 4-3-2-A to 1092 for a lone king.
    ///
    /// ```
    /// # use primehand::rankings::BadugiRank;
    /// assert_eq!(BadugiRank::from_class(7).map(BadugiRank::class), Some(7));
    /// ```
    pub const fn class(self) -> u16 {
        Self::CLASSES + 1 - self.0
    }

    /// The number that grows with the hand: 1093 − class.
    ///
    /// ```
    /// # use primehand::rankings::BadugiRank;
    /// assert_eq!(BadugiRank::from_class(1).map(BadugiRank::strength), Some(1092));
    /// ```
    #[inline]
    pub const fn strength(self) -> u16 {
        self.0
    }

    /// How many cards play, 1 to 4.
    ///
    /// ```
    /// # use primehand::rankings::BadugiRank;
    /// assert_eq!(BadugiRank::from_class(1092).map(BadugiRank::size), Some(1));
    /// ```
    #[inline]
    pub const fn size(self) -> usize {
        self.mask().count_ones() as usize
    }

    #[inline]
    const fn mask(self) -> u16 {
        BADUGI_MASKS.get(self.0 as usize - 1)
    }

    /// The ranks that play, from the highest; only the first [`size`](Self::size) count.
    pub(crate) fn ranks(self) -> [u8; 4] {
        let mut bits = (0..13).rev().filter(|bit| self.mask() >> bit & 1 == 1);
        [(); 4].map(|()| bits.next().map_or(0, |bit| (bit + 12) % 13))
    }
}

impl fmt::Display for BadugiRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (category, ranks) = (Self::CATEGORIES[self.size() - 1], self.ranks());
        InlineText::<LONGEST>::pad(f, format_args!("{category}, {}", Run(&ranks[..self.size()])))
    }
}

impl fmt::Debug for BadugiRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "class {} ({self})", self.class())
    }
}
