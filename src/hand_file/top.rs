//! The top of a file: its titles and its header, down to the first row of data.

use super::cell::{Cell, hands, is_comment};
use super::error::{HandFileError, Result};
use super::header::{Asked, Part};
use super::row::{Row, Rows, Splitter};
use crate::cards::titles::{self, CARDS_IN_DATA, NUMBERS_ARE_NO_CARDS, is_numbers};
use std::io::Read;

#[derive(Default)]
pub struct Top {
    pub asked: Asked,
    /// The last title so far.
    pub title: Row,
}

pub enum Found {
    Blank,
    Title,
    Data,
}

impl Top {
    pub fn read(&mut self, row: &mut Row, rows: &mut Rows<impl Read>) -> Result<Found> {
        if row.text.contains('"') && self.may_run_on(row) {
            rows.finish(row, &mut self.splitter(row))?;
        }
        let mut splitter = self.splitter(row);
        let (cells, above) = (splitter.cells(&row.text), splitter.cells(&self.title.text));
        let (has_header, cards) = (self.is_header(&above, &cells), row.whole().cards());
        let has_id = has_header && hands(&cells) > 0 && !is_comment(&cells);
        let is_ruled = row.text.contains("--") && !row.text.contains(char::is_alphanumeric);
        let is_blank = cards == Some(0) && !has_id && !row.whole().uncommented().contains('/');
        if is_ruled || is_blank {
            if is_commented_header(&cells) || self.asked.are_in(&cells) {
                self.title = row.clone();
            }
            return Ok(Found::Blank);
        }
        // Under `id,hand`, even `1,folded` is data.
        let is_due = above.len() == cells.len() && names_a_hand(&above) && !names_a_hand(&cells);
        let is_data = has_header && (is_due || cards.is_some())
            || self.asked.are_in(&above)
            || cells.len() > 1 && hands(&cells) > 0;
        // One row of numbers may be a header, but not two.
        if is_numbers(row.text.chars()) && (is_data || self.numbers().is_some()) {
            Err(self.numbers().unwrap_or_else(|| row.error(0, NUMBERS_ARE_NO_CARDS)))
        } else if self.asked.are_in(&cells) || !is_data && is_title(row, &cells) {
            self.title = row.clone();
            Ok(Found::Title)
        } else {
            Ok(Found::Data)
        }
    }

    /// A title may have a stray quote, but in a table one opens a cell of several lines.
    fn may_run_on(&self, row: &Row) -> bool {
        let mut splitter = self.splitter(row);
        let (cells, above) = (splitter.cells(&row.text), splitter.cells(&self.title.text));
        let has_data = cells[0].is_number() || hands(&cells) > 0 && row.whole().cards().is_none();
        (self.asked.any() || self.is_header(&above, &cells) || has_data) && !is_comment(&cells)
    }

    /// Whether a title names the columns of a row. An index may have no name.
    pub fn is_header(&self, title: &[Cell<'_>], row: &[Cell<'_>]) -> bool {
        let names = title.iter().filter(|name| !name.value().is_empty()).count();
        let is_word = names_a_hand(title) && !title[0].value().contains(' ');
        let has_index = names > 0 && title[0].value().is_empty();
        title.len() == row.len() && (names > 1 || title.len() > 1 && (has_index || is_word))
            || names > 1 && names_a_hand(title)
            || self.asked.are_in(title)
    }

    /// The cell for the hand, if the title was data: only `2,AsKs` shows that `1,folded` was.
    pub fn lost_hand<'a>(
        &self,
        title: &[Cell<'a>],
        row: &[Cell<'_>],
        hand: usize,
    ) -> Option<Cell<'a>> {
        let is_alike = title.iter().zip(row).any(|(a, b)| a.is_number() && b.is_number());
        let is_data = is_alike && title.len() == row.len() && !self.asked.are_in(title);
        let cell = *title.get(hand)?;
        (is_data && !cell.is_number() && !names_a_hand(&[cell])).then_some(cell)
    }

    /// For the separator that best suits a row and the title above it.
    pub fn splitter(&self, row: &Row) -> Splitter {
        let signs = |&separator: &u8| {
            let mut splitter = Splitter::new(separator, row.has_jokers);
            let (cells, above) = (splitter.cells(&row.text), splitter.cells(&self.title.text));
            let has_whole_quotes =
                |cell: &Cell<'_>| cell.raw.matches('"').count().is_multiple_of(2);
            // The weightiest first.
            [
                cells.len() > 1 && cells.len() == above.len(),
                above.len() > 1 && self.is_header(&above, &cells),
                cells.len() > 1 && cells.iter().rev().skip(1).all(has_whole_quotes),
                cells.len() > 1 && cells.iter().any(|cell| cell.size() > 0),
                above.len() > 1,
            ]
        };
        let is_there =
            |&byte: &u8| row.text.bytes().chain(self.title.text.bytes()).any(|own| own == byte);
        // Of those that suit alike the last wins, as the least likely to stand inside a cell.
        let best = b"|,;\t".iter().copied().filter(is_there).max_by_key(signs);
        Splitter::new(best.unwrap_or(b','), row.has_jokers)
    }

    /// The error for a last title that is a row of numbers.
    pub fn numbers(&self) -> Option<HandFileError> {
        is_numbers(self.title.text.chars()).then(|| self.title.error(0, NUMBERS_ARE_NO_CARDS))
    }
}

/// Whether a row is a title or a header, and not data, with or without a typo.
fn is_title(row: &Row, cells: &[Cell<'_>]) -> bool {
    let (text, has_words) = (row.whole().uncommented(), row.whole().cards().is_none());
    if titles::is_numbered(text.chars()) {
        // `C2,C3,C4` names columns, but `C2 C3 C4`, `[C2,C3,C4]` and `H2,H3,C2,C3` are hands.
        let mut letters = cells.iter().filter_map(|cell| cell.value().chars().next());
        let first = letters.next().filter(|_| cells.len() > 1 && !text.contains(['|', '/']));
        return has_words || first.is_some_and(|first| letters.all(|next| next == first));
    }
    // Beside a name for the hand, another may be a card by chance, as in `ts,hand`.
    let are_names =
        cells.len() > 1 && (names_a_hand(cells) || cells.iter().all(|cell| cell.size() == 0));
    has_words
        && titles::legible_cards(text.chars()) + row.whole().jokers() < CARDS_IN_DATA
        && (are_names || titles::is_prose(text))
}

/// As `#,cards`, or NumPy's `# id,hand`.
fn is_commented_header(cells: &[Cell<'_>]) -> bool {
    let is_word = |cell: &Cell<'_>| !cell.raw.trim_matches(['#', ' ']).contains(' ');
    cells.len() > 1 && (cells[0].raw == "#" || names_a_hand(cells) && cells.iter().all(is_word))
}

fn names_a_hand(cells: &[Cell<'_>]) -> bool {
    cells.iter().any(|cell| Part::named(cell.raw) == Some(Part::Hand) && cell.size() == 0)
}
