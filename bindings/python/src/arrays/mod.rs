//! NumPy's arrays, in and out. The package has checked their shapes, and has made each
//! contiguous and of the one type that its call takes.

pub mod arrow;
mod buffers;
pub mod text;

pub use buffers::{Input, Output, Plain};

use crate::interrupt::Watch;
use pyo3::prelude::*;
use std::ops::Range;

/// The first bad row, and what is wrong with it. Python words the rest, as it alone knows where the
/// rows came from.
pub type Fault = (usize, String);

/// Why some rows were not all done.
pub enum Stop {
    Row(Fault),
    Raised(PyErr),
}

impl Stop {
    /// An error of the library's, which may be of one row or of them all.
    pub fn at(row: Option<usize>, cause: impl std::fmt::Display) -> Self {
        match row {
            Some(row) => Self::Row((row, crate::arguments::message(cause))),
            None => Self::Raised(crate::arguments::invalid(cause)),
        }
    }
}

/// What Python is told of some work on rows.
pub fn outcome(result: Result<(), Stop>) -> PyResult<Option<Fault>> {
    match result {
        Ok(()) => Ok(None),
        Err(Stop::Row(fault)) => Ok(Some(fault)),
        Err(Stop::Raised(error)) => Err(error),
    }
}

/// Does `work` on so many rows at a time, without the GIL, and lets Ctrl-C in between. The row of a
/// fault that `work` finds counts from the first that it was given.
pub fn in_chunks(
    py: Python<'_>,
    rows: usize,
    chunk: usize,
    mut work: impl FnMut(Range<usize>) -> Result<(), Stop> + Send,
) -> PyResult<Option<Fault>> {
    Watch::over(py, |watch| {
        for first in (0..rows).step_by(chunk).take_while(|_| watch.goes_on()) {
            if let Some((row, cause)) = outcome(work(first..rows.min(first + chunk)))? {
                return Ok(Some((first + row, cause)));
            }
        }
        Ok(None)
    })?
}
