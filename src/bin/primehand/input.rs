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
    let path = match range_file(argument) {
        None => return Ok(argument.into()),
        Some("") => return Err(Failure::input("a file's name follows \"@\" with no space")),
        Some(path) => Path::new(path),
    };
    let Source { name, reader } = Source::open(Some(path))?;
    primehand::range::read_text(reader).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => Failure::Input(format!("{name}: {error}")),
        _ => unreadable(&name, &error),
    })
}

/// A fault in the range that an argument gave, with the name of its file if it came from one.
pub fn in_range(argument: &str, error: primehand::request::Error) -> Failure {
    match range_file(argument).filter(|&path| path != "-") {
        Some(path) => Failure::Input(format!("{path}: {error}")),
        None if Path::new(argument).is_file() => {
            Failure::Input(format!("{error}; to read that file, write @{argument}"))
        }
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
