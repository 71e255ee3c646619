//! Works out from a file's first rows where its hands are, without looking ahead.

use super::columns::{Columns, Header, Names};
use super::error::Cause;
use super::looks::{is_comment, is_numbered_header, is_title, may_be_id, starts_with_id};
use super::row::{Row, Splitter};
use super::table::Table;
use super::{HandFileError, HandLine, hand};
use crate::games::{Game, GameError};
use std::format;
use std::vec::Vec;

/// How many titles are kept, to find among them the header and any row with a bad hand.
const TITLES_KEPT: usize = 16;

/// What became of a row.
pub enum Step {
    /// A quoted cell that starts after `at` characters goes on in the next line.
    Open {
        at: usize,
        separator: u8,
    },
    Blank,
    Item(HandLine),
    /// The table's columns are settled, perhaps with a note, and the row is to be read again.
    Settled(Option<HandLine>),
}

pub struct Layout {
    game: Game,
    pub names: Names,
    pub has_hands: bool,
    pub splitter: Splitter,
    /// The first and the last lines above the first hand.
    titles: Vec<Row>,
    columns: Option<Columns>,
}

impl Layout {
    pub fn new(game: Game) -> Self {
        let (names, titles) = Default::default();
        Self { game, names, has_hands: false, splitter: Splitter::new(), titles, columns: None }
    }

    pub fn read(&mut self, row: &Row) -> Result<Step, HandFileError> {
        if is_comment(row) && !self.is_row_with_id(row) {
            return Ok(self.comment(row));
        }
        let step = match &self.columns {
            None => self.search(row)?,
            Some(columns) => match self.splitter.split(row, columns.separator) {
                (cells, true) => {
                    Step::Open { at: cells[cells.len() - 1].at, separator: columns.separator }
                }
                (cells, _) => columns.read(row, &cells, self.game)?.map_or(Step::Blank, Step::Item),
            },
        };
        self.has_hands |= matches!(step, Step::Item(HandLine::Hand { .. }));
        Ok(step)
    }

    /// Whether a line that starts with `#` is a table's row all the same: `#HD101,AsKs`.
    fn is_row_with_id(&mut self, row: &Row) -> bool {
        if let Some(columns) = &self.columns {
            let (cells, _) = self.splitter.split(row, columns.separator);
            let hole = cells.get(columns.hole[0]);
            return may_be_id(cells[0]) && hole.is_some_and(|hole| hole.card_count() > 0);
        }
        if self.has_hands {
            return false;
        }
        let table = Table::new(row, self.titles.last(), &mut self.splitter);
        let is_first_row = table.has_header() && table.hands() > 0;
        is_first_row && table.cells.len() == table.above.len() && may_be_id(table.cells[0])
    }

    /// A header may pass for a comment: `#,cards`, or NumPy's `# id,cards`.
    fn comment(&mut self, row: &Row) -> Step {
        if !self.has_hands {
            let Table { cells, .. } = Table::new(row, None, &mut self.splitter);
            if cells.len() > 1 && cells[0].raw == "#" || self.names.are_in(&cells) {
                self.keep_title(row);
            }
        }
        Step::Blank
    }

    /// Reads a row while no column is chosen.
    fn search(&mut self, row: &Row) -> Result<Step, HandFileError> {
        let whole = hand::read(row, &[row.whole()], &[], self.game);
        let may_be_header = !self.has_hands && is_numbered_header(row);
        let may_be_whole = self.names.is_empty() && (self.has_hands || !starts_with_id(row));
        let whole = match whole {
            Ok(Some(hand)) if may_be_whole && !may_be_header => {
                return Ok(Step::Item(hand));
            }
            whole => whole,
        };

        let title = self.titles.last().cloned();
        let table = Table::new(row, title.as_ref(), &mut self.splitter);
        let is_blank = matches!(whole, Ok(None)) && !(table.has_header() && table.hands() > 0);
        let is_table = table.has_header() || !self.has_hands && table.cells.len() > 1;
        let is_bad_text = matches!(&whole, Err(error) if !matches!(error.cause, Cause::Game(_)));
        let is_sure_data =
            self.has_hands || is_table && table.hands() > 0 || self.names.are_in(&table.above);
        if is_blank {
            return Ok(Step::Blank);
        } else if table.is_open && (!self.names.is_empty() || is_table && table.may_be_data()) {
            let at = table.cells[table.cells.len() - 1].at;
            return Ok(Step::Open { at, separator: table.separator });
        } else if self.names.are_in(&table.cells)
            || may_be_header && !table.has_header()
            || !is_sure_data && is_bad_text && is_title(row, &table.cells)
        {
            self.keep_title(row);
            return Ok(Step::Item(HandLine::Title { line: row.line }));
        }
        let may_have_column = |error: &HandFileError| {
            let has_cards = table.has_header() || table.hands() > 0;
            is_table && has_cards && (is_bad_text || is_two_hands(error, &table))
        };
        match whole {
            Ok(Some(hand)) if may_be_whole => Ok(Step::Item(hand)),
            Err(error) if self.names.is_empty() && !may_have_column(&error) => Err(error),
            _ => self.settle(row, &table),
        }
    }

