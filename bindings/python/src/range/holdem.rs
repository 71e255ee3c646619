//! `primehand.Range`.

use super::{text_of, warn_of};
use crate::arguments::{invalid, wrong_type};
use crate::arrays::Input;
use crate::cards;
use crate::results::to_python;
use primehand::games::{Game, Place};
use primehand::range::{self, StartingHand};
use primehand::request::{Operation, RangeRequest, RangeResult, combo_name, range_without};
use primehand::{Card, Combo};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyMapping, PyString, PyTuple, PyType};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Two-card combos with weights: `Range("QQ+,AK:0.5")`, `Range({"AhKh": 0.25})`, or a file's `Path`.
///
/// It iterates over its combos, and prints in its shortest form. It is never empty. Of two ranges,
/// `|` gives each combo the greater weight, `&` the lesser, and `-` the first less the second.
/// Text is read for the deck of `game`.
#[pyclass(frozen, module = "primehand")]
pub struct Range {
    /// Holds no notes, so that a query reports the same before and after it is pickled.
    pub combos: range::Range,
    notes: Vec<String>,
}

impl From<range::Range> for Range {
    fn from(combos: range::Range) -> Self {
        Self { combos, notes: Vec::new() }
    }
}

impl Range {
    fn combine(&self, operation: Operation, other: &Self) -> PyResult<Self> {
        operation.apply(&self.combos, &other.combos).map(Self::from).map_err(invalid)
    }

    fn on_board(
        &self,
        board: Option<&Bound<'_, PyAny>>,
        dead: Option<&Bound<'_, PyAny>>,
        game: &str,
        rules: &str,
        keep: Vec<String>,
    ) -> PyResult<RangeResult> {
        let request = RangeRequest {
            board: cards::optional(board, Place::Board)?,
            dead: cards::optional(dead, Place::Dead)?,
            game: Some(game.into()),
            rules: Some(rules.into()),
            keep,
            ..RangeRequest::default()
        };
        request.run_on(&self.combos).map_err(invalid)
    }
}

/// The 169 starting hands, a row of the grid after a row, each with its combos' indices.
#[pyfunction]
pub fn starting_hands() -> Vec<(String, Vec<usize>)> {
    let indices = |hand: StartingHand| hand.combos().filter_map(Combo::new).map(Combo::index);
    StartingHand::all().map(|hand| (hand.to_string(), indices(hand).collect())).collect()
}

/// A range and its notes. A request counts the range too, so the usual game does without.
fn read(text: String, game: &str) -> PyResult<(range::Range, Vec<String>)> {
    if game == Game::HOLDEM.name() {
        let range: range::Range = text.parse().map_err(invalid)?;
        let notes = range.notes().into();
        return Ok((range, notes));
    }
    let request = RangeRequest { range: text, game: Some(game.into()), ..RangeRequest::default() };
    request.run().map(|result| (result.range, result.notes)).map_err(invalid)
}

fn combo(cards: &Bound<'_, PyAny>) -> PyResult<[Card; 2]> {
    match cards::read(cards, "the combo")?[..] {
        [a, b] if a != b => Ok([a, b]),
        _ => Err(invalid(format!("a combo is two different cards, not {cards:?}"))),
    }
}

