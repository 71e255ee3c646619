//! A row's text, and its cells as CSV divides them.

use super::HandFileError;
use super::error::Cause;
use core::ops::Range;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use std::string::String;
use std::vec::Vec;

/// One line, or several joined by LF where a quoted cell runs over them.
#[derive(Clone)]
pub struct Row {
    /// The number of its first line.
    pub line: u64,
    pub text: String,
}

impl Row {
    /// An error at this many characters from the row's start.
    pub fn error(&self, at: usize, cause: Cause) -> HandFileError {
        let (mut line, mut column) = (self.line, 1);
        for character in self.text.chars().take(at) {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        HandFileError { line, column, cause }
    }

    /// The whole row as one cell.
    pub fn whole(&self) -> Cell<'_> {
        Cell { raw: &self.text, at: 0 }
    }
}

/// A cell as it is written. Its quotes stay, since the card reader passes over them.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub raw: &'a str,
    /// How many characters of the row come before it.
    pub at: usize,
}

impl<'a> Cell<'a> {
    /// What it says, without the quotes and space around it.
    pub fn value(self) -> &'a str {
        self.raw.trim_matches(|end: char| end.is_whitespace() || "\"'\u{feff}".contains(end))
    }

    /// Whether it is blank, or as programs write a missing value.
    pub fn is_empty(self) -> bool {
        let missing = ["", "-", "na", "n/a", "nan", "<na>", "null", "none", "\\n"];
        missing.iter().any(|word| word.eq_ignore_ascii_case(self.value()))
    }

    /// The characters before any comment, with `/` as one more separator.
    pub fn characters(self) -> impl Iterator<Item = char> + Clone {
        self.uncommented().chars().map(|character| if character == '/' { ' ' } else { character })
    }

    pub fn uncommented(self) -> &'a str {
        self.raw.split('#').next().unwrap_or_default()
    }
}

/// The separators that a table may have. The likeliest to stand inside a cell comes last.
pub const SEPARATORS: [u8; 3] = *b"\t;,";

/// Divides rows into cells.
pub struct Splitter(Vec<(u8, Reader)>);

impl Splitter {
    pub fn new() -> Self {
        let reader = |separator: u8| {
            ReaderBuilder::new().delimiter(separator).terminator(Terminator::Any(b'\r')).build()
        };
        Self(SEPARATORS.into_iter().map(|separator| (separator, reader(separator))).collect())
    }

    /// Whether a line that starts inside a quoted cell ends outside one.
    pub fn ends_row(&mut self, line: &str, separator: u8) -> bool {
        !self.split(&Row { line: 0, text: std::format!("\"{line}") }, separator).1
    }

    /// The cells, of which there is at least one, and whether the last one's quote is still open.
    pub fn split<'a>(&mut self, row: &'a Row, separator: u8) -> (Vec<Cell<'a>>, bool) {
        let found = self.0.iter_mut().find(|(own, _)| *own == separator);
        let (_, reader) = found.expect("there is a reader for each separator");
        reader.reset();
        let (mut all, mut start, mut at) = (Vec::new(), 0, 0);
        loop {
            let (bytes, has_ended) = next_cell(reader, row.text.as_bytes(), start);
            let raw = &row.text[bytes.clone()];
            at += bytes.start - start;
            all.push(Cell { raw, at });
            if !has_ended {
                // Inside quotes, a separator ends nothing.
                let (end, ..) = reader.read_field(&[separator], &mut [0]);
                return (all, end == ReadFieldResult::InputEmpty);
            }
            (start, at) = (bytes.end + 1, at + raw.chars().count() + 1);
        }
    }
}

/// The bytes of the cell at `start`, and whether a separator ends it.
fn next_cell(reader: &mut Reader, row: &[u8], start: usize) -> (Range<usize>, bool) {
    // People put a space after the separator, and still mean the quotes.
    let start = start + row[start..].iter().take_while(|&&byte| byte == b' ').count();
    let mut end = start;
    while end < row.len() {
        let (result, read, _) = reader.read_field(&row[end..], &mut [0; 128]);
        end += read;
        if matches!(result, ReadFieldResult::Field { .. }) {
            return (start..end - 1, true);
        }
    }
    (start..end, false)
}