    fn keep_title(&mut self, row: &Row) {
        if self.titles.len() == TITLES_KEPT {
            self.titles.remove(TITLES_KEPT / 2);
        }
        self.titles.push(row.clone());
    }

    /// Chooses the columns at the first row of data.
    fn settle(&mut self, row: &Row, table: &Table<'_>) -> Result<Step, HandFileError> {
        let is_named = self.names.are_in(&table.above);
        let header = if is_named { Header::new(&table.above) } else { table.header() };
        let (hole, board) = self.names.find(&header).map_err(|cause| row.error(0, cause))?;
        let is_guess = hole.is_none();
        let hole = match hole {
            Some(hole) => hole,
            None => std::vec![guess(row, table, &header, &board, self.game)?],
        };
        let mut columns = Columns { separator: table.separator, header, hole, board, is_guess };
        if !is_named {
            self.check_titles(table, &mut columns)?;
        }
        let note = is_guess.then(|| HandLine::Note {
            line: row.line,
            text: format!("the hands are read from column {}", columns.header.list(&columns.hole)),
        });
        self.columns = Some(columns);
        Ok(Step::Settled(note))
    }

    /// Only now can a row with no legible hand be told from a title. It is an error like any other.
    fn check_titles(
        &mut self,
        table: &Table<'_>,
        columns: &mut Columns,
    ) -> Result<(), HandFileError> {
        let split = |title| self.splitter.split(title, table.separator).0;
        let (titles, hole) = (Vec::from_iter(self.titles.iter().map(split)), columns.hole[0]);
        let first_row = match titles.iter().rposition(|title| table.is_named_by(title, hole)) {
            Some(header) => header + 1,
            None => titles.iter().take_while(|title| !table.is_like(title, hole)).count(),
        };
        if let Some(cells) = titles.get(first_row) {
            let above = titles[..first_row].last().filter(|above| above.len() == table.cells.len());
            columns.header = above.map(|names| Header::new(names)).unwrap_or_default();
            columns.read(&self.titles[first_row], cells, self.game)?;
        }
        Ok(())
    }
}

/// Whether a row of good cards is no hand because two of its cells are: an Omaha hand and its
/// board, or two players' hands.
fn is_two_hands(error: &HandFileError, table: &Table<'_>) -> bool {
    let blames_a_card = matches!(
        error.cause,
        Cause::Game(GameError::Repeated { .. } | GameError::NotInDeck { .. })
    );
    !blames_a_card && table.hands() > 1 && table.cells.iter().all(|cell| !cell.raw.contains('/'))
}

/// The one column that holds a hand.
fn guess(
    row: &Row,
    table: &Table<'_>,
    header: &Header,
    board: &[usize],
    game: Game,
) -> Result<usize, HandFileError> {
    if let Some(typo) = table.typo() {
        hand::read(row, &[typo], &[], game)?;
    }
    match table.candidates(board)[..] {
        [place] => Ok(place),
        [] => {
            let named = table.above.iter().rposition(|name| name.names_cards());
            named.filter(|place| !board.contains(place)).ok_or_else(|| row.error(0, Cause::NoCards))
        }
        ref places => {
            Err(row.error(table.cells[places[0]].at, Cause::SeveralColumns(header.list(places))))
        }
    }
}
