//! Project Euler's problem 54: each line deals five cards to each of two players; who wins how often?
//!
//! Clean lines go through a SIMD parser that still checks every byte. Any other line goes to a
//! tolerant reader, with the same result: `docs/notation.md` lists what it takes.
//!
//! ```
//! let tally = primehand::euler::score(b"5H 5C 6S 7S KD 2C 3S 8S 8D TD\n")?;
//! assert_eq!((tally.player1, tally.player2, tally.ties), (0, 1, 0));
//! # Ok::<(), primehand::euler::ScoreError>(())
//! ```

mod clean;
mod deal;
mod error;
mod scorer;
mod tally;

pub use deal::Deal;
#[cfg(feature = "std-base")]
pub use error::ReadError;
pub use error::ScoreError;
pub use scorer::Scorer;
pub use tally::Tally;

/// Scores a whole file. For options, see [`Scorer`].
///
/// ```
/// let error = primehand::euler::score(b"5H 5C 6S 7S KD 2C 3S 8S 8D\n").unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 27: expected 10 cards, found 9");
/// ```
pub fn score(file: &[u8]) -> Result<Tally, ScoreError> {
    Scorer::new().score(file)
}

/// Scores a stream of any size in constant memory. It does its own buffering.
///
/// ```
/// let reader = std::io::Cursor::new("5D 8C 9S JS AC 2C 5C 7D 8S QH");
/// assert_eq!(primehand::euler::score_reader(reader)?.player1, 1);
/// # Ok::<(), primehand::euler::ReadError>(())
/// ```
#[cfg(feature = "std-base")]
pub fn score_reader(reader: impl std::io::Read) -> Result<Tally, ReadError> {
    Scorer::new().score_reader(reader)
}
