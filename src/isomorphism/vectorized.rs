//! Plain loops, compiled for the best instruction set that the CPU has.

use crate::eval::batch::vector::Simd;
use crate::eval::batch::{Job, Kernel};

struct Plain<F>(F);

impl<T, F: FnOnce() -> T> Job for Plain<F> {
    type Output = T;

    fn scalar(self) -> T {
        self.0()
    }

    #[inline(always)]
    fn vector<S: Simd>(self, _: S) -> T {
        self.0()
    }
}

/// The closure must be `#[inline(always)]`, with all that it calls. Every kernel does the same
/// arithmetic in the same order, so the result does not depend on the CPU.
#[inline(always)]
pub fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    Kernel::best().run(Plain(work))
}
