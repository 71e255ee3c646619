//! Reads numbers, with errors that name the argument.

use primehand::request::{Amount, with_joker_advice};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyFloat, PyString, PyType};
use std::fmt::Display;
use std::sync::LazyLock;

/// Any of the library's errors, as Python knows bad input.
pub fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(message(error))
}

pub fn message(error: impl Display) -> String {
    with_joker_advice(error, "wild= in evaluate, describe, evaluate_many or showdown")
}

pub fn wrong_type(place: impl Display, expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{place}: expected {expected}, not {name}")),
        Err(error) => error,
    }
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

/// A number of things, which may be written as a `float` such as `1e6`.
pub fn count(value: &Bound<'_, PyAny>, place: &str) -> PyResult<u64> {
    match value.cast::<PyFloat>() {
        Ok(real) if real.value().fract() == 0.0 => natural(&real.call_method0("__int__")?, place),
        _ => natural(value, place),
    }
}

/// The same, for the package's own modules.
#[pyfunction]
pub fn whole_number(value: &Bound<'_, PyAny>, place: &str) -> PyResult<u64> {
    count(value, place)
}

/// A seed for a caller who gives none.
#[pyfunction]
pub fn new_seed() -> u64 {
    primehand::request::seed(None)
}

/// The number of threads to ask of the library. It is never 0, which means rayon's global pool: its
/// threads would outlive the call, and a forked child would wait on them for ever.
pub fn threads(value: Option<&Bound<'_, PyAny>>) -> PyResult<usize> {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    match value.map_or_else(|| Ok(*CORES), |threads| natural(threads, "threads"))? {
        0 => Err(invalid("threads: expected at least 1, or None for one on each core")),
        threads => Ok(threads),
    }
}

pub fn decimal_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static DECIMAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    DECIMAL.import(py, "decimal", "Decimal")
}

/// Whole chips, or money as a `Decimal` or as text. A `float` cannot hold most amounts exactly.
pub fn amount(value: &Bound<'_, PyAny>, place: &str) -> PyResult<Amount> {
    if value.hasattr("__index__")? {
        natural::<u64>(value, place).map(Amount::from)
    } else if value.is_instance_of::<PyString>() || value.is_instance(decimal_class(value.py())?)? {
        let text = value.str()?;
        text.to_str()?.parse().map_err(|error| invalid(format!("{place} is {text:?}: {error}")))
    } else {
        Err(wrong_type(place, "an integer, or a Decimal for money", value))
    }
}
