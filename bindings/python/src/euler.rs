//! Euler scoring, from memory or from a file.

use crate::arguments::invalid;
use crate::interrupt::Watch;
use primehand::euler::{ReadError, Scorer};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

/// Each player's wins, the ties, and the lines that were skipped as titles.
type Tally = (u64, u64, u64, Vec<u64>);

#[pyfunction]
pub fn score_bytes(py: Python<'_>, deals: &[u8], multi_deck: bool) -> PyResult<Tally> {
    Watch::over(py, |watch| score(deals, multi_deck, watch))?.map_err(|error| explain(&error, ""))
}

#[pyfunction]
pub fn score_file(py: Python<'_>, path: PathBuf, multi_deck: bool) -> PyResult<Tally> {
    let scored = Watch::over(py, |watch| {
        score(File::open(&path).map_err(ReadError::Io)?, multi_deck, watch)
    });
    scored?.map_err(|error| match error {
        ReadError::Io(error) => os_error(error, path),
        error => explain(&error, &format!("{}, ", path.display())),
    })
}

/// The exception that Python's own `open` would raise, with the path in it.
fn os_error(error: io::Error, path: PathBuf) -> PyErr {
    match error.raw_os_error() {
        Some(code) => {
            let words = error.to_string().replace(&format!(" (os error {code})"), "");
            // The fourth argument is Windows' own code, which other systems ignore.
            PyOSError::new_err((code, words, path.into_os_string(), code))
        }
        None => invalid(format!("{path:?}: {error}")),
    }
}

fn score(reader: impl Read, multi_deck: bool, watch: &Watch) -> Result<Tally, ReadError> {
    let mut titles = Vec::new();
    let tally = Scorer::new()
        .multi_deck(multi_deck)
        .on_title(&mut |line| titles.push(line))
        .score_reader(Watched { reader, watch })?;
    Ok((tally.player1, tally.player2, tally.ties, titles))
}

fn explain(error: &ReadError, source: &str) -> PyErr {
    match error {
        ReadError::Score(error) if error.shared_card().is_some() => {
            invalid(format!("{source}{error}: multi_deck=True allows that"))
        }
        _ => invalid(format!("{source}{error}")),
    }
}

/// A reader that fails once a signal handler has raised an exception.
struct Watched<'a, R> {
    reader: R,
    watch: &'a Watch,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.watch.goes_on() {
            match self.reader.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {
                    self.watch.visit(|_| Ok(()))
                }
                result => return result,
            }
        }
        Err(ErrorKind::Other.into())
    }
}
