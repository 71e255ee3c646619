//! Weighted sets of two-card hands, in the notation of PokerStove, Equilab and the solvers.
//!
//! `docs/notation.md` lists the tokens.
//!
//! ```
//! let range: primehand::range::Range = "AA, KK, QQ, AKs, AKo:0.5".parse()?;
//! assert_eq!((range.len(), &*range.to_string()), (34, "QQ+,AKs,AKo:0.5"));
//! # Ok::<(), primehand::range::RangeError>(())
//! ```

mod algebra;
mod breakdown;
mod error;
mod file;
#[cfg(feature = "omaha")]
pub mod omaha;
mod order;
mod parse;
mod percentiles;
mod print;
mod quote;
mod size_label;
mod split;
mod starting_hand;
mod token;
mod weights;

use crate::cards::combo_index;
pub use breakdown::{Breakdown, BreakdownError, Count};
pub use error::RangeError;
pub use file::read_text;
pub use starting_hand::StartingHand;
pub use weights::Range;
