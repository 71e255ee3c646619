//! The table evaluators. `docs/how-it-works.md` explains them.

pub(crate) mod any_size;
mod badugi;
pub mod batch;
mod checked;
mod error;
mod five;
mod hand;
pub mod key;
#[cfg(feature = "omaha")]
pub mod omaha;
mod set;
mod seven;
pub(crate) mod subsets;
mod three_card;

pub use any_size::eval_any_size;
#[cfg(feature = "std-base")]
pub(crate) use checked::arrange;
pub use checked::{best_five, evaluate};
pub use error::EvalError;
pub use five::eval5;
pub use hand::Hand;
pub use set::eval_set;
pub(crate) use seven::SumKey;
pub use seven::{eval6, eval7};
