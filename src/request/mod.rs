//! The one door for front ends.
pub use crate::rank::AnyRanking;
