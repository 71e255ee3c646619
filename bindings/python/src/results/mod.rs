//! Makes the library's results into Python's values, by their `Serialize`.
//!
//! A struct becomes the package's class of the same name, and has the fields that the class
//! declares. A list becomes a tuple, a map a `dict`, and money a `Decimal`.

mod class;
mod serializer;

use pyo3::prelude::*;
use serde::Serialize;

pub fn to_python<'py>(py: Python<'py>, result: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    result.serialize(serializer::ToPython(py)).map_err(|raised| raised.0)
}
