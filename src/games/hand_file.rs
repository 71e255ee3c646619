//! Reads a file with a hand on each line.

use super::{Evaluation, Game, GameError, Place};
use crate::cards::lines::{Line, Lines, TooLong, Window};
use crate::cards::{Card, ParseCardError, Scanner};
use core::fmt;
use std::io::{self, Read};
use std::vec::Vec;

/// The hands in a file, one to a line, with `/` before a board. It takes the same encodings,
/// spellings and comments as [`euler`](crate::euler), runs in constant memory, and ends after an
/// error.
///
/// ```
/// use primehand::games::{Game, HandFile, HandLine};
///
/// let mut file = HandFile::new("As Ks / Qs Js Ts  # the nuts".as_bytes(), Game::HOLDEM);
/// let Some(Ok(HandLine::Hand { evaluation, .. })) = file.next() else { panic!() };
/// assert_eq!(evaluation.hand.category, "royal flush");
/// ```
pub struct HandFile<R> {
    window: Window<R>,
    lines: Lines,
    game: Game,
    has_hands: bool,
    has_ended: bool,
}

/// A line that is not blank.
///
/// ```
/// use primehand::games::{Game, HandFile, HandLine};
///
/// let first = HandFile::new("hand,board\n".as_bytes(), Game::HOLDEM).next();
/// assert!(matches!(first, Some(Ok(HandLine::Title { line: 1, .. }))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum HandLine {
    /// A line of words above the first hand, which is skipped. Lines count from 1.
    #[non_exhaustive]
    Title { line: u64 },
    /// A hand, its board, and what they make.
    #[non_exhaustive]
    Hand { line: u64, hole: Vec<Card>, board: Vec<Card>, evaluation: std::boxed::Box<Evaluation> },
}

/// A file that could not be read, a line that is no hand, or a file without one.
///
/// ```
/// use primehand::games::{Game, HandFile};
///
/// let error = HandFile::new("As Ks / Qs Js Tx".as_bytes(), Game::HOLDEM).next().unwrap().unwrap_err();
/// assert!(error.to_string().starts_with("line 1, column 15: \"Tx\" is not a card"));
/// ```
#[derive(Debug)]
pub struct HandFileError {
    line: u64,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Io(io::Error),
    Cards(ParseCardError),
    Game(usize, GameError),
    SecondSlash(usize),
    TooLong,
    NoHand,
}

impl HandFileError {
    /// The reader's own error, if the fault is not in the text.
    ///
    /// ```
    /// # use primehand::games::{Game, HandFile};
    /// let error = HandFile::new(std::io::empty(), Game::HOLDEM).next().unwrap().unwrap_err();
    /// assert!(error.io_error().is_none());
    /// ```
    pub fn io_error(&self) -> Option<&io::Error> {
        if let Cause::Io(error) = &self.cause { Some(error) } else { None }
    }
}

impl fmt::Display for HandFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line;
        match &self.cause {
            Cause::Io(error) => error.fmt(f),
            Cause::Cards(error) => write!(f, "line {line}, {error}"),
            Cause::Game(column, error) => write!(f, "line {line}, column {column}: {error}"),
            Cause::SecondSlash(column) => {
                write!(
                    f,
                    "line {line}, column {column}: a line has one \"/\", before the whole board"
                )
            }
            Cause::TooLong => write!(f, "line {line}, {TooLong}"),
            Cause::NoHand => write!(f, "line {line}, column 1: the file ends with no hand"),
        }
    }
}

impl core::error::Error for HandFileError {}

impl<R: Read> HandFile<R> {
    /// Starts to read. It does its own buffering.
    ///
    /// ```
    /// # use primehand::games::{Game, HandFile};
    /// assert_eq!(HandFile::new("As\n\n2d\n".as_bytes(), Game::STUD).count(), 2);
    /// ```
    pub fn new(reader: R, game: Game) -> Self {
        Self {
            window: Window::new(reader),
            lines: Lines::default(),
            game,
            has_hands: false,
            has_ended: false,
        }
    }

