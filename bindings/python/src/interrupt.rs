//! Lets Ctrl-C through to work that runs without the GIL. It starts no thread.

use pyo3::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

/// Taking the GIL from a busy thread takes 5 ms, so it is not done more often than this.
const INTERVAL: Duration = Duration::from_millis(50);

/// Visits Python now and then, on the calling thread, until a visit raises an exception.
pub struct Watch {
    last_visit: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Watch {
    /// Runs `work` without the GIL. An exception from a visit takes the place of its result.
    pub fn over<T: Send>(py: Python<'_>, work: impl FnOnce(&Self) -> T + Send) -> PyResult<T> {
        py.detach(|| {
            let watch = Self { last_visit: Mutex::new(Instant::now()), raised: OnceLock::new() };
            let result = work(&watch);
            watch.raised.into_inner().map_or(Ok(result), Err)
        })
    }

    /// The same, for work that tells its progress often on this thread, and heeds a flag. Python's
    /// `progress` is told now and then, and is told 1 just once, on success.
    pub fn steering<T: Send>(
        py: Python<'_>,
        progress: Option<&Py<PyAny>>,
        work: impl FnOnce(&(dyn Fn(f64) + Sync), &AtomicBool) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let tell = |py: Python<'_>, done: f64| {
            progress.iter().try_for_each(|progress| progress.call1(py, (done,)).map(drop))
        };
        let result = Self::over(py, |watch| {
            let stop = AtomicBool::new(false);
            let on_progress = |done: f64| {
                if watch.is_due() {
                    watch.visit(|py| if done < 1.0 { tell(py, done) } else { Ok(()) });
                    stop.store(watch.raised.get().is_some(), Ordering::Relaxed);
                }
            };
            work(&on_progress, &stop)
        })??;
        tell(py, 1.0).map(|()| result)
    }

    /// For work in short steps: visits if it is time to, and tells whether the work may go on.
    pub fn goes_on(&self) -> bool {
        if self.is_due() {
            self.visit(|_| Ok(()));
        }
        self.raised.get().is_none()
    }

    /// Runs Python's signal handlers, and then `errand`.
    pub fn visit(&self, errand: impl FnOnce(Python<'_>) -> PyResult<()>) {
        // The attempt fails in a daemon thread that has outlived the interpreter.
        if self.raised.get().is_none()
            && let Some(Err(error)) =
                Python::try_attach(|py| py.check_signals().and_then(|()| errand(py)))
        {
            self.raised.get_or_init(|| error);
        }
        if let Ok(mut last_visit) = self.last_visit.lock() {
            *last_visit = Instant::now();
        }
    }

    fn is_due(&self) -> bool {
        self.last_visit.lock().is_ok_and(|last_visit| last_visit.elapsed() >= INTERVAL)
    }
}
