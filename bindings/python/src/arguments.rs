//! Reads games and numbers, with errors that name the argument.

use primehand::games::{Game, Rules};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBool;
use std::fmt::Display;

/// Any of the library's errors, as Python knows bad input.
pub fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn wrong_type(place: impl Display, expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{place}: expected {expected}, not {name}")),
        Err(error) => error,
    }
}

pub fn game(name: &str, rules: &str) -> PyResult<Game> {
    // The tolerant parsers allocate, which would cost more than an evaluation does.
    let game = Game::ALL.iter().copied().find(|game| game.name() == name);
    let known_rules = Rules::ALL.iter().copied().find(|known| known.name() == rules);
    let game = game.map_or_else(|| name.parse(), Ok).map_err(invalid)?;
    game.with_rules(known_rules.map_or_else(|| rules.parse(), Ok).map_err(invalid)?)
        .map_err(invalid)
}

/// Reads an integer of Python's or NumPy's, but no `bool`. `None` if it does not fit in a `T`.
pub fn integer<T: TryFrom<u64>>(
    value: &Bound<'_, PyAny>,
    place: impl Display,
    expected: &str,
) -> PyResult<Option<T>> {
    match value.extract::<u64>() {
        Ok(number) if !value.is_instance_of::<PyBool>() => Ok(number.try_into().ok()),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        Err(error) if !error.is_instance_of::<PyTypeError>(value.py()) => Err(error),
        _ => Err(wrong_type(place, expected, value)),
    }
}

pub fn natural<T: TryFrom<u64>>(value: &Bound<'_, PyAny>, place: &str) -> PyResult<T> {
    integer(value, place, "an integer")?.ok_or_else(|| {
        let bits = 8 * size_of::<T>();
        invalid(format!("{place}: expected an integer from 0 to 2**{bits} - 1, not {value}"))
    })
}
