//! Splits a file into lines, whatever its encoding and line ends, without allocating.

use core::fmt;

/// The longest line, in bytes. It bounds the memory that a reader needs.
pub const LONGEST_LINE: usize = 64 * 1024;

const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    /// Or Latin-1, for each byte that is not valid UTF-8: there, a no-break space is one byte.
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

impl Encoding {
    /// The encoding, and the length of its byte-order mark. Without a mark, a zero byte means UTF-16.
    fn detect(start: &[u8]) -> (Self, usize) {
        match start {
            [0xef, 0xbb, 0xbf, ..] => (Self::Utf8, 3),
            [0xff, 0xfe, ..] => (Self::Utf16 { big_endian: false }, 2),
            [0xfe, 0xff, ..] => (Self::Utf16 { big_endian: true }, 2),
            _ if is_short_line(start) => (Self::Utf8, 0),
            _ => match start.iter().take(4).position(|&byte| byte == 0) {
                Some(zero) => (Self::Utf16 { big_endian: zero % 2 == 0 }, 0),
                None => (Self::Utf8, 0),
            },
        }
    }

    /// Bytes in a code unit.
    #[inline]
    fn width(self) -> usize {
        if self == Self::Utf8 { 1 } else { 2 }
    }

    #[inline]
    fn unit(self, bytes: &[u8], at: usize) -> Option<u16> {
        match self {
            Self::Utf8 => bytes.get(at).map(|&byte| byte.into()),
            Self::Utf16 { big_endian } => {
                let unit = u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?);
                Some(if big_endian { unit.swap_bytes() } else { unit })
            }
        }
    }
}

/// Whether a file starts with a whole line that is shorter than the bytes that tell its encoding.
/// Whoever wrote it to a pipe may be waiting for the answer.
fn is_short_line(start: &[u8]) -> bool {
    let letters = start.iter().take(2).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    letters > 0 && matches!(start.get(letters), Some(b'\n' | b'\r'))
}

/// Whether text starts with a comment: with `#`, but not as a spreadsheet's failed cell does.
#[cfg(feature = "std-base")]
pub fn starts_comment(text: &str) -> bool {
    const FAILED: [&str; 7] = ["#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    text.starts_with('#') && !FAILED.iter().any(|cell| text.starts_with(cell))
}

/// The characters of a whole file.
#[cfg(feature = "std-base")]
pub fn decode(file: &[u8]) -> impl Iterator<Item = char> {
    let (encoding, mark) = Encoding::detect(file);
    Line { bytes: &file[mark..], encoding }.with_comment()
}

/// The characters of one line, up to its `#` comment.
#[derive(Clone)]
pub struct Line<'a> {
    bytes: &'a [u8],
    encoding: Encoding,
}

impl Line<'_> {
    /// All the characters, since in a table `#` may be part of a cell.
    #[cfg(feature = "std-base")]
    pub fn with_comment(mut self) -> impl Iterator<Item = char> {
        core::iter::from_fn(move || self.character())
    }

    #[inline(always)]
    fn character(&mut self) -> Option<char> {
        let &byte = self.bytes.first()?;
        let ascii = self.encoding == Encoding::Utf8 && byte.is_ascii();
        let (character, len) = if ascii { (byte.into(), 1) } else { self.clone().decode() };
        self.bytes = &self.bytes[len..];
        Some(character)
    }

    /// The first character and its length in bytes, where it may not be ASCII.
    #[inline(never)]
    fn decode(self) -> (char, usize) {
        if self.encoding == Encoding::Utf8 {
            let start = self.bytes[..self.bytes.len().min(4)].utf8_chunks().next();
            let valid = start.and_then(|chunk| chunk.valid().chars().next());
            return valid.map_or((self.bytes[0].into(), 1), |first| (first, first.len_utf8()));
        }
        let units = [0, 2].into_iter().map_while(|at| self.encoding.unit(self.bytes, at));
        match char::decode_utf16(units).next() {
            Some(Ok(first)) => (first, 2 * first.len_utf16()),
            _ => (char::REPLACEMENT_CHARACTER, self.bytes.len().min(2)),
        }
    }
}

