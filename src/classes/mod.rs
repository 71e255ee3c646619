//! Made hands and draws: what players call two hole cards on a board, in hold'em and short deck.
//!
//! ```
//! use primehand::classes::{Draw, MadeHand, classify};
//! use primehand::parse_hand;
//!
//! let class = classify(parse_hand("Ah Kh")?, &parse_hand::<3>("Qh 7h 2c")?)?;
//! assert_eq!(class.made(), MadeHand::AceHigh);
//! assert!(class.has(Draw::Flush));
//! assert_eq!(class.to_string(), "ace high, flush draw, overcards");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`MadeHand`] and [`Draw`] have the definitions. A [`Classifier`] has the other rankings, whole
//! tables and outs. Nothing here needs `std` or allocates.

mod class;
mod classifier;
mod draws;
mod error;
mod holdem_ranking;
mod made;
mod names;
mod outs;
mod rows;
mod set;

pub use class::HandClass;
pub use classifier::{Classifier, classify};
pub use error::ClassError;
pub(crate) use holdem_ranking::{HoldemRanking, for_ranking};
pub use names::{Draw, MadeHand, ParseClassError};
pub use outs::ClassOuts;
#[cfg(feature = "std-base")]
pub(crate) use rows::read_row;
pub use set::ClassSet;
