//! Many tables at once: dealt, checked, ranked and paid in blocks of 64.
//!
//! Callers' arrays have a row for each table. A block turns them into a column for each card, so
//! that one instruction serves many tables, and turns the results back.

mod block;
mod bound;
mod builder;
mod check;
mod chip_rows;
mod dealer;
mod error;
mod generators;
mod irregular;
mod layout;
mod pack;
mod partial;
mod payouts;
mod rank;
mod rows;
mod seats;
mod settlements;
mod showdowns;

pub use crate::cards::MISSING;
pub use builder::DealerBuilder;
pub(crate) use chip_rows::{ChipRows, chip_rows};
pub use dealer::Dealer;
pub use error::TableError;
pub use layout::Layout;
#[cfg(feature = "request")]
pub(super) use layout::check_length;
pub(crate) use pack::Pack;
pub(crate) use rank::BlockStrengths;
pub use rows::CardIndex;
pub use settlements::Settlements;
pub use showdowns::Showdowns;

use crate::eval::batch::vector::Simd;
use crate::eval::batch::{Job, Kernel};

/// Starts to bring a block's chips into the cache, while its hands are ranked.
fn prefetch(kernel: Kernel, chips: &[u64]) {
    struct Prefetch<'a>(&'a [u64]);

    impl Job for Prefetch<'_> {
        type Output = ();

        fn scalar(self) {}

        #[inline(always)]
        fn vector<S: Simd>(self, simd: S) {
            self.0.iter().step_by(8).for_each(|line| simd.prefetch(line));
        }
    }
    kernel.run(Prefetch(chips));
}
