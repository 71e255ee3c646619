//! Ctrl-C, for work that has something to show when it is cut short.

use crate::failure::Failure;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Returns a flag that the first Ctrl-C sets. A second one ends the program.
///
/// A signal that was inherited as ignored stays so: that is how a shell shields a background job.
pub fn catch() -> &'static AtomicBool {
    // The handler runs on a thread. If that failed to start, the signal would be caught and lost;
    // with no handler it just ends the program.
    if thread::Builder::new().spawn(|| ()).is_ok_and(|trial| trial.join().is_ok()) {
        let _ = ctrlc::try_set_handler(|| {
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(Failure::Interrupted.report().into());
            }
        });
    }
    &INTERRUPTED
}
