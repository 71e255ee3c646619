//! What a hand is worth: the rankings, a rank under each, and the words for it.

#[cfg(feature = "std-base")]
mod any;
mod badugi;
mod category;
#[cfg_attr(not(feature = "std-base"), allow(dead_code, reason = "only games rank short hands"))]
pub(crate) mod order;
mod ranked;
mod ranking;
mod three_card;
mod wild;
pub(crate) mod words;

#[cfg(feature = "std-base")]
pub use any::AnyRanking;
pub use badugi::BadugiRank;
pub use category::Category;
pub use ranked::{HandRank, Ranked};
pub use ranking::{
    AceToFive, BackStraight, DeuceToSeven, Ranking, ShortDeck, Standard, TripsBeatStraight,
};
pub use three_card::ThreeCardRank;
pub use wild::{WildCategory, WildRank};
