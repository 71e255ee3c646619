//! The files that commands read.

use crate::failure::Failure;
use crate::output::note;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

/// The file that an argument in place of a range names: `@FILE`, or `-` for standard input.
pub fn range_file(argument: &str) -> Option<&str> {
    argument.strip_prefix('@').or((argument == "-").then_some(argument))
}

/// A range's text: the argument itself, or what is in the file that it names.
pub fn range_text(argument: &str) -> Result<String, Failure> {
    /// Enough for the parser to see that a range is too long.
    const MOST_BYTES: u64 = 2_000_000;
    let path = match range_file(argument) {
        None => return Ok(argument.into()),
        Some("") => return Err(Failure::input("a file's name follows \"@\" with no space")),
        Some(path) => Path::new(path),
    };
    let (mut source, mut bytes) = (Source::open(Some(path))?, Vec::new());
    let read = source.reader.by_ref().take(MOST_BYTES).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(&source.name, &error))?;
    let utf16 = |units: &[u8], unit: fn([u8; 2]) -> u16| {
        let pair = |pair: &[u8]| pair.try_into().map_or(0xfffd, unit);
        String::from_utf16_lossy(&units.chunks(2).map(pair).collect::<Vec<_>>())
    };
    Ok(match &bytes[..] {
        _ if bytes.len() as u64 == MOST_BYTES => String::from_utf8_lossy(&bytes).into(),
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into(),
    })
}

/// A fault in the range that an argument gave, with the name of its file if it came from one.
pub fn in_range(argument: &str, error: primehand::request::Error) -> Failure {
    match range_file(argument).filter(|&path| path != "-") {
        Some(path) => Failure::Input(format!("{path}: {error}")),
        None => error.into(),
    }
}

/// A file, or standard input.
pub struct Source {
    pub name: String,
    pub reader: Box<dyn Read>,
}

impl Source {
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                note("reading from the terminal; end with Ctrl-D");
            }
            return Ok(Self {
                name: "standard input".into(),
                reader: Box::new(io::stdin().lock()),
            });
        };
        let name = path.display().to_string();
        let file = std::fs::File::open(path).map_err(|error| unreadable(&name, &error))?;
        Ok(Self { name, reader: Box::new(file) })
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::Fault(format!("cannot read {name}: {error}"))
}

/// Notes the lines that are skipped as titles: the first few each, and the rest in one count.
pub struct TitleNotes<'a> {
    name: &'a str,
    count: u64,
    last: u64,
}

impl<'a> TitleNotes<'a> {
    const EACH: u64 = 20;

    pub fn new(name: &'a str) -> Self {
        Self { name, count: 0, last: 0 }
    }

    pub fn note(&mut self, line: u64) {
        (self.count, self.last) = (self.count + 1, line);
        if self.count <= Self::EACH {
            note(format_args!("{}, line {line}: skipped as a title or header", self.name));
        }
    }
}

impl Drop for TitleNotes<'_> {
    fn drop(&mut self) {
        if let more @ 1.. = self.count.saturating_sub(Self::EACH) {
            note(format_args!(
                "{}: skipped {more} more such lines, up to line {}",
                self.name, self.last
            ));
        }
    }
}
