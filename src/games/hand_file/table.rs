//! A row seen as the first of a table: its cells, the header above it, and which cell is the hand.

use super::columns::Header;
use super::row::{Cell, Row, SEPARATORS, Splitter};
use std::vec::Vec;

pub struct Table<'a> {
    pub separator: u8,
    pub cells: Vec<Cell<'a>>,
    /// Whether the last cell's quote is still open.
    pub is_open: bool,
    /// The cells of the title above the row, if there is one.
    pub above: Vec<Cell<'a>>,
}

impl<'a> Table<'a> {
    /// Divides a row and the title above it by the separator that suits both best.
    pub fn new(row: &'a Row, title: Option<&'a Row>, splitter: &mut Splitter) -> Self {
        let [mut best, others @ ..] = SEPARATORS.map(|separator| {
            let (cells, is_open) = splitter.split(row, separator);
            let above = title.map(|title| splitter.split(title, separator).0).unwrap_or_default();
            Self { separator, cells, is_open, above }
        });
        for other in others {
            if other.fit() > best.fit() {
                best = other;
            }
        }
        best
    }

    /// The signs of a right separator, the weightiest first.
    fn fit(&self) -> [bool; 5] {
        let (_, closed) = self.cells.split_last().expect("a row has a cell");
        let divides = !closed.is_empty();
        let keeps_quotes = closed.iter().all(|cell| cell.raw.matches('"').count() % 2 == 0);
        [
            divides && self.cells.len() == self.above.len(),
            divides && keeps_quotes && self.has_header(),
            divides && keeps_quotes,
            divides && self.cells.iter().any(|cell| cell.card_count() > 0),
            self.above.len() > 1,
        ]
    }

    /// Whether the title above names this row's columns. An index may have no name.
    pub fn has_header(&self) -> bool {
        let names = self.above.iter().filter(|name| !name.value().is_empty()).count();
        let is_as_wide = self.above.len() == self.cells.len();
        names > 1 && (is_as_wide || self.above.iter().any(|name| name.names_cards()))
            || is_as_wide && self.above.len() > 1 && self.above[0].value().is_empty()
    }

    pub fn header(&self) -> Header {
        if self.has_header() { Header::new(&self.above) } else { Header::default() }
    }

    /// Whether the row is likelier data than a title with a stray quote.
    pub fn may_be_data(&self) -> bool {
        self.has_header() || self.hands() > 0 || self.cells[0].is_number()
    }

    /// How many cells hold two or more cards.
    pub fn hands(&self) -> usize {
        self.cells.iter().filter(|cell| cell.card_count() > 1).count()
    }

    /// The columns that may be the hand's, those of the board aside.
    pub fn candidates(&self, board: &[usize]) -> Vec<usize> {
        let free = || (0..self.cells.len()).filter(|place| !board.contains(place));
        let with = |least: usize| -> Vec<usize> {
            free().filter(|&place| self.cells[place].card_count() >= least).collect()
        };
        match (with(2), with(1)) {
            // One lone card beside a hand may be chance: the id "7c", or the state "CA".
            (hands, all) if hands.len() == 1 && all.len() <= 2 => hands,
            (_, all) => all,
        }
    }

    /// A cell of mistyped cards, which must not pass for some other column.
    pub fn typo(&self) -> Option<Cell<'a>> {
        let is_among_cards = !self.has_header() || self.hands() == 0;
        let is_typo = |&(place, cell): &(usize, &Cell<'_>)| {
            let name = self.above.get(place).map_or("", |name| name.value());
            let is_board = ["board", "flop"].iter().any(|word| word.eq_ignore_ascii_case(name));
            cell.has_typo()
                || is_among_cards && cell.is_mistyped_card()
                || is_board && !cell.is_empty() && !cell.is_number() && cell.card_count() == 0
        };
        self.cells.iter().enumerate().find(is_typo).map(|(_, &cell)| cell)
    }

    /// Whether a line is surely this row's header: it calls the column `hole` cards.
    pub fn is_named_by(&self, title: &[Cell<'_>], hole: usize) -> bool {
        title.len() == self.cells.len()
            && title.get(hole).is_some_and(|name| name.names_cards())
            && title.iter().all(|name| !name.is_number())
            && title.iter().filter(|name| !name.value().is_empty()).count() > 1
    }

    /// Whether a line is a row like this one, though the column `hole` holds no good hand.
    pub fn is_like(&self, title: &[Cell<'_>], hole: usize) -> bool {
        let Some(cell) = title.get(hole).filter(|_| title.len() == self.cells.len()) else {
            return false;
        };
        let are_numbers = |(a, b): (&Cell<'_>, &Cell<'_>)| a.is_number() && b.is_number();
        let is_padded_title = title[1..].iter().all(|cell| cell.value().is_empty());
        let has_our_numbers = title.iter().zip(&self.cells).any(are_numbers);
        // Where the hand's column is a number too, the numbers are the columns' names.
        cell.has_typo() || has_our_numbers && !is_padded_title && !cell.is_number()
    }
}
