//! Monte Carlo: random deals, in numbered shards whose tallies merge.

mod alias;
mod dealer;
mod shards;
mod tally;
mod trials;

pub use shards::Shards;
pub use tally::Tally;
