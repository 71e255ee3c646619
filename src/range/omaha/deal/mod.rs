//! Deals hands from ranges, for equity.

mod cores;
mod dealer;
mod draw;
mod feasibility;

pub use dealer::Dealer;
pub use draw::Draw;
pub use feasibility::{NoDeal, check_feasible};
