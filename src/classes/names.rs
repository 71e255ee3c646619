//! The classes, and their names.

use crate::cards::InlineText;
use core::fmt::{self, Write};
use core::str::FromStr;

macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($(#[$meaning:meta])* $variant:ident $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(u8)]
        pub enum $kind {
            $($(#[$meaning])* $variant,)*
        }

        impl $kind {
            /// All of them. `class as usize` is the place in this list.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub(super) const NAMES: &[&str] = &[$($name),*];

            /// The name in lower case. `parse` reads it in any case, with hyphens, underscores or
            /// nothing between the words.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $kind {
            type Err = ParseClassError;

            fn from_str(text: &str) -> Result<Self, ParseClassError> {
                place_of(text, &[Self::NAMES]).map(|place| Self::ALL[place])
            }
        }
    };
}

named! {
    /// What a hand has made. It has one class: the first here that applies.
    ///
    /// ```
    /// use primehand::classes::MadeHand;
    ///
    /// assert_eq!("top-pair".parse(), Ok(MadeHand::TopPair));
    /// ```
    MadeHand {
        /// A straight or better that the hole cards do not improve, or four of a kind on the board.
        BoardPlays "board plays",
        /// A straight flush, royal or not.
        StraightFlush "straight flush",
        /// Four of a kind.
        FourOfAKind "four of a kind",
        /// A full house.
        FullHouse "full house",
        /// A flush.
        Flush "flush",
        /// A straight.
        Straight "straight",
        /// Three of a kind with both hole cards.
        Set "set",
        /// Three of a kind with one hole card.
        Trips "trips",
        /// Each hole card pairs the board, and both pairs play.
        TwoPair "two pair",
        /// A pocket pair above the whole board.
        Overpair "overpair",
        /// A hole card pairs the board's highest rank.
        TopPair "top pair",
        /// A pocket pair with just one of the board's ranks above it.
        PocketPairBelowTop "pocket pair below top",
        /// A hole card pairs the board's second-highest rank.
        MiddlePair "middle pair",
        /// Any other pocket pair, or pair with the board.
        WeakPair "weak pair",
        /// An ace in the hole.
        AceHigh "ace high",
        /// Anything else. A pair that lies on the board counts for nothing.
        NoMadeHand "no made hand",
    }
}

named! {
    /// What a hand draws to, on the flop or the turn. It may have several draws.
    ///
    /// ```
    /// assert_eq!(primehand::classes::Draw::BackdoorFlush.name(), "backdoor flush draw");
    /// ```
    Draw {
        /// Exactly four cards of a hole card's suit.
        Flush "flush draw",
        /// Exactly three cards of a hole card's suit, on the flop.
        BackdoorFlush "backdoor flush draw",
        /// The hand is below a straight, and two or more ranks would give it a straight higher than
        /// any that the board alone would then hold. A double gutshot counts.
        OpenEnded "open-ended",
        /// The same with exactly one rank.
        Gutshot "gutshot",
        /// Ace high or no made hand, with both hole cards above the board.
        Overcards "overcards",
    }
}

type Lists = &'static [&'static [&'static str]];

/// A name's place in the lists, laid end to end.
pub(super) fn place_of(text: &str, known: Lists) -> Result<usize, ParseClassError> {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let letters = text.trim().chars().filter(|letter| !matches!(letter, ' ' | '-' | '_'));
        letters.map(|letter| letter.to_ascii_lowercase())
    }
    let place = known.iter().copied().flatten().position(|name| letters(name).eq(letters(text)));
    place.ok_or_else(|| {
        let mut name = InlineText::EMPTY;
        let is_cut = text.trim().chars().try_for_each(|letter| name.write_char(letter)).is_err();
        ParseClassError { name, is_cut, known }
    })
}

/// A name that is no class's. The message lists those that are.
///
/// ```
/// let error = "wrap".parse::<primehand::classes::Draw>().unwrap_err();
/// assert!(error.to_string().starts_with("there is no class \"wrap\"; choose from flush draw, "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseClassError {
    name: InlineText<40>,
    is_cut: bool,
    known: Lists,
}

impl fmt::Display for ParseClassError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cut = if self.is_cut { "…" } else { "" };
        write!(f, "there is no class {:?}{cut}; choose from ", self.name.as_str())?;
        write_list(f, self.known.iter().copied().flatten().copied())
    }
}

impl core::error::Error for ParseClassError {}

pub(super) fn write_list<'a>(
    out: &mut impl Write,
    names: impl Iterator<Item = &'a str>,
) -> fmt::Result {
    let mut names = names.enumerate();
    names.try_for_each(|(place, name)| write!(out, "{}{name}", if place == 0 { "" } else { ", " }))
}
