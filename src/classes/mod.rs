//! Made hands and draws.

#[cfg(feature = "std-base")]
mod holdem_ranking;

#[cfg(feature = "std-base")]
pub(crate) use holdem_ranking::{HoldemRanking, for_ranking};
