//! Reads a file with a hand on each line, or a table with one in each row.
//!
//! `row` divides the text into cells. `top` passes over titles to the first row of data, where
//! `columns` chooses once which cells hold the hand. `form` then takes those from every row, and
//! `hand` reads them. `docs/notation.md` has the rules.

mod cell;
mod columns;
mod error;
mod form;
mod hand;
mod header;
mod row;
mod top;

pub use error::HandFileError;
pub use hand::HandLine;

use crate::games::Game;
use crate::games::wild::WildPlay;
use crate::wild::Wilds;
use error::Result;
use form::Form;
use hand::Play;
use row::Rows;
use std::collections::VecDeque;
use std::io::Read;
use top::{Found, Top};

/// The hands in a file: one to a line, with `/` before a board, or in the columns of a table.
///
/// It takes the same encodings, spellings and comments as [`euler`](crate::euler), runs in constant
/// memory, gives each hand as soon as its line has arrived, and ends after an error.
/// `docs/notation.md` says how a table's columns are chosen.
///
/// ```
/// use primehand::games::{Game, HandFile, HandLine};
///
/// let mut file = HandFile::new("As Ks / Qs Js Ts  # the nuts".as_bytes(), Game::HOLDEM);
/// let Some(Ok(HandLine::Hand { evaluation, .. })) = file.next() else { panic!() };
/// assert_eq!(evaluation.hand.category, "royal flush");
/// ```
pub struct HandFile<R> {
    rows: Rows<R>,
    play: Play,
    top: Top,
    /// The first row of data settles it.
    form: Option<Form>,
    /// What the last row gave: a hand may come after a note.
    ready: VecDeque<Result<HandLine>>,
    has_ended: bool,
}

impl<R: Read> HandFile<R> {
    /// Starts to read. It does its own buffering.
    pub fn new(reader: R, game: Game) -> Self {
        let (top, ready) = Default::default();
        Self {
            rows: Rows::new(reader),
            play: Play { game, wild: None },
            top,
            form: None,
            ready,
            has_ended: false,
        }
    }

    /// Reads the hands from this column of a table: its name in any letter case, or its number
    /// from 1. Cards that are spread over several columns take a list, as in `"c1,c2"`.
    ///
    /// ```
    /// use primehand::games::{Game, HandFile, HandLine};
    ///
    /// let table = "hero;villain;flop\nAs Ks;7d 7c;Qs Js Ts".as_bytes();
    /// let file = HandFile::new(table, Game::HOLDEM).column("villain").board_column("flop");
    /// let Some(Ok(HandLine::Hand { line, evaluation, .. })) = file.last() else { panic!() };
    /// assert_eq!((line, evaluation.hand.category), (2, "one pair"));
    /// ```
    #[must_use]
    pub fn column(mut self, name: &str) -> Self {
        self.top.asked.hand = Some(name.into());
        self
    }

    /// Reads the boards from this column, named as for [`column`](Self::column). An empty cell is
    /// no board.
    #[must_use]
    pub fn board_column(mut self, name: &str) -> Self {
        self.top.asked.board = Some(name.into());
        self
    }

    /// Makes these cards wild, in hold'em or stud. Each hand is then a [`HandLine::WildHand`].
    ///
    /// ```
    /// use primehand::games::{Game, HandFile, HandLine};
    ///
    /// let mut file = HandFile::new("As Jk / Ah Ad 2c".as_bytes(), Game::HOLDEM).wilds(&"2,joker".parse()?);
    /// let Some(Ok(HandLine::WildHand { evaluation, .. })) = file.next() else { panic!() };
    /// assert_eq!(evaluation.hand.description, "five of a kind, aces");
    /// # Ok::<(), primehand::wild::ParseWildsError>(())
    /// ```
    #[must_use]
    pub fn wilds(mut self, wilds: &Wilds) -> Self {
        self.rows.has_jokers = wilds.has_jokers();
        self.play.wild = Some(WildPlay::new(wilds));
        self
    }

    fn read_row(&mut self) -> Result<()> {
        let Self { rows, play, top, form, ready, has_ended } = self;
        let Some(mut row) = rows.next_line()? else {
            *has_ended = true;
            let no_hand =
                || top.numbers().unwrap_or_else(|| rows.error("the file ends with no hand"));
            return form.as_ref().map(drop).ok_or_else(no_hand);
        };
        if form.is_none() {
            match top.read(&mut row, rows)? {
                Found::Blank => {}
                Found::Title => ready.push_back(Ok(HandLine::Title { line: row.line })),
                Found::Data => {
                    let (settled, note) = Form::settle(&row, top, play.clone())?;
                    ready.extend(note.map(|text| Ok(HandLine::Note { line: row.line, text })));
                    *form = Some(settled);
                }
            }
        }
        if let Some(form) = form {
            ready.extend(form.read(&mut row, rows)?.map(Ok));
        }
        Ok(())
    }
}

impl<R: Read> Iterator for HandFile<R> {
    type Item = Result<HandLine>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            if let Err(error) = self.read_row() {
                self.ready.push_back(Err(error));
                self.has_ended = true;
            }
        }
        self.ready.pop_front()
    }
}
