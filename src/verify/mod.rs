//! Checks the evaluators on this machine: counts categories, and compares them with the known totals.
//!
//! ```
//! use primehand::{games::Game, verify::Verification};
//!
//! let verdict = Verification::new(Game::HOLDEM).cards(5).exhaustive().run()?;
//! assert!(verdict.passed);
//! assert_eq!(verdict.hands, 2_598_960);
//! # Ok::<(), primehand::verify::VerifyError>(())
//! ```

mod census;
mod verdict;
mod verification;

pub use verdict::{CategoryCount, Verdict};
pub use verification::{Verification, VerifyError};
