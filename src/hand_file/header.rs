//! A table's header: the names of its columns, and what they say.

use super::cell::Cell;
use super::error::{CHOOSE, HandFileError};
use super::row::Row;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

/// What a column is named for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Hand,
    Board,
}

impl Part {
    /// `hole_cards` and `Card1` are named for a hand, `flop cards` for a board, `handId` for neither.
    pub fn named(name: &str) -> Option<Self> {
        let (mut words, mut last) = (String::new(), ' ');
        for letter in name.chars() {
            words.extend((last.is_lowercase() && letter.is_uppercase()).then_some(' '));
            words.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
            last = letter;
        }
        let has = |wanted: &[&str]| words.split(' ').any(|word| wanted.contains(&word));
        if has(&["id"]) {
            None
        } else if has(&["board", "flop", "turn", "river"]) {
            Some(Self::Board)
        } else {
            has(&["hand", "card", "cards", "hole", "c"]).then_some(Self::Hand)
        }
    }
}

/// It is empty if the table has no header.
#[derive(Default)]
pub struct Header {
    pub names: Vec<String>,
    parts: Vec<Option<Part>>,
}

impl Header {
    pub fn new(cells: &[Cell<'_>]) -> Self {
        let names = Vec::from_iter(cells.iter().map(|cell| cell.value().replace("\"\"", "\"")));
        Self { parts: names.iter().map(|name| Part::named(name)).collect(), names }
    }

    pub fn part(&self, column: usize) -> Option<Part> {
        *self.parts.get(column)?
    }

    /// A row's first cell that has no column, unless it is blank or part of a comment.
    pub fn extra_cell<'a>(&self, cells: &[Cell<'a>]) -> Option<Cell<'a>> {
        let is_comment = |extra: &Cell<'_>| {
            extra.size() == 0
                && cells.iter().any(|cell| cell.at <= extra.at && cell.raw.contains('#'))
        };
        let extra = cells.iter().skip(self.names.len()).find(|cell| !cell.value().is_empty());
        extra.copied().filter(|extra| !self.names.is_empty() && !is_comment(extra))
    }

    /// The column of this name, or else the columns of a list of names.
    fn find(&self, names: &str) -> Option<Vec<usize>> {
        let plain = |name: &str| name.trim_start_matches('#').trim().to_lowercase();
        let column = |name: &str| {
            let exact = self.names.iter().position(|own| own == name);
            exact.or_else(|| self.names.iter().position(|own| plain(own) == plain(name)))
        };
        column(names).map(|one| std::vec![one]).or_else(|| names.split(',').map(column).collect())
    }

    /// As [`find`](Self::find), or else by numbers from 1.
    pub fn columns(&self, names: &str) -> Result<Vec<usize>, String> {
        let all = Vec::from_iter(0..self.names.len());
        let is_there = |column: &usize| all.is_empty() || *column < all.len();
        let column =
            |word: &str| word.trim().parse::<usize>().ok()?.checked_sub(1).filter(is_there);
        let found = self.find(names).or_else(|| names.split(',').map(column).collect());
        found.ok_or_else(|| match &*self.list(&all) {
            "" => format!("no column is named {names:?}: with no header, give its number, from 1"),
            header => format!("no column is named {names:?}: the header has {header}"),
        })
    }

    /// Some columns, as a message names them.
    pub fn list(&self, columns: &[usize]) -> String {
        const MOST: usize = 20;
        let name = |&column: &usize| match self.names.get(column).filter(|name| !name.is_empty()) {
            Some(name) => format!("{:?}", name.chars().take(40).collect::<String>()),
            None => (column + 1).to_string(),
        };
        let mut names: Vec<String> = columns.iter().take(MOST).map(name).collect();
        names.extend((columns.len() > MOST).then(|| format!("{} more", columns.len() - MOST)));
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }

    /// The error for a row in which any of these columns may be the hand's.
    pub fn several(&self, row: &Row, at: usize, columns: &[usize]) -> HandFileError {
        let names = self.list(columns);
        row.error(at, format!("the columns {names} hold cards: {CHOOSE}"))
    }
}

/// The columns that the caller named.
#[derive(Default)]
pub struct Asked {
    pub hand: Option<String>,
    pub board: Option<String>,
}

impl Asked {
    pub fn any(&self) -> bool {
        self.hand.is_some() || self.board.is_some()
    }

    /// Whether these cells are a header that has them. For column 2, `0,1,2` is, but not `2,AsKs`.
    pub fn are_in(&self, cells: &[Cell<'_>]) -> bool {
        let mut asked = self.hand.iter().chain(&self.board);
        let may_be_data =
            asked.clone().all(|names| Cell { raw: names, at: 0, has_jokers: false }.is_number())
                && !cells.iter().all(|cell| cell.is_number() || cell.is_missing());
        self.any() && !may_be_data && asked.all(|names| Header::new(cells).find(names).is_some())
    }
}