#[pymethods]
impl Range {
    #[new]
    #[pyo3(signature = (hands, *, game = "holdem"))]
    fn new(hands: &Bound<'_, PyAny>, game: &str) -> PyResult<Self> {
        if let Some(text) = text_of(hands)? {
            let (parsed, notes) = read(text, game)?;
            let combos = range::Range::from_combos(parsed.iter()).map_err(invalid)?;
            warn_of(hands.py(), &notes)?;
            return Ok(Self { combos, notes });
        }
        let forms = "text or a mapping of combos to weights, or a path";
        let weights = hands.cast::<PyMapping>().map_err(|_| wrong_type("a range", forms, hands))?;
        let weighted = |item: Bound<'_, PyAny>| {
            let (cards, weight): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item.extract()?;
            let number = |_| wrong_type(format_args!("{cards}'s weight"), "a number", &weight);
            Ok((combo(&cards)?, weight.extract().map_err(number)?))
        };
        let combos: Vec<_> = weights.items()?.iter().map(weighted).collect::<PyResult<_>>()?;
        range::Range::from_combos(combos).map(Self::from).map_err(invalid)
    }

    /// The range with these 1,326 weights, from 0 to 1, in the order of `COMBOS`.
    #[staticmethod]
    fn from_weights(weights: &Bound<'_, PyAny>) -> PyResult<Self> {
        let module = weights.py().import("primehand._arrays.weights")?;
        let mut weights: Input<f64> =
            module.call_method1("one_row", (weights, "weights"))?.extract()?;
        range::Range::from_weights(weights.all()).map(Self::from).map_err(invalid)
    }

    /// A new array of every combo's weight, in the order of `COMBOS`: 0 for those not in the range.
    fn weights<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("numpy")?.call_method1("array", (self.combos.weights(),))
    }

    /// Remarks on tokens that other tools read differently.
    #[getter]
    fn notes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.notes)
    }

    /// The weight of two cards in either order: 0 if they are not in the range.
    fn weight(&self, cards: &Bound<'_, PyAny>) -> PyResult<f64> {
        Ok(self.combos.weight(combo(cards)?))
    }

    /// The range less the combos that hold a dead card. Raises `ValueError` if none is left.
    fn without(&self, dead: &Bound<'_, PyAny>) -> PyResult<Self> {
        range_without(&self.combos, cards::dead(Some(dead))?).map(Self::from).map_err(invalid)
    }

    /// Counts the combos that the board and the dead cards leave and, on a board, their classes.
    #[pyo3(signature = (board = None, *, dead = None, game = "holdem", rules = "standard"))]
    fn breakdown<'py>(
        &self,
        py: Python<'py>,
        board: Option<&Bound<'py, PyAny>>,
        dead: Option<&Bound<'py, PyAny>>,
        game: &str,
        rules: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.on_board(board, dead, game, rules, Vec::new())?)
    }

    /// The combos that have any of these made classes or draws on a board, with their weights.
    /// Raises `ValueError` if there are none.
    #[pyo3(signature = (*classes, board, dead = None, game = "holdem", rules = "standard"))]
    fn keep(
        &self,
        classes: &Bound<'_, PyTuple>,
        board: &Bound<'_, PyAny>,
        dead: Option<&Bound<'_, PyAny>>,
        game: &str,
        rules: &str,
    ) -> PyResult<Self> {
        let name = |name: Bound<'_, PyAny>| match name.cast::<PyString>() {
            Ok(name) => Ok(name.to_str()?.into()),
            Err(_) => Err(wrong_type("classes", "names, each an argument of its own", &name)),
        };
        let names: Vec<_> = classes.iter().map(name).collect::<PyResult<_>>()?;
        let result = self.on_board(Some(board), dead, game, rules, names)?;
        result.kept.map(|_| result.range.into()).ok_or_else(|| invalid("name a class to keep"))
    }

    fn __or__(&self, other: &Self) -> PyResult<Self> {
        self.combine(Operation::Union, other)
    }

    fn __and__(&self, other: &Self) -> PyResult<Self> {
        self.combine(Operation::Intersection, other)
    }

    fn __sub__(&self, other: &Self) -> PyResult<Self> {
        self.combine(Operation::Difference, other)
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("primehand._html")?.call_method1("range_grid", (this,))
    }

    fn __len__(&self) -> usize {
        self.combos.len()
    }

    fn __contains__(&self, cards: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.weight(cards)? > 0.0)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.combos.iter().map(|(cards, _)| combo_name(cards)))?.try_iter()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.combos == other.combos
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.combos.iter().for_each(|(cards, weight)| (cards, weight.to_bits()).hash(&mut hasher));
        hasher.finish()
    }

    fn __str__(&self) -> String {
        self.combos.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Range('{}')", self.combos)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }
}
