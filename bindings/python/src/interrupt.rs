//! Lets Ctrl-C through to work that runs without the GIL.

use pyo3::prelude::*;
use std::cell::{Cell, OnceCell};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

/// Taking the GIL from a busy thread takes 5 ms, so it is not done more often than this.
const INTERVAL: Duration = Duration::from_millis(50);

/// Visits Python now and then, on the calling thread, until a visit raises an exception.
pub struct Watch {
    last_visit: Cell<Instant>,
    raised: OnceCell<PyErr>,
}

impl Watch {
    /// Runs `work` without the GIL. An exception from a visit takes the place of its result.
    pub fn over<T: Send>(py: Python<'_>, work: impl FnOnce(&Self) -> T + Send) -> PyResult<T> {
        py.detach(|| {
            let watch = Self { last_visit: Cell::new(Instant::now()), raised: OnceCell::new() };
            let result = work(&watch);
            watch.raised.into_inner().map_or(Ok(result), Err)
        })
    }

    /// For work in short steps: visits if it is time to, and tells whether the work may go on.
    pub fn goes_on(&self) -> bool {
        if self.last_visit.get().elapsed() >= INTERVAL {
            self.visit(|_| Ok(()));
        }
        self.raised.get().is_none()
    }

    /// For work that heeds a flag: runs it on another thread, and sets the flag if a visit raises.
    pub fn beside<T: Send>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Send,
        errand: impl Fn(Python<'_>) -> PyResult<()>,
    ) -> PyResult<T> {
        let (stop, (alive, ended)) = (&AtomicBool::new(false), mpsc::channel::<()>());
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _alive = alive;
                work(stop)
            })?;
            while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.visit(&errand);
                stop.store(self.raised.get().is_some(), Ordering::Relaxed);
            }
            Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        })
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
        self.last_visit.set(Instant::now());
    }
}
