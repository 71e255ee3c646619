//! Each player's expected share of the pot, exactly or by sampling, and their outs.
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

mod dealable;
mod error;
mod exact;
mod ledger;
mod outs;
mod player;
mod query;
mod report;
mod sampled;
mod spot;

pub use error::EquityError;
pub use outs::{Out, Outs, PlayerOuts, outs};
pub use player::Player;
pub use query::{Method, Query};
pub use report::{ComboEquity, PlayerEquity, Report};
pub use sampled::{Shards, Tally};
