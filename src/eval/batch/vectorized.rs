//! Plain loops, compiled for a kernel's CPU, where the compiler makes vector code of them.

use super::vector::Simd;
use super::{Job, Kernel};

struct Loops<F>(F);

impl<T, F: FnOnce() -> T> Job for Loops<F> {
    type Output = T;

    #[inline(always)]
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
pub fn vectorized_for<T>(kernel: Kernel, work: impl FnOnce() -> T) -> T {
    kernel.run(Loops(work))
}

/// The same, for the best kernel.
#[inline(always)]
pub fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    vectorized_for(Kernel::best(), work)
}