impl Iterator for Line<'_> {
    type Item = char;

    #[inline(always)]
    fn next(&mut self) -> Option<char> {
        let character = self.character()?;
        if character == '#' {
            self.bytes = &[];
        }
        (character != '#').then_some(character)
    }
}

/// A line of more than [`LONGEST_LINE`] bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column 1: the line is longer than {} KiB", LONGEST_LINE / 1024)
    }
}

/// Takes lines off the front of a file that may arrive in pieces.
#[derive(Default)]
pub struct Lines {
    encoding: Option<Encoding>,
    /// Whether the last piece ended in a CR, which may be half of a CRLF.
    after_cr: bool,
    /// The number of the line last taken, from 1.
    pub number: u64,
}

impl Lines {
    /// Settles the encoding, once there are enough bytes to tell, and drops what is in no line: the
    /// encoding's mark, or the rest of a line end that the last piece began.
    #[inline]
    pub fn begin(&mut self, bytes: &mut &[u8], at_end: bool) {
        match self.encoding {
            None if at_end || bytes.len() >= 4 || is_short_line(bytes) => {
                let (encoding, mark) = Encoding::detect(bytes);
                (self.encoding, *bytes) = (Some(encoding), &bytes[mark..]);
            }
            Some(encoding) if self.after_cr => {
                let next = encoding.unit(bytes, 0);
                self.after_cr = next.is_none();
                if next == Some(LF) {
                    *bytes = &bytes[encoding.width()..];
                }
            }
            _ => {}
        }
    }

    /// Whether ASCII text is stored as itself.
    pub fn is_ascii_compatible(&self) -> bool {
        self.encoding == Some(Encoding::Utf8)
    }

    /// Takes the next line, if it is all there. A line ends at LF, CRLF, CR or the end of the file.
    pub fn take<'a>(
        &mut self,
        bytes: &mut &'a [u8],
        at_end: bool,
    ) -> Result<Option<Line<'a>>, TooLong> {
        self.begin(bytes, at_end);
        let Some(encoding) = self.encoding.filter(|_| !bytes.is_empty()) else { return Ok(None) };
        let (width, mut len) = (encoding.width(), 0);
        while encoding.unit(bytes, len).is_some_and(|unit| unit != LF && unit != CR) {
            len += width;
            if len > LONGEST_LINE {
                self.number += 1;
                return Err(TooLong);
            }
        }
        let (len, end) = match (encoding.unit(bytes, len), encoding.unit(bytes, len + width)) {
            (Some(CR), Some(LF)) => (len, 2 * width),
            (Some(end), next) => {
                self.after_cr = end == CR && next.is_none();
                (len, width)
            }
            (None, _) if !at_end => return Ok(None),
            (None, _) => (bytes.len(), 0),
        };
        let line = Line { bytes: &bytes[..len], encoding };
        *bytes = &bytes[len + end..];
        self.number += 1;
        Ok(Some(line))
    }
}

/// The part of a stream that has been read but not yet used, in constant memory.
#[cfg(feature = "std-base")]
pub struct Window<R> {
    reader: R,
    buffer: std::boxed::Box<[u8]>,
    unused: core::ops::Range<usize>,
    pub at_end: bool,
}

#[cfg(feature = "std-base")]
impl<R: std::io::Read> Window<R> {
    pub fn new(reader: R) -> Self {
        // Room for the longest line and a large read, yet small enough to stay in the L2 cache.
        Self { reader, buffer: std::vec![0; 3 * LONGEST_LINE].into(), unused: 0..0, at_end: false }
    }

    pub fn unused(&self) -> &[u8] {
        &self.buffer[self.unused.clone()]
    }

    /// Marks all but the last `len` bytes as used.
    pub fn keep(&mut self, len: usize) {
        self.unused.start = self.unused.end - len;
    }

    /// Reads once more.
    pub fn refill(&mut self) -> std::io::Result<()> {
        self.buffer.copy_within(self.unused.clone(), 0);
        self.unused = 0..self.unused.len();
        loop {
            match self.reader.read(&mut self.buffer[self.unused.end..]) {
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                result => {
                    let read = result?;
                    (self.unused.end, self.at_end) = (self.unused.end + read, read == 0);
                    return Ok(());
                }
            }
        }
    }
}
