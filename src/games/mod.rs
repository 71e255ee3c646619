//! The games: which cards play in each, who wins, and who gets which chips.
//!
//! ```
//! use primehand::games::{Game, Showdown};
//! use primehand::parse_hand;
//!
//! let outcome = Showdown::new(Game::HOLDEM)
//!     .board(&parse_hand::<5>("Ad 9c 7h 4s 2d")?)
//!     .player(&parse_hand::<2>("As Qh")?)
//!     .player(&parse_hand::<2>("Ac Jd")?)
//!     .settle()?;
//! assert_eq!((outcome.winners, &*outcome.reason), (vec![0], "kicker: queen over jack"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
pub(crate) mod betting;
mod choice;
pub(crate) mod contest;
mod error;
mod evaluate;
mod evaluation;
mod game;
mod outcome;
mod reason;
mod rules;
pub(crate) mod scoring;
pub(crate) mod seen;
mod showdown;
pub(crate) mod strength_walk;
pub(crate) mod tables;
pub(crate) mod variant;
mod variants;
pub(crate) mod wild;
#[cfg(feature = "request")]
pub(crate) mod wild_tables;

pub use error::{GameError, Place};
pub use evaluation::{Evaluation, Played};
pub use outcome::{Outcome, Pot, Seat};
pub use rules::Rules;
pub use showdown::Showdown;
pub use tables::{
    CardIndex, Dealer, DealerBuilder, Layout, MISSING, Settlements, Showdowns, TableError,
};
pub use variant::RangeKind;
pub use variants::Game;

pub use crate::hand_file::{HandFile, HandFileError, HandLine};
pub use crate::pots::MOST_PLAYERS;
