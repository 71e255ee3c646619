//! Cards, sets and decks of them, and reading them from text.

mod card;
mod card_or_joker;
mod combo;
mod deck;
mod inline_text;
mod parse;
mod parse_error;
mod rank_suit;
mod scanner;
mod set;
#[cfg(feature = "std-base")]
pub(crate) mod shuffle;
mod spellings;
pub(crate) mod titles;

pub use card::{Card, MISSING};
pub(crate) use card::{PerCard, per_card};
pub use card_or_joker::CardOrJoker;
pub use combo::Combo;
#[cfg(feature = "std-base")]
pub(crate) use combo::combo_index;
pub use deck::Deck;
pub(crate) use inline_text::InlineText;
#[cfg(feature = "std-base")]
pub(crate) use parse::is_hand_with_joker;
pub use parse::{parse_cards, parse_hand};
pub(crate) use parse_error::JOKER_RULE;
pub use parse_error::ParseCardError;
pub use rank_suit::{Rank, Suit};
pub(crate) use scanner::Scanner;
pub use set::{CardSet, CardSetIter};
