//! A game with its house rule, read once for a call on arrays.

use crate::arguments::invalid;
use primehand::{games, request};
use pyo3::prelude::*;

#[pyclass(frozen, module = "primehand._primehand")]
pub struct Game(pub games::Game);

#[pymethods]
impl Game {
    #[new]
    fn new(game: &str, rules: &str) -> PyResult<Self> {
        request::game(Some(game), Some(rules)).map(Self).map_err(invalid)
    }

    #[getter]
    fn has_board(&self) -> bool {
        self.0.board_size() > 0
    }

    #[getter]
    fn least_hole(&self) -> usize {
        *self.0.hole_sizes().start()
    }

    #[getter]
    fn is_split(&self) -> bool {
        self.0.is_split()
    }
}
