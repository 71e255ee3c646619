//! A hand's rank under one ranking.

use super::order::Shape;
use super::words::Words;
use super::{Category, Ranking, Standard};
use core::fmt;
use core::marker::PhantomData;

/// A hand's rank under the standard ranking, in two bytes. **Greater is stronger.**
///
/// ```
/// use primehand::{HandRank, eval5, parse_hand};
///
/// let rank = eval5(&parse_hand("Kc Kd 4h 4s Ac")?);
/// assert!(HandRank::MIN < rank && rank < HandRank::MAX);
/// assert_eq!(rank.to_string(), "two pair, kings and fours, ace kicker");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
pub type HandRank = Ranked<Standard>;

/// A hand's rank under the ranking `R`, in two bytes. The greater rank wins, in low games too.
///
/// ```
/// use primehand::{parse_hand, rankings::{AceToFive, Ranked}};
///
/// let razz = |text| parse_hand(text).map(|cards| Ranked::<AceToFive>::eval5(&cards));
/// assert!(razz("Ac Ad 4h 3s 2c")? > razz("Kc Kd 4h 3s 2c")?);
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
///
/// Ranks of different rankings do not compare:
///
/// ```compile_fail
/// use primehand::{HandRank, rankings::{Ranked, ShortDeck}};
///
/// let _ = HandRank::MAX > Ranked::<ShortDeck>::MIN;
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Ranked<R>(u16, PhantomData<R>);

impl<R: Ranking> Ranked<R> {
    /// The rank that loses to every other.
    ///
    /// ```
    /// assert_eq!(primehand::HandRank::MIN.class(), 7462);
    /// ```
    pub const MIN: Self = Self::new(1);

    /// The rank that beats every other.
    ///
    /// ```
    /// assert_eq!(primehand::HandRank::MAX.to_string(), "royal flush");
    /// ```
    pub const MAX: Self = Self::new(R::CLASSES);

    /// Wraps a strength from one of the ranking's tables.
    #[inline(always)]
    pub(crate) const fn new(strength: u16) -> Self {
        Self(strength, PhantomData)
    }

    /// The rank with this [`class`](Self::class), if there is one.
    ///
    /// ```
    /// # use primehand::HandRank;
    /// assert_eq!(HandRank::from_class(1), Some(HandRank::MAX));
    /// assert_eq!(HandRank::from_class(0), None);
    /// ```
    #[inline]
    pub const fn from_class(class: u16) -> Option<Self> {
        if class >= 1 && class <= R::CLASSES {
            Some(Self::new(R::CLASSES + 1 - class))
        } else {
            None
        }
    }

    /// The customary number: 1 for the best hand, down to 7462 (in the standard ranking).
    ///
    /// ```
    /// assert_eq!(primehand::HandRank::MAX.class(), 1);
    /// ```
    #[inline]
    pub const fn class(self) -> u16 {
        R::CLASSES + 1 - self.0
    }

    /// The number that grows with the hand: 1 for the worst. In the standard ranking, 7463 − class.
    ///
    /// ```
    /// assert_eq!(primehand::HandRank::MAX.strength(), 7462);
    /// ```
    #[inline(always)]
    pub const fn strength(self) -> u16 {
        self.0
    }

    /// The kind of hand.
    ///
    /// ```
    /// # use primehand::{Category, HandRank};
    /// assert_eq!(HandRank::MIN.category(), Category::HighCard);
    /// ```
    #[inline]
    pub const fn category(self) -> Category {
        self.shape().category
    }

    #[inline]
    pub(crate) const fn shape(self) -> Shape {
        Shape::unpack(R::SHAPES.as_chunks().0[self.0 as usize - 1], R::ORDER.cards)
    }
}

/// The hand in words. No two ranks of one ranking have the same.
impl<R: Ranking> fmt::Display for Ranked<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Words { shape: self.shape(), order: &R::ORDER }.pad(f)
    }
}

impl<R: Ranking> fmt::Debug for Ranked<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "class {} ({self})", self.class())
    }
}
