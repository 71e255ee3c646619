//! A hand's rank in three-card poker.

use super::Category;
use super::order::{Shape, THREE_CARD};
use super::words::Words;
use crate::tables::THREE_CARD_SHAPES;
use core::fmt;

/// A hand's rank in three-card poker, where three of a kind beats a straight, and a straight beats
/// a flush. The greater rank wins. There are 741 classes.
///
/// ```
/// use primehand::{parse_hand, rankings::ThreeCardRank};
///
/// let flush = ThreeCardRank::eval3(&parse_hand("As Ks Js")?);
/// assert!(flush < ThreeCardRank::eval3(&parse_hand("2c 3d 4h")?));
/// assert_eq!(flush.to_string(), "flush, ace-king-jack");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThreeCardRank(u16);

impl ThreeCardRank {
    pub(super) const CLASSES: u16 = (THREE_CARD_SHAPES.len() / 3) as u16;

    /// Wraps a strength that came from the table.
    #[inline]
    pub(crate) const fn new(strength: u16) -> Self {
        Self(strength)
    }

    /// The rank with this [`class`](Self::class), if there is one.
    ///
    /// ```
    /// # use primehand::rankings::ThreeCardRank;
    /// assert_eq!(ThreeCardRank::from_class(1).unwrap().to_string(), "straight flush, ace high");
    /// ```
    pub const fn from_class(class: u16) -> Option<Self> {
        match class {
            1..=Self::CLASSES => Some(Self(Self::CLASSES + 1 - class)),
            _ => None,
        }
    }

    /// From 1 for A-K-Q of one suit to 741 for 5-3-2.
    pub const fn class(self) -> u16 {
        Self::CLASSES + 1 - self.0
    }

    /// The number that grows with the hand: 742 − class.
    #[inline]
    pub const fn strength(self) -> u16 {
        self.0
    }

    /// The kind of hand. A-K-Q of one suit is a straight flush: there is no royal flush.
    #[inline]
    pub const fn category(self) -> Category {
        self.shape().category
    }

    #[inline]
    pub(crate) const fn shape(self) -> Shape {
        Shape::unpack(THREE_CARD_SHAPES.as_chunks().0[self.0 as usize - 1], THREE_CARD.cards)
    }
}

impl fmt::Display for ThreeCardRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Words { shape: self.shape(), order: &THREE_CARD }.pad(f)
    }
}

impl fmt::Debug for ThreeCardRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "class {} ({self})", self.class())
    }
}
