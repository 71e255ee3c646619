//! What a hand with wild cards is worth.

use super::words::{LONGEST, Plural};
use super::{Category, HandRank};
use crate::cards::InlineText;
use core::fmt;

/// The strength of five deuces, which is next above a royal flush.
const FIVE_DEUCES: u16 = HandRank::MAX.strength() + 1;
const CLASSES: u16 = FIVE_DEUCES + 12;

/// A hand's rank where cards are wild, in two bytes. **Greater is stronger.**
///
/// The strengths 1 to 7462 are those of a [`HandRank`], and 7463 to 7475 are five of a kind. Classes
/// count from five aces, so a royal flush is class 14 here.
///
/// ```
/// use primehand::{HandRank, wild::WildRank};
///
/// assert!(WildRank::MAX > WildRank::from(HandRank::MAX));
/// assert_eq!(WildRank::MAX.to_string(), "five of a kind, aces");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct WildRank(u16);

/// The kind of a hand where cards are wild.
///
/// ```
/// use primehand::{Category, wild::{WildCategory, WildRank}};
///
/// assert_eq!(WildRank::MIN.category(), WildCategory::Standard(Category::HighCard));
/// assert_eq!(WildRank::MAX.category().name(), "five of a kind");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WildCategory {
    /// One that needs no wild card, though it may have some.
    Standard(Category),
    /// Five cards of one rank.
    FiveOfAKind,
}

impl WildRank {
    /// The rank that loses to every other.
    pub const MIN: Self = Self(1);

    /// Five aces.
    pub const MAX: Self = Self(CLASSES);

    /// Wraps a strength that the ranking has.
    #[inline(always)]
    pub(crate) const fn new(strength: u16) -> Self {
        Self(strength)
    }

    /// Five of this rank, from 0 for deuces.
    #[inline(always)]
    pub(crate) const fn five_of_a_kind(rank: u8) -> Self {
        Self(FIVE_DEUCES + rank as u16)
    }

    /// The rank with this [`class`](Self::class), if there is one.
    #[inline]
    pub const fn from_class(class: u16) -> Option<Self> {
        if class >= 1 && class <= CLASSES { Some(Self(CLASSES + 1 - class)) } else { None }
    }

    /// 1 for five aces, down to 7475.
    #[inline]
    pub const fn class(self) -> u16 {
        CLASSES + 1 - self.0
    }

    /// The number that grows with the hand, from 1 to 7475.
    #[inline(always)]
    pub const fn strength(self) -> u16 {
        self.0
    }

    /// The same hand's rank where nothing is wild, unless it is five of a kind.
    #[inline]
    pub const fn standard(self) -> Option<HandRank> {
        if self.0 < FIVE_DEUCES { Some(HandRank::new(self.0)) } else { None }
    }

    /// The kind of hand.
    #[inline]
    pub const fn category(self) -> WildCategory {
        match self.standard() {
            Some(rank) => WildCategory::Standard(rank.category()),
            None => WildCategory::FiveOfAKind,
        }
    }

    /// The ranks that the five cards play as, the most significant first.
    pub(crate) fn ranks(self) -> [u8; 5] {
        match self.standard() {
            Some(rank) => core::array::from_fn(|place| rank.shape().ranks()[place]),
            None => [(self.0 - FIVE_DEUCES) as u8; 5],
        }
    }
}

impl From<HandRank> for WildRank {
    #[inline(always)]
    fn from(rank: HandRank) -> Self {
        Self(rank.strength())
    }
}

/// The hand in words. No two ranks have the same.
impl fmt::Display for WildRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(rank) = self.standard() {
            return rank.fmt(f);
        }
        let (category, rank) = (self.category(), Plural(self.ranks()[0]));
        InlineText::<LONGEST>::pad(f, format_args!("{category}, {rank}"))
    }
}

impl fmt::Debug for WildRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "wild class {} ({self})", self.class())
    }
}

impl WildCategory {
    /// The name in lower case, as `Display` and the command line's JSON give it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard(category) => category.name(),
            Self::FiveOfAKind => "five of a kind",
        }
    }
}

impl fmt::Display for WildCategory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
