//! `primehand.Range` and `primehand.OmahaRange`, and the text that they are read from.

mod holdem;
mod omaha;

pub use holdem::{Range, starting_hands};
pub use omaha::OmahaRange;

use crate::arguments::invalid;
use primehand::range::read_text;
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;
use std::ffi::CString;
use std::io::{self, Read};

/// The text itself, or that of the file which a path names. `None` for anything else.
pub fn text_of(source: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    match source.cast::<PyString>() {
        Ok(text) => refuse_file_name(text.to_str()?).map(|text| Some(text.into())),
        Err(_) => file_text(source),
    }
}

/// `@FILE` is the command line's way to name a file. A number after `@` is a stray weight.
fn refuse_file_name(text: &str) -> PyResult<&str> {
    match text.strip_prefix('@') {
        Some(name) if !name.is_empty() && name.parse::<f64>().is_err() => {
            Err(invalid(format!("{text:?} is no range: to read a file, pass Path({name:?})")))
        }
        _ => Ok(text),
    }
}

/// The text of a range file, if this is a path. Python opens it, so Ctrl-C stops a wait.
fn file_text(path: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    if !path.hasattr(pyo3::intern!(path.py(), "__fspath__"))? {
        return Ok(None);
    }
    let file = path.py().import("io")?.call_method1("open", (path, "rb"))?;
    let text = read_text(PythonFile(&file));
    file.call_method0("close")?;
    text.map(Some).map_err(|error| match error.downcast::<PyErr>() {
        Ok(raised) => raised,
        Err(error) => invalid(format!("{path}: {error}")),
    })
}

struct PythonFile<'a, 'py>(&'a Bound<'py, PyAny>);

impl Read for PythonFile<'_, '_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let bytes = self.0.call_method1("read", (room.len(),));
        let bytes = bytes.and_then(|bytes| Ok(bytes.extract::<PyBackedBytes>()?));
        (&bytes.map_err(io::Error::other)?[..]).read(room)
    }
}

fn warn_of(py: Python<'_>, notes: &[String]) -> PyResult<()> {
    let category = py.get_type::<PyUserWarning>();
    notes.iter().try_for_each(|note| PyErr::warn(py, &category, &CString::new(&**note)?, 1))
}