    fn advance(&mut self) -> Result<Option<HandLine>, Cause> {
        loop {
            let mut bytes = self.window.unused();
            let text =
                self.lines.take(&mut bytes, self.window.at_end).map_err(|_| Cause::TooLong)?;
            let line = self.lines.number;
            let found = text.map(|text| match read(text.clone(), line, self.game) {
                Err(Cause::Cards(_) | Cause::SecondSlash(_))
                    if !self.has_hands && is_title(&text) =>
                {
                    Ok(Some(HandLine::Title { line }))
                }
                result => result,
            });
            self.window.keep(bytes.len());
            match found.transpose()? {
                Some(Some(found)) => {
                    self.has_hands |= matches!(found, HandLine::Hand { .. });
                    return Ok(Some(found));
                }
                Some(None) => {}
                None if !self.window.at_end => self.window.refill().map_err(Cause::Io)?,
                None => return if self.has_hands { Ok(None) } else { Err(Cause::NoHand) },
            }
        }
    }
}

impl<R: Read> Iterator for HandFile<R> {
    type Item = Result<HandLine, HandFileError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let next =
            self.advance().map_err(|cause| HandFileError { line: self.lines.number.max(1), cause });
        self.has_ended = !matches!(next, Ok(Some(_)));
        next.transpose()
    }
}

/// The cards of a line, and their columns, with `/` as one more separator.
fn scan(text: &Line<'_>) -> Scanner<impl Iterator<Item = char> + Clone> {
    Scanner::new(text.clone().map(|character| if character == '/' { ' ' } else { character }))
}

/// A hand may be as short as one card, so a title must also have a word that cannot be mistyped
/// cards, or more bad words than a hand with a typo would.
fn is_title(text: &Line<'_>) -> bool {
    let cards = scan(text).legible_cards();
    let bad: Vec<ParseCardError> = scan(text).filter_map(Result::err).collect();
    let is_wordy = bad.iter().filter_map(ParseCardError::token).any(|word| !may_be_typo(word));
    cards < 3 && (bad.len() > cards + 2 || is_wordy && bad.len() > cards)
}

/// Whether a word could be cards run together, with the first or a later one mistyped.
fn may_be_typo(word: &str) -> bool {
    const LONGEST_CARD: usize = "10h".len();
    let after = |skipped: usize| Scanner::new(word.chars().skip(skipped));
    matches!(after(0).next(), Some(Ok(_)))
        || (1..=LONGEST_CARD).any(|skipped| after(skipped).all(|card| card.is_ok()))
}

fn read(text: Line<'_>, line: u64, game: Game) -> Result<Option<HandLine>, Cause> {
    let mut slashes =
        text.clone().zip(1..).filter(|&(character, _)| character == '/').map(|(_, column)| column);
    let slash = slashes.next();
    let found: Vec<(Card, usize)> = scan(&text).collect::<Result<_, _>>().map_err(Cause::Cards)?;
    if let Some(column) = slashes.next() {
        return Err(Cause::SecondSlash(column));
    }
    if found.is_empty() && slash.is_none() {
        return Ok(None);
    }
    let (mut hole, columns): (Vec<Card>, Vec<usize>) = found.into_iter().unzip();
    let board =
        hole.split_off(columns.partition_point(|&column| slash.is_none_or(|slash| column < slash)));
    let evaluation = game.evaluate(&hole, &board).map_err(|error| {
        let column = |place: Place, position: usize| {
            columns[position + if place == Place::Board { hole.len() } else { 0 }]
        };
        let at = match error {
            GameError::Repeated { places, positions, .. } => {
                column(places[0], positions[0]).max(column(places[1], positions[1]))
            }
            GameError::NotInDeck { card, .. } => hole
                .iter()
                .chain(&board)
                .position(|&other| other == card)
                .map_or(1, |at| columns[at]),
            GameError::BoardSize { .. } => slash.unwrap_or(1),
            _ => 1,
        };
        Cause::Game(at, error)
    })?;
    Ok(Some(HandLine::Hand { line, hole, board, evaluation: evaluation.into() }))
}
