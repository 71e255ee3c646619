//! Threads, progress and stopping, for long work.

use crate::buffers::read_sized;
use crate::status::Failure;
use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicBool, Ordering};

/// Is called now and then, on the calling thread, with the fraction done and the `context` that was
/// given. Return 0 to go on, or anything else to stop. It must return: no exception, no `longjmp`.
pub type PrimehandProgress = Option<unsafe extern "C" fn(done: f64, context: *mut c_void) -> c_int>;

/// How long work is run. Zero it, set `size`, then set what you need. A null one means every core.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandControl {
    /// `sizeof(PrimehandControl)`, so that later releases can add fields at the end.
    pub size: usize,
    /// 0 for every core, or 1 for only the calling thread, or more. The results do not depend on it.
    pub threads: u32,
    /// If it asks to stop, the call fails with `PRIMEHAND_CANCELLED`.
    pub progress: PrimehandProgress,
    /// For `progress`.
    pub context: *mut c_void,
}

/// The caller's wishes, in the forms that the library takes.
pub struct Control {
    pub threads: usize,
    pub stop: AtomicBool,
    progress: PrimehandProgress,
    context: *mut c_void,
}

// SAFETY: `context` is only handed to `progress`, which the library calls on the caller's thread.
unsafe impl Sync for Control {}

impl Control {
    /// # Safety
    ///
    /// `progress` is null, or may be called with `context` for as long as the result lives.
    pub unsafe fn new(threads: u32, progress: PrimehandProgress, context: *mut c_void) -> Self {
        Self { threads: threads as usize, stop: AtomicBool::new(false), progress, context }
    }

    /// # Safety
    ///
    /// `control` is null or holds `size` bytes, and its fields are as `new` asks.
    pub unsafe fn read(control: *const PrimehandControl) -> Result<Self, Failure> {
        // SAFETY: the caller vouches for the struct and its fields, and zeros are their defaults.
        unsafe {
            let given = match control.is_null() {
                true => std::mem::zeroed(),
                false => read_sized("control", control, &[])?,
            };
            Ok(Self::new(given.threads, given.progress, given.context))
        }
    }

    /// The callback for the library. Once it has been asked to stop, it passes nothing on.
    pub fn reporter(&self) -> impl Fn(f64) + Sync {
        |done| self.report(done)
    }

    fn report(&self, done: f64) {
        if let Some(progress) = self.progress.filter(|_| !self.stop.load(Ordering::Relaxed)) {
            // SAFETY: whoever made this vouched for the function and its context.
            let answer = unsafe { progress(done, self.context) };
            self.stop.store(answer != 0, Ordering::Relaxed);
        }
    }
}

/// One of the library's builders of long work, under a [`Control`].
macro_rules! controlled {
    ($work:expr, $control:expr) => {
        $work.threads($control.threads).on_progress(&$control.reporter()).cancel_on(&$control.stop)
    };
}
pub(crate) use controlled;
