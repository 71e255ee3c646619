//! Which of a table's columns hold the hand and the board.

use super::error::Cause;
use super::row::{Cell, Row};
use super::{HandFileError, HandLine, hand};
use crate::games::Game;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

/// The names of a table's columns. There are none if it has no header.
#[derive(Default)]
pub struct Header(Vec<String>);

impl Header {
    pub fn new(cells: &[Cell<'_>]) -> Self {
        Self(cells.iter().map(|cell| cell.value().replace("\"\"", "\"")).collect())
    }

    /// The column of this name, or else the columns of a list of names.
    fn find(&self, names: &str) -> Option<Vec<usize>> {
        let plain = |name: &str| name.trim_start_matches('#').trim().to_lowercase();
        let place = |name: &str| {
            let exact = self.0.iter().position(|own| own == name);
            exact.or_else(|| self.0.iter().position(|own| plain(own) == plain(name)))
        };
        place(names).map(|place| std::vec![place]).or_else(|| names.split(',').map(place).collect())
    }

    /// As [`find`](Self::find), or else by numbers from 1.
    fn choose(&self, names: &str) -> Result<Vec<usize>, Cause> {
        let is_there = |place: &usize| self.0.is_empty() || *place < self.0.len();
        let place =
            |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1).filter(is_there);
        self.find(names).or_else(|| names.split(',').map(place).collect()).ok_or_else(|| {
            let all: Vec<usize> = (0..self.0.len()).collect();
            let header = (!all.is_empty()).then(|| self.list(&all));
            Cause::NoSuchColumn { name: names.into(), header }
        })
    }

    /// Some columns, as a message names them.
    pub fn list(&self, places: &[usize]) -> String {
        const MOST: usize = 20;
        let name = |&place: &usize| match self.0.get(place).filter(|name| !name.is_empty()) {
            Some(name) => format!("{:?}", name.chars().take(40).collect::<String>()),
            None => (place + 1).to_string(),
        };
        let mut names: Vec<String> = places.iter().take(MOST).map(name).collect();
        names.extend((places.len() > MOST).then(|| format!("{} more", places.len() - MOST)));
        match names.split_last() {
            Some((last, others)) if !others.is_empty() => {
                format!("{} and {last}", others.join(", "))
            }
            _ => names.concat(),
        }
    }
}

/// The columns that the caller asked for.
#[derive(Default)]
pub struct Names {
    pub hole: Option<String>,
    pub board: Option<String>,
}

impl Names {
    fn iter(&self) -> impl Iterator<Item = &str> {
        self.hole.iter().chain(&self.board).map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// Whether these cells are a header that has them.
    pub fn are_in(&self, cells: &[Cell<'_>]) -> bool {
        if self.is_empty() {
            return false;
        }
        // A column's number is its name only where all names are numbers, and may well be a row's id.
        let is_number =
            |name: &str| name.split(',').all(|part| part.trim().parse::<usize>().is_ok());
        let may_be_row = self.iter().all(is_number)
            && !cells.iter().all(|cell| cell.is_number() || cell.is_empty());
        let header = Header::new(cells);
        !may_be_row && self.iter().all(|name| header.find(name).is_some())
    }

    /// The hand's columns, if they were asked for, and the board's.
    pub fn find(&self, header: &Header) -> Result<(Option<Vec<usize>>, Vec<usize>), Cause> {
        let choose =
            |name: &Option<String>| name.as_deref().map(|name| header.choose(name)).transpose();
        Ok((choose(&self.hole)?, choose(&self.board)?.unwrap_or_default()))
    }
}

/// How the rows of a table are read, as its header and first row settled it.
pub struct Columns {
    pub separator: u8,
    pub header: Header,
    pub hole: Vec<usize>,
    pub board: Vec<usize>,
    /// Whether nobody named the hand's column, so that no other may hold hands.
    pub is_guess: bool,
}

impl Columns {
    pub fn read(
        &self,
        row: &Row,
        cells: &[Cell<'_>],
        game: Game,
    ) -> Result<Option<HandLine>, HandFileError> {
        if cells.iter().all(|cell| cell.value().is_empty()) {
            return Ok(None);
        }
        // Files that were joined repeat their header.
        if cells.iter().map(|cell| cell.value()).eq(&self.header.0)
            && cells.iter().any(|cell| cell.card_count() == 0)
        {
            return Ok(Some(HandLine::Title { line: row.line }));
        }
        self.check_others(row, cells)?;
        self.check_streets(row, cells)?;
        let pick = |places: &[usize]| -> Vec<Cell<'_>> {
            let cells = places.iter().filter_map(|&place| cells.get(place).copied());
            cells.filter(|cell| !cell.is_empty()).collect()
        };
        if let Some(hand) = hand::read(row, &pick(&self.hole), &pick(&self.board), game)? {
            return Ok(Some(hand));
        }
        // A row that reads whole as a hand stays one.
        let whole =
            self.is_guess.then(|| hand::read(row, &[row.whole()], &[], game).ok()).flatten();
        whole.flatten().map(Some).ok_or_else(|| {
            let at = cells.get(self.hole[0]).map_or(0, |cell| cell.at);
            row.error(at, Cause::EmptyCell(self.header.list(&self.hole)))
        })
    }

    /// Refuses a board with a gap, as its river would pass for the turn.
    fn check_streets(&self, row: &Row, cells: &[Cell<'_>]) -> Result<(), HandFileError> {
        let is_dealt = |place: &&usize| cells.get(**place).is_some_and(|cell| !cell.is_empty());
        let mut rest = self.board.iter().skip_while(is_dealt);
        match (rest.next(), rest.find(is_dealt)) {
            (Some(&gap), Some(&later)) => {
                Err(row.error(cells[later].at, Cause::Gap(self.header.list(&[gap]))))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a row whose cards may not all be in the chosen cells.
    fn check_others(&self, row: &Row, cells: &[Cell<'_>]) -> Result<(), HandFileError> {
        let is_rival = |&place: &usize| {
            !self.hole.contains(&place)
                && !self.board.contains(&place)
                && (cells[place].card_count() > 1 || cells[place].has_typo())
        };
        let has_hand = cells.get(self.hole[0]).is_some_and(|cell| !cell.is_empty());
        let rival = (self.is_guess && has_hand).then(|| (0..cells.len()).find(is_rival)).flatten();
        if let Some(rival) = rival {
            let both = [rival.min(self.hole[0]), rival.max(self.hole[0])];
            return Err(row.error(cells[rival].at, Cause::SeveralColumns(self.header.list(&both))));
        }
        let expected = self.header.0.len();
        let extra = cells.iter().skip(expected).find(|cell| !cell.value().is_empty());
        let is_comment = |extra: &Cell<'_>| {
            row.whole().uncommented().chars().count() <= extra.at && extra.card_count() == 0
        };
        match extra.filter(|extra| expected > 0 && !is_comment(extra)) {
            Some(extra) => {
                Err(row.error(extra.at, Cause::ExtraCells { found: cells.len(), expected }))
            }
            None => Ok(()),
        }
    }
}
