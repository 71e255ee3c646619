//! What the long calls on whole arrays share: their builder methods, and the first error.

use super::Control;
use std::sync::{Mutex, PoisonError};

/// The builder methods that set a field `control: Control<'a>`.
macro_rules! steering {
    ($life:lifetime) => {
        /// Sets the number of threads, up to one a core. The default, 0, is every core. The results
        /// do not depend on it.
        pub fn threads(mut self, threads: usize) -> Self {
            self.control.threads = threads;
            self
        }

        /// Calls this now and then, on the caller's thread, with the fraction done.
        pub fn on_progress(mut self, progress: &$life (dyn Fn(f64) + Sync)) -> Self {
            self.control.progress = Some(progress);
            self
        }

        /// Stops the work, with an error, once this flag is set.
        pub fn cancel_on(mut self, flag: &$life core::sync::atomic::AtomicBool) -> Self {
            self.control.cancel = Some(flag);
            self
        }
    };
}
pub(crate) use steering;

/// As [`Control::fill`], for jobs that may fail. The error is that of the first chunk with one.
pub fn try_fill<T: Send, E: Send>(
    control: &Control<'_>,
    output: &mut [T],
    chunk_len: usize,
    cancelled: E,
    job: impl Fn(usize, &mut [T]) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let first = Mutex::new((usize::MAX, None));
    let lock = || first.lock().unwrap_or_else(PoisonError::into_inner);
    let is_done = control.fill(output, chunk_len, |number, chunk| {
        let is_needed = number < lock().0;
        if is_needed && let Err(error) = job(number, chunk) {
            let mut first = lock();
            if number < first.0 {
                *first = (number, Some(error));
            }
        }
    });
    if is_done { lock().1.take().map_or(Ok(()), Err) } else { Err(cancelled) }
}
