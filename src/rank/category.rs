//! The ten kinds of poker hand. Compiled into both `build.rs` and the library.

use core::fmt;

/// The kind of a five-card hand.
///
/// It is deliberately not `Ord`: short deck puts a flush above a full house, and the low games turn
/// the whole list round. Compare ranks instead.
///
/// ```
/// use primehand::{Category, eval5, parse_hand};
///
/// assert_eq!(eval5(&parse_hand("Kc Kd 4h 4s Ac")?).category(), Category::TwoPair);
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// None of the others.
    HighCard,
    /// Two cards of one rank.
    OnePair,
    /// Two cards of one rank and two of another.
    TwoPair,
    /// Three cards of one rank.
    ThreeOfAKind,
    /// Five ranks in a row.
    Straight,
    /// Five cards of one suit.
    Flush,
    /// Three cards of one rank and two of another.
    FullHouse,
    /// Four cards of one rank.
    FourOfAKind,
    /// A straight in one suit, other than the highest.
    StraightFlush,
    /// Ten to ace in one suit.
    RoyalFlush,
}

impl Category {
    /// Every category, from high card to royal flush. `category as usize` is the place in this list.
    ///
    /// ```
    /// # use primehand::Category;
    /// assert_eq!(Category::ALL[Category::Flush as usize], Category::Flush);
    /// ```
    pub const ALL: [Self; 10] = [
        Self::HighCard,
        Self::OnePair,
        Self::TwoPair,
        Self::ThreeOfAKind,
        Self::Straight,
        Self::Flush,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::StraightFlush,
        Self::RoyalFlush,
    ];

    /// The name in lower case, as `Display` and the command line's JSON give it.
    ///
    /// ```
    /// assert_eq!(primehand::Category::FullHouse.name(), "full house");
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Self::HighCard => "high card",
            Self::OnePair => "one pair",
            Self::TwoPair => "two pair",
            Self::ThreeOfAKind => "three of a kind",
            Self::Straight => "straight",
            Self::Flush => "flush",
            Self::FullHouse => "full house",
            Self::FourOfAKind => "four of a kind",
            Self::StraightFlush => "straight flush",
            Self::RoyalFlush => "royal flush",
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
