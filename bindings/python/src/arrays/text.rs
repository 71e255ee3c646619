//! Cells of text, or of cards in any other form, as rows of card indices.

use super::Output;
use super::arrow::TextColumn;
use crate::arguments::invalid;
use crate::{cards, evaluate};
use primehand::games::{MISSING, Place};
use primehand::request::Cards;
use primehand::wild::CardOrJoker;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyList, PyString, PyTuple};
use std::fmt::Display;

/// Some rows of cells: Python's objects in a list, or so many rows of Arrow's columns from a first.
#[derive(FromPyObject)]
pub enum Cells<'py> {
    Objects(Bound<'py, PyList>),
    Text(Vec<Py<TextColumn>>, usize, usize),
}

enum Cell<'a, 'py> {
    Object(Bound<'py, PyAny>),
    Text(&'a str),
}

impl<'py> Cells<'py> {
    /// A row after a row.
    fn list(&self) -> Vec<Cell<'_, 'py>> {
        match self {
            Self::Objects(list) => list.iter().map(Cell::Object).collect(),
            Self::Text(columns, first, rows) => {
                let mut cells = Vec::from_iter((0..rows * columns.len()).map(|_| Cell::Text("")));
                for (place, column) in columns.iter().enumerate() {
                    let own = cells.iter_mut().skip(place).step_by(columns.len());
                    for (cell, text) in own.zip(column.get().cells(*first)) {
                        *cell = Cell::Text(text.unwrap_or_default());
                    }
                }
                cells
            }
        }
    }
}

impl Cell<'_, '_> {
    fn text(&self) -> Option<&str> {
        match self {
            Self::Object(object) => object.cast::<PyString>().ok()?.to_str().ok(),
            Self::Text(text) => Some(text),
        }
    }

    /// Writes as many of its cards as fit, and returns how many it has.
    #[inline(always)]
    fn read(
        &self,
        py: Python<'_>,
        indices: &mut [u8],
        place: impl Display,
        jokers: bool,
    ) -> PyResult<usize> {
        if let Some(len) = self.text().and_then(|text| evaluate::plain_text(py, text, indices)) {
            return Ok(len);
        }
        let cards = match self {
            Self::Text(text) => cards::of_text(text, place, jokers)?,
            Self::Object(object) if is_null(object)? => Vec::new(),
            Self::Object(object) => cards::read_with(&present(object)?, place, jokers)?,
        };
        indices.iter_mut().zip(&cards).for_each(|(index, card)| *index = card.index());
        Ok(cards.len())
    }
}

/// Reads cells into `indices`, which is shaped (rows, hands or boards, cards), and returns the most
/// cards that any hand or board has. Where there are more cells than hands, a hand is several.
///
/// An error names the row as `noun`, counting from `first`. With `is_exact` no card may be missing.
/// With `may_be_unshown`, "????" is no hand. With `jokers`, there may be some.
#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn read_cells(
    py: Python<'_>,
    cells: Cells<'_>,
    mut indices: Output<u8>,
    noun: &str,
    first: usize,
    holds: &str,
    is_exact: bool,
    may_be_unshown: bool,
    jokers: bool,
) -> PyResult<usize> {
    let &[rows @ (1..), seats @ (1..), room @ (1..)] = indices.shape() else { return Ok(0) };
    let place = |seat: usize| match (holds, seats) {
        ("the dead cards", _) => Place::Dead,
        ("the board", 1) => Place::Board,
        ("the board", _) => Place::NthBoard(seat),
        (_, 1) => Place::Hand,
        (_, _) => Place::Player(seat),
    };
    let cells = cells.list();
    let (cells_in_a_hand, mut cells, mut width) = (cells.len() / (rows * seats), cells.iter(), 0);
    for (hands, row) in indices.all().chunks_exact_mut(seats * room).zip(first..) {
        for (hand, place) in hands.chunks_exact_mut(room).zip((0..).map(place)) {
            let (place, mut len) = (format_args!("{noun} {row}: {place}"), 0);
            for cell in cells.by_ref().take(cells_in_a_hand) {
                len += match cell.read(py, hand.get_mut(len..).unwrap_or_default(), place, jokers) {
                    Err(_) if may_be_unshown && cell.text().is_some_and(Cards::is_unshown) => 0,
                    cards => cards?,
                };
            }
            if len > room || is_exact && len < room {
                let bound = if is_exact { "" } else { "at most " };
                return Err(invalid(format!("{place} must have {bound}{room} cards, not {len}")));
            }
            if len < room {
                hand[len..].fill(MISSING);
            }
            if jokers && cells_in_a_hand > 1 {
                number_jokers(hand);
            }
            width = width.max(len);
        }
    }
    Ok(width)
}

/// A cell that is read alone takes its joker for the first, but a hand may have two such cells.
fn number_jokers(hand: &mut [u8]) {
    let jokers = CardOrJoker::JOKERS.map(CardOrJoker::index);
    let places = hand.iter_mut().filter(|index| jokers.contains(index));
    places.zip(jokers).for_each(|(place, index)| *place = index);
}

/// A list without its missing cards: 255s and nulls. Beside a null, indices turn into floats.
fn present<'py>(cell: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let is_array = cell.get_type().name()? == "ndarray";
    let list = if is_array { cell.call_method0("tolist")? } else { cell.clone() };
    if !list.is_instance_of::<PyList>() && !list.is_instance_of::<PyTuple>() {
        return Ok(list);
    }
    let cards = PyList::empty(cell.py());
    for item in list.try_iter()? {
        let item = item?;
        match item.cast::<PyFloat>().map(|number| number.value()) {
            _ if is_null(&item)? || item.eq(MISSING).unwrap_or(false) => {}
            Ok(number) if is_array && number.fract() == 0.0 => cards.append(number as i64)?,
            _ => cards.append(item)?,
        }
    }
    Ok(cards.into_any())
}

/// How many cards each cell has: none, if it cannot be read.
#[pyfunction]
pub fn cell_sizes(py: Python<'_>, cells: Cells<'_>) -> Vec<u8> {
    let size = |cell: &Cell<'_, '_>| cell.read(py, &mut [0; 8], "", true).unwrap_or(0);
    cells.list().iter().map(|cell| size(cell).try_into().unwrap_or(u8::MAX)).collect()
}

/// `None`, NaN, or pandas' `NA`.
#[pyfunction]
pub fn is_null(cell: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(cell.is_none()
        || cell.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan())
        || !cell.is_instance_of::<PyString>() && cell.get_type().name()? == "NAType")
}

/// Whether a cell is the name of just one card.
#[pyfunction]
pub fn is_one_card(cell: &Bound<'_, PyAny>) -> bool {
    cell.is_instance_of::<PyString>()
        && cards::read_with(cell, "", true).is_ok_and(|cards| cards.len() == 1)
}

/// The indices of one hand or board. An error names it as `place`.
#[pyfunction]
#[pyo3(signature = (cards, place, jokers = false))]
pub fn card_indices(cards: &Bound<'_, PyAny>, place: &str, jokers: bool) -> PyResult<Vec<u8>> {
    Ok(cards::read_with(cards, place, jokers)?.into_iter().map(|card| card.index()).collect())
}
