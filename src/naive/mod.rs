//! Evaluators with no tables: the rules as one would write them by hand.
//!
//! They give the same ranks as the fast ones, and are here to be read, tested against and
//! benchmarked against.

mod five;
mod numbering;
mod seven;

pub use five::eval5;
pub use seven::{eval6, eval7};
