//! Wild cards: whole ranks, single cards, up to two jokers, and the bug.
//!
//! ```
//! use primehand::{parse_hand, wild::Wilds};
//!
//! let rank = Wilds::DEUCES.eval(&parse_hand::<7>("9s 9h 2c 9d 2h Ks 4c")?);
//! assert_eq!(rank.to_string(), "five of a kind, nines");
//! # Ok::<(), primehand::ParseCardError>(())
//! ```
//!
//! [`Wilds`] says which cards are wild, and ranks five to seven cards under the standard ranking.
//!
//! - A wild card plays as whatever makes the best hand. It may repeat a card that is held, except
//!   in a flush, where it is the highest rank missing.
//! - Five of a kind beats a royal flush. A hand made with wild cards ties with the same hand made
//!   without.
//! - The *bug* is a joker that is an ace, or any card that completes a straight, a flush or a
//!   straight flush.

mod batch;
mod checked;
mod error;
mod eval;
mod list;
mod wilds;

pub use crate::cards::CardOrJoker;
pub use crate::rank::{WildCategory, WildRank};
pub use checked::PlayedCard;
pub use error::{WildError, WildRowError};
pub use list::ParseWildsError;
pub use wilds::Wilds;

use crate::cards::{ParseCardError, Scanner};

/// As [`primehand::parse_cards`](crate::parse_cards), and a joker is `Jk`, `Joker` or `🃏`. Repeats
/// and a third joker are let through, for [`Wilds::evaluate`] to refuse.
///
/// ```
/// use primehand::wild::{CardOrJoker, parse_cards};
///
/// let cards: Vec<CardOrJoker> = parse_cards("As 🃏 KdJk").collect::<Result<_, _>>()?;
/// assert_eq!(format!("{cards:?}"), "[As, Jk, Kd, Jk]");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
pub fn parse_cards(text: &str) -> impl Iterator<Item = Result<CardOrJoker, ParseCardError>> {
    Scanner::new(text.chars()).with_jokers(true).map(|found| found.map(|(card, _)| card))
}
