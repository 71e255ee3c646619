//! Each player's expected share of the pot or of the chips, exactly or by sampling, and their outs.
//!
//! `docs/equity.md` explains the methods.
//!
//! ```
//! use primehand::equity::Query;
//!
//! let report = Query::new(["AcAs", "KhKd"]).run()?;
//! assert_eq!(format!("{:.4}%", 100.0 * report.players[0].equity), "81.2555%");
//! # Ok::<(), primehand::equity::EquityError>(())
//! ```

// A `Query` is checked and becomes a `Scenario`. `Steps` gives that to an engine of `exact`, or to
// `sampled`, as numbered jobs. Their `DealCounts` add up, and become the `Report`.

mod category_table;
mod counts;
mod deal_block;
mod deal_cost;
mod error;
mod exact;
mod expected_payouts;
mod feasibility;
mod lows;
mod many;
mod method;
#[cfg(feature = "omaha")]
mod omaha_players;
mod outs;
mod player;
mod player_cards;
mod prizes;
mod query;
mod recorder;
mod report;
mod sampled;
mod scenario;
mod steps;
mod vs_random;

pub use error::EquityError;
#[doc(hidden)]
pub use exact::work_out_preflop_table;
pub use expected_payouts::ExpectedPayouts;
pub use many::{AllIns, equity_many};
pub use method::{Estimate, Method};
pub use outs::{Out, Outs, PlayerOuts, outs};
pub use player::Player;
pub use query::Query;
pub use report::{ComboEquity, NextCard, PlayerEquity, Report};
pub use sampled::{Shards, Tally};
pub use steps::Steps;
pub use vs_random::{VsRandom, equity_vs_random};
