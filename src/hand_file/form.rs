//! The form that a file's first row of data settles, and in which every row is read.

use super::cell::{Cell, before_comment, is_comment};
use super::columns::{Columns, FirstRow, players};
use super::error::Result;
use super::hand::{self, HandLine, Play};
use super::header::Header;
use super::row::{Row, Rows, Splitter};
use super::top::Top;
use std::format;
use std::io::Read;
use std::string::String;
use std::vec::Vec;

const EXTRA_CELL: &str =
    "this cell has no column: put quotes round a cell that holds the separator";

pub struct Form {
    play: Play,
    splitter: Splitter,
    header: Header,
    /// There are none if each line is one hand.
    columns: Option<Columns>,
    /// Whether the caller named no column.
    is_guess: bool,
}

impl Form {
    /// The form, and what the user should be told of it.
    pub fn settle(row: &Row, top: &Top, play: Play) -> Result<(Self, Option<String>)> {
        let game = play.game;
        let (mut splitter, is_guess) = (top.splitter(row), !top.asked.any());
        let (all, above) = (splitter.cells(&row.text), splitter.cells(&top.title.text));
        let header = Header::new(if top.is_header(&above, &all) { &above } else { &[] });
        let cells = if is_guess { before_comment(&all) } else { &all };
        let first = FirstRow { row, cells, header: &header, game };
        if is_guess && first.is_one_hand() {
            let header = Header::default();
            let players = players(cells, &header, game).map(|players| header.list(&players));
            let note = players.map(|two| {
                format!("each line is one hand, though columns {two} look like players")
            });
            return Ok((Self { play, splitter, header, columns: None, is_guess }, note));
        }

        let find = |names: &str| header.columns(names).map_err(|cause| row.error(0, cause));
        let hand = top.asked.hand.as_deref().map(find).transpose()?;
        let board = top.asked.board.as_deref().map(find).transpose()?.unwrap_or_default();
        let columns = match hand {
            Some(hand) => Columns { hand, board, ..Columns::default() },
            None => first.choose(board)?,
        };
        if let Some(lost) = top.lost_hand(&above, &all, columns.hand[0]) {
            hand::read(&top.title, &[lost], &[], &play)?;
        }
        let is_all_named = (0..header.names.len()).all(|column| header.part(column).is_some());
        let is_plain = top.asked.hand.is_some() || is_all_named && columns.rivals.is_empty();
        let noun = if columns.hand.len() > 1 { "columns" } else { "column" };
        let note = format!("the hands are read from {noun} {}", header.list(&columns.hand));
        let form = Self { play, splitter, header, columns: Some(columns), is_guess };
        Ok((form, (!is_plain).then_some(note)))
    }

    /// The row's hand, unless it is blank or a comment.
    pub fn read(&mut self, row: &mut Row, rows: &mut Rows<impl Read>) -> Result<Option<HandLine>> {
        let whole = |row: &Row| hand::read(row, &[row.whole()], &[], &self.play);
        let Some(columns) = &self.columns else { return whole(row) };
        if row.text.contains('#') && is_comment(&self.splitter.cells(&row.text)) {
            return Ok(None);
        }
        rows.finish(row, &mut self.splitter)?;
        let (all, names) = (self.splitter.cells(&row.text), &self.header.names);
        let cells = if self.is_guess { before_comment(&all) } else { &all };
        let values = cells.iter().map(|cell| cell.value());
        match self.header.extra_cell(cells) {
            _ if values.clone().all(str::is_empty) => Ok(None),
            // Files that were joined repeat their header.
            _ if values.eq(names) && cells.iter().any(|cell| cell.size() == 0) => {
                Ok(Some(HandLine::Title { line: row.line }))
            }
            // Where every column is the hand's, so is all of `As,Ks,Qs,Js,Ts` under `hand,board`.
            Some(_) if self.is_guess && columns.hand.len() == names.len() => whole(row),
            Some(extra) => Err(row.error(extra.at, EXTRA_CELL)),
            None => {
                self.check_rivals(row, cells, columns).and_then(|()| self.pick(row, cells, columns))
            }
        }
    }

    /// Refuses a row that shows a second hand where the first row had none.
    fn check_rivals(&self, row: &Row, cells: &[Cell<'_>], columns: &Columns) -> Result<()> {
        let (Columns { hand, spare, rivals, .. }, header) = (columns, &self.header);
        let has_hand = |column: &usize| cells.get(*column).is_some_and(|cell| cell.size() > 1);
        // With no header, a row may be wider than the first.
        let is_open = self.is_guess && header.names.is_empty();
        let mut rivals =
            rivals.iter().copied().chain((rivals.len() + 1..cells.len()).filter(|_| is_open));
        if let Some(rival) = rivals
            .find(has_hand)
            .filter(|_| cells.get(hand[0]).is_some_and(|own| !own.is_missing()))
        {
            return Err(header.several(
                row,
                cells[rival].at,
                &[rival.min(hand[0]), rival.max(hand[0])],
            ));
        }
        let players = spare.first().and_then(|_| players(cells, header, self.play.game));
        players.map_or(Ok(()), |players| Err(header.several(row, cells[players[0]].at, &players)))
    }

    fn pick(&self, row: &Row, cells: &[Cell<'_>], columns: &Columns) -> Result<Option<HandLine>> {
        let Columns { hand, board, spare, .. } = columns;
        let cell = |&column: &usize| cells.get(column).copied().filter(|cell| !cell.is_missing());
        // A river after a gap would pass for the turn.
        let mut undealt = board.iter().skip_while(|column| cell(column).is_some());
        if let (Some(&gap), Some(later)) = (undealt.next(), undealt.find_map(cell)) {
            let cause =
                format!("the board goes on, but its column {} is empty", self.header.list(&[gap]));
            return Err(row.error(later.at, cause));
        }
        // Under `cards,note`, the first row was `AsKs,` and this one is `QsQd,nice`.
        let has_remarks =
            !spare.is_empty() && cells.iter().filter(|cell| cell.size() > 0).count() == 1;
        let is_remark = |at: &usize| {
            has_remarks
                && spare.binary_search(at).is_ok()
                && cell(at).is_some_and(|cell| cell.size() == 0)
        };
        let own = Vec::from_iter(hand.iter().filter(|column| !is_remark(column)).filter_map(cell));
        let shared = Vec::from_iter(board.iter().filter_map(cell));
        hand::read(row, &own, &shared, &self.play)?.map(Some).ok_or_else(|| {
            let at = cells.get(hand[0]).map_or(0, |cell| cell.at);
            row.error(at, format!("the row has no hand in column {}", self.header.list(hand)))
        })
    }
}
