//! Monte Carlo: random deals, in numbered shards whose tallies merge.

mod alias;
mod range_dealer;
mod ranges;
mod sample;
mod shards;
mod tally;
mod trials;

pub use sample::Sample;
pub use shards::Shards;
pub use tally::Tally;
