//! Who wins and who gets which chips, from ranks and bets: for engines that play a hand at a time.
//!
//! Nothing here allocates. `docs/pots.md` states the rules, and every other way to settle a table
//! pays through the same code.
//!
//! ```
//! use primehand::{HandRank, pots::Pots};
//!
//! // The short stack has the best hand, and the third player has folded.
//! let ranks = [Some(HandRank::MAX), Some(HandRank::MIN), None];
//! let settlement = Pots::new(&[50, 100, 100]).settle(&ranks)?;
//! assert_eq!(settlement.payouts(), [150, 100, 0]);
//! # Ok::<(), primehand::pots::PotError>(())
//! ```

mod chips;
mod division;
mod error;
mod odd_chips;
mod one_table;
mod player_set;
pub(crate) mod rule;
mod stakes;
mod strength;

pub use error::PotError;
pub use one_table::{Pots, Settlement};
pub use player_set::PlayerSet;
pub use strength::Strength;
#[cfg(feature = "std-base")]
pub(crate) use {
    chips::Chips,
    division::{Division, PotSize},
};

/// The most players at a table.
///
/// ```
/// assert_eq!(primehand::pots::MOST_PLAYERS, 10);
/// ```
pub const MOST_PLAYERS: usize = 10;

/// The most boards at a table: a hand can be run four times.
pub const MOST_BOARDS: usize = 4;
