//! Hands in words.

use super::Category::*;
use super::order::{Ace, Order, Shape};
use crate::cards::{InlineText, Rank};
use core::fmt;

/// The longest description is a little under this many bytes.
pub const LONGEST: usize = 64;

/// A hand, said in full: "two pair, kings and fours, ace kicker".
pub struct Words<'a> {
    pub shape: Shape,
    pub order: &'a Order,
}

impl Words<'_> {
    pub fn pad(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        InlineText::<LONGEST>::pad(f, format_args!("{self}"))
    }
}

impl fmt::Display for Words<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (category, ranks) = (self.shape.category, self.shape.ranks());
        let top = Plural(ranks[0]);
        let kickers = match category {
            RoyalFlush => return write!(f, "{category}"),
            _ if self.shape.is_wheel() && self.order.ace == Ace::BackStraight => {
                return write!(f, "{category}, ace to five (back straight)");
            }
            Straight | StraightFlush => return write!(f, "{category}, {} high", name(ranks[0])),
            HighCard if self.order.low_wins => return write!(f, "{} low", Run(ranks)),
            HighCard | Flush => return write!(f, "{category}, {}", Run(ranks)),
            FullHouse => return write!(f, "{category}, {top} full of {}", Plural(ranks[3])),
            OnePair => &ranks[2..],
            ThreeOfAKind => &ranks[3..],
            TwoPair | FourOfAKind => &ranks[4..],
        };
        write!(f, "{category}, {top}")?;
        if category == TwoPair {
            write!(f, " and {}", Plural(ranks[2]))?;
        }
        match kickers.len() {
            0 => Ok(()),
            1 => write!(f, ", {} kicker", Run(kickers)),
            _ => write!(f, ", {} kickers", Run(kickers)),
        }
    }
}

pub fn name(rank: u8) -> &'static str {
    Rank::ALL[usize::from(rank)].name()
}

/// Several cards of one rank: "sixes".
pub struct Plural(pub u8);

impl fmt::Display for Plural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = name(self.0);
        write!(f, "{name}{}", if name.ends_with('x') { "es" } else { "s" })
    }
}

/// A low, by its highest card: "seven low".
#[cfg(feature = "std-base")]
pub struct Low(pub u8);

#[cfg(feature = "std-base")]
impl fmt::Display for Low {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} low", name(self.0))
    }
}

/// Ranks one after another: "ace-ten-eight".
pub struct Run<'a>(pub &'a [u8]);

impl fmt::Display for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, &rank) in self.0.iter().enumerate() {
            write!(f, "{}{}", if place == 0 { "" } else { "-" }, name(rank))?;
        }
        Ok(())
    }
}
