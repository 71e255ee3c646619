//! Every combo on one board at once, for solvers and bots, in hold'em and short deck.
//!
//! A [`River`] is prepared once for a board, and then asked about any weights of the opponent's.
//! Arrays have an entry for each [`Combo`](crate::Combo), in order of index.

mod error;
mod levels;
mod prepared;
mod vectorized;
mod walk;
mod weights;

pub use error::RiverError;
pub use prepared::River;
pub use weights::Weight;
