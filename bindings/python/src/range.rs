//! `primehand.Range`.

use crate::arguments::{invalid, wrong_type};
use crate::cards;
use primehand::games::Place;
use primehand::request::{combo_name, range_without};
use primehand::{Card, range};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyMapping, PyString, PyTuple, PyType};
use std::ffi::CString;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Two-card combos with weights: `Range("QQ+,AK:0.5")`, or `Range({"AhKh": 0.25})`.
///
/// It iterates over its combos, and prints in its shortest form. It is never empty.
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

fn combo(cards: &Bound<'_, PyAny>) -> PyResult<[Card; 2]> {
    match cards::read(cards, "the combo")?[..] {
        [a, b] if a != b => Ok([a, b]),
        _ => Err(invalid(format!("a combo is two different cards, not {cards:?}"))),
    }
}

#[pymethods]
impl Range {
    #[new]
    fn new(hands: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = hands.cast::<PyString>() {
            let parsed: range::Range = text.to_str()?.parse().map_err(invalid)?;
            let combos = range::Range::from_combos(parsed.iter()).map_err(invalid)?;
            for note in parsed.notes() {
                let py = hands.py();
                PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(&**note)?, 1)?;
            }
            return Ok(Self { combos, notes: parsed.notes().into() });
        }
        let weights = hands
            .cast::<PyMapping>()
            .map_err(|_| wrong_type("a range", "text or a mapping of combos to weights", hands))?;
        let weighted = |item: Bound<'_, PyAny>| {
            let (cards, weight): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item.extract()?;
            let number = |_| wrong_type(format_args!("{cards}'s weight"), "a number", &weight);
            Ok((combo(&cards)?, weight.extract().map_err(number)?))
        };
        let combos: Vec<_> = weights.items()?.iter().map(weighted).collect::<PyResult<_>>()?;
        range::Range::from_combos(combos).map(Self::from).map_err(invalid)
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
        let dead = cards::given(dead, Place::Dead)?.read_dead();
        dead.and_then(|dead| range_without(&self.combos, dead)).map(Self::from).map_err(invalid)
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
