//! Euler scoring, from memory or from a file.

use crate::arguments::invalid;
use crate::interrupt::Watch;
use primehand::euler::{ReadError, Scorer};
use primehand::request::escaped;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// Titles beyond so many are only counted, so that any file is read in constant memory.
const MOST_TITLES: usize = 1000;

/// Each player's wins, the ties, the first lines that were skipped as titles, and how many more.
type Tally = (u64, u64, u64, Vec<u64>, u64);

#[pyfunction]
pub fn score_bytes(py: Python<'_>, deals: &[u8], multi_deck: bool) -> PyResult<Tally> {
    Watch::over(py, |watch| score(deals, multi_deck, watch))?.map_err(|error| explain(&error, ""))
}

#[pyfunction]
pub fn score_file(py: Python<'_>, path: PathBuf, multi_deck: bool) -> PyResult<Tally> {
    let scored = Watch::over(py, |watch| {
        score(open(&path, watch).map_err(ReadError::Io)?, multi_deck, watch)
    });
    scored?.map_err(|error| match error {
        ReadError::Io(error) => os_error(error, path),
        error => explain(&error, &format!("{}, ", escaped(&path.to_string_lossy()))),
    })
}

/// Opening a FIFO waits for a writer, and `File::open` would go on waiting after a signal.
#[cfg(unix)]
fn open(path: &Path, watch: &Watch) -> io::Result<File> {
    use rustix::fs::{Mode, OFlags};

    if path.metadata()?.is_file() {
        return File::open(path);
    }
    let flags = OFlags::RDONLY | OFlags::CLOEXEC;
    heeding(watch, || Ok(rustix::fs::open(path, flags, Mode::empty())?.into()))
}

#[cfg(not(unix))]
fn open(path: &Path, _: &Watch) -> io::Result<File> {
    File::open(path)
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
    let (mut titles, mut more) = (Vec::new(), 0);
    let tally = Scorer::new()
        .multi_deck(multi_deck)
        .on_title(&mut |line| {
            if titles.len() < MOST_TITLES { titles.push(line) } else { more += 1 }
        })
        .score_reader(Watched { reader, watch })?;
    Ok((tally.player1, tally.player2, tally.ties, titles, more))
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
        heeding(self.watch, || self.reader.read(buffer))
    }
}

/// Makes a call that may wait, and makes it again after each signal whose handler does not raise.
fn heeding<T>(watch: &Watch, mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    while watch.goes_on() {
        match call() {
            Err(error) if error.kind() == ErrorKind::Interrupted => watch.visit(|_| Ok(())),
            result => return result,
        }
    }
    Err(ErrorKind::Other.into())
}
