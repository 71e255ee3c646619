//! A file's rows, and their cells as CSV divides them.

use super::cell::Cell;
use super::error::{Fault, HandFileError, Result};
use crate::text::{LONGEST_LINE, Lines, TooLong, Window};
use core::fmt::Display;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use std::io::Read;
use std::string::{String, ToString};
use std::vec::Vec;

/// One line, or several joined by LF where a quoted cell runs over them.
#[derive(Clone, Default)]
pub struct Row {
    /// The number of its first line.
    pub line: u64,
    pub text: String,
    /// Whether the deck has jokers.
    pub has_jokers: bool,
}

impl Row {
    /// An error at this many characters from the row's start.
    pub fn error(&self, at: usize, cause: impl Display) -> HandFileError {
        let (mut line, mut column) = (self.line, 1);
        for character in self.text.chars().take(at) {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        HandFileError(Fault::Text { line, column, cause: cause.to_string() })
    }

    /// The whole row as one cell.
    pub fn whole(&self) -> Cell<'_> {
        Cell { raw: &self.text, at: 0, has_jokers: self.has_jokers }
    }
}

/// Divides rows into cells at one separator.
pub struct Splitter {
    separator: u8,
    reader: Reader,
    has_jokers: bool,
}

impl Splitter {
    pub fn new(separator: u8, has_jokers: bool) -> Self {
        let end = Terminator::Any(b'\r');
        let reader = ReaderBuilder::new().delimiter(separator).terminator(end).build();
        Self { separator, reader, has_jokers }
    }

    /// There is at least one.
    pub fn cells<'a>(&mut self, text: &'a str) -> Vec<Cell<'a>> {
        self.reader.reset();
        let (mut cells, mut rest, mut at) = (Vec::new(), text, 0);
        loop {
            // People put a space after the separator, and still mean the quotes.
            let start = rest.trim_start_matches(' ');
            at += rest.len() - start.len();
            let raw = &start[..self.cell_length(start.as_bytes()).unwrap_or(start.len())];
            cells.push(Cell { raw, at, has_jokers: self.has_jokers });
            let Some(after) = start.get(raw.len() + 1..) else { return cells };
            (rest, at) = (after, at + raw.chars().count() + 1);
        }
    }

    /// Where the last cell starts, if its quote is still open: a separator would not end it.
    fn open_quote(&mut self, text: &str) -> Option<usize> {
        let last = self.cells(text).pop()?;
        self.cell_length(&[self.separator]).is_none().then_some(last.at)
    }

    /// The bytes before the separator that ends a cell, if one does.
    fn cell_length(&mut self, text: &[u8]) -> Option<usize> {
        let mut length = 0;
        while length < text.len() {
            let (result, read, _) = self.reader.read_field(&text[length..], &mut [0; 128]);
            length += read;
            if matches!(result, ReadFieldResult::Field { .. }) {
                return Some(length - 1);
            }
        }
        None
    }
}

/// Takes rows off a stream, and reads no further than it must.
pub struct Rows<R> {
    window: Window<R>,
    lines: Lines,
    pub has_jokers: bool,
}

impl<R: Read> Rows<R> {
    pub fn new(reader: R) -> Self {
        Self { window: Window::new(reader), lines: Lines::default(), has_jokers: false }
    }

    pub fn next_line(&mut self) -> Result<Option<Row>> {
        loop {
            let mut bytes = self.window.unused();
            let line = self.lines.take(&mut bytes, self.window.at_end);
            let line = line.map_err(|_| self.error(TooLong))?;
            let text = line.map(|line| line.characters().collect());
            self.window.keep(bytes.len());
            if text.is_some() || self.window.at_end {
                let (line, has_jokers) = (self.lines.number, self.has_jokers);
                return Ok(text.map(|text| Row { line, text, has_jokers }));
            }
            self.window.refill().map_err(|error| HandFileError(Fault::Io(error)))?;
        }
    }

    /// Adds lines to a row until no quote is open.
    pub fn finish(&mut self, row: &mut Row, splitter: &mut Splitter) -> Result<()> {
        let quote = row.text.contains('"').then(|| splitter.open_quote(&row.text));
        let Some(Some(quote)) = quote else { return Ok(()) };
        while row.text.len() < LONGEST_LINE
            && let Some(Row { text, .. }) = self.next_line()?
        {
            row.text.extend(["\n", &text]);
            if splitter.open_quote(&std::format!("\"{text}")).is_none() {
                return Ok(());
            }
        }
        Err(row.error(quote, "this quote is never closed"))
    }

    /// An error on the line last read.
    pub fn error(&self, cause: impl Display) -> HandFileError {
        Row { line: self.lines.number.max(1), ..Row::default() }.error(0, cause)
    }
}
