//! The 169 starting hands.

use super::order::ORDER;
use crate::cards::{Card, Rank};
use core::fmt;
use once_cell::sync::Lazy;
use std::string::{String, ToString};
use std::vec::Vec;

/// Two cards with their suits forgotten, but for whether they match: `AA`, `AKs` or `AKo`.
///
/// ```
/// use primehand::{parse_hand, range::StartingHand};
///
/// let hand = StartingHand::of(parse_hand("Ks As")?).unwrap();
/// assert_eq!((hand.to_string(), hand.description()), ("AKs".into(), "ace-king suited".into()));
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StartingHand {
    pub(super) high: usize,
    pub(super) low: usize,
    pub(super) suited: bool,
}

/// From the strongest.
pub(super) static BY_PLACE: Lazy<Vec<StartingHand>> = Lazy::new(|| {
    let mut hands: Vec<StartingHand> = StartingHand::all().collect();
    hands.sort_by_cached_key(|hand| {
        let name = hand.to_string();
        ORDER.split_whitespace().position(|listed| listed == name)
    });
    hands
});

impl StartingHand {
    /// The starting hand of two cards, unless they are the same card.
    ///
    /// ```
    /// # use primehand::{Card, range::StartingHand};
    /// assert_eq!(StartingHand::of([Card::ALL[0], Card::ALL[1]]).unwrap().to_string(), "22");
    /// ```
    pub fn of([a, b]: [Card; 2]) -> Option<Self> {
        let (high, low) = (a.max(b).rank_index(), a.min(b).rank_index());
        (a != b).then_some(Self { high, low, suited: a.suit() == b.suit() })
    }

    /// All 169, row by row of the usual grid: aces first, and suited hands right of the pairs.
    ///
    /// ```
    /// let grid: Vec<_> = primehand::range::StartingHand::all().map(|hand| hand.to_string()).collect();
    /// assert_eq!([&grid[0], &grid[1], &grid[13], &grid[168]], ["AA", "AKs", "AKo", "22"]);
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        (0..169).map(|cell| {
            let (row, column) = (12 - cell / 13, 12 - cell % 13);
            Self { high: row.max(column), low: row.min(column), suited: row > column }
        })
    }

    /// The place in [`all`](Self::all).
    pub(super) fn cell(self) -> usize {
        let (row, column) = if self.suited { (self.high, self.low) } else { (self.low, self.high) };
        13 * (12 - row) + 12 - column
    }

    /// The 6, 4 or 12 ways to be dealt it, each with its higher card first.
    ///
    /// ```
    /// assert_eq!(primehand::range::StartingHand::all().flat_map(|hand| hand.combos()).count(), 1326);
    /// ```
    pub fn combos(self) -> impl Iterator<Item = [Card; 2]> {
        let with_suits = move |suits: usize| {
            [Card::ALL[4 * self.high + suits / 4], Card::ALL[4 * self.low + suits % 4]]
        };
        (0..16)
            .rev()
            .map(with_suits)
            .filter(move |[a, b]| a > b && (a.suit() == b.suit()) == self.suited)
    }

    /// Its place from 1 (`AA`) to 169, by equity against three random hands.
    ///
    /// ```
    /// assert_eq!(primehand::range::StartingHand::all().next().unwrap().place(), 1);
    /// ```
    pub fn place(self) -> usize {
        1 + BY_PLACE.iter().take_while(|&&hand| hand != self).count()
    }

    /// The hand in words.
    ///
    /// ```
    /// assert_eq!(primehand::range::StartingHand::all().next().unwrap().description(), "pocket aces");
    /// ```
    pub fn description(self) -> String {
        let [high, low] = [self.high, self.low].map(|rank| Rank::ALL[rank].name());
        match self.suited {
            _ if high == low => {
                std::format!("pocket {}", crate::rank::words::Plural(self.high as u8))
            }
            true => std::format!("{high}-{low} suited"),
            false => std::format!("{high}-{low} offsuit"),
        }
    }
}

impl fmt::Display for StartingHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.high == self.low {
            ""
        } else if self.suited {
            "s"
        } else {
            "o"
        };
        f.pad(&std::format!("{}{}{suffix}", Rank::ALL[self.high], Rank::ALL[self.low]))
    }
}

impl fmt::Debug for StartingHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
