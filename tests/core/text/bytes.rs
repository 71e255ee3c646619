//! Files as bytes: encoded, damaged and read in pieces.

use std::io::{self, ErrorKind, Read};

use fastrand::Rng;

/// The text in UTF-8 and both orders of UTF-16, each with a byte-order mark and without.
pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let all = |text: String| {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        [text.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    };
    [text.into(), format!("\u{feff}{text}")].into_iter().flat_map(all).collect()
}

/// Makes up to three edits, some of which leave a good file good.
pub fn mutate(rng: &mut Rng, file: &mut Vec<u8>) {
    const PIECES: &[&str] = &[
        "", " ", "\n", "\r", "\r\n", "\t", ",", "#", "/", "10", "A", "t", "S", "d", "2C ", "♠",
        "🂡", "\u{feff}", "\u{a0}", "\0",
    ];
    for _ in 0..rng.usize(..=3) {
        let at = rng.usize(..=file.len());
        let piece = match rng.u8(..8) {
            0 => vec![rng.u8(..)],
            1 => {
                file[at.saturating_sub(3 * rng.usize(1..10))..at].iter().copied().take(2).collect()
            }
            _ => PIECES[rng.usize(..PIECES.len())].into(),
        };
        let removed = [0, 1, piece.len(), piece.len(), rng.usize(..99)][rng.usize(..5)];
        file.splice(at..file.len().min(at + removed), piece);
    }
}

/// A reader that gives up to `most` bytes at a time, and is now and then interrupted.
pub struct Trickle<'a> {
    rest: &'a [u8],
    most: usize,
    rng: Rng,
}

pub fn trickle(file: &[u8], most: usize) -> Trickle<'_> {
    Trickle { rest: file, most, rng: Rng::with_seed(file.len() as u64) }
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rng.u8(..8) == 0 {
            return Err(ErrorKind::Interrupted.into());
        }
        let len = self.rng.usize(1..=self.most).min(buffer.len());
        self.rest.read(&mut buffer[..len])
    }
}

/// A reader that fails.
pub struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}
