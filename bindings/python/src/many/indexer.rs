//! Under `primehand.Indexer`.

use crate::arguments::{self, invalid};
use crate::arrays::{Fault, Input, Output, Stop, outcome};
use crate::game::Game;
use crate::interrupt::Watch;
use primehand::isomorphism::{Batch, IndexError, Indexer};
use pyo3::prelude::*;

#[pyclass(frozen, module = "primehand._primehand")]
pub struct Numbering(Indexer);

#[pymethods]
impl Numbering {
    #[new]
    fn new(py: Python<'_>, game: &Game, rounds: Vec<usize>) -> PyResult<Self> {
        py.detach(|| Indexer::for_game(game.0, &rounds)).map(Self).map_err(invalid)
    }

    #[getter]
    fn size(&self) -> u64 {
        self.0.size()
    }

    fn index(
        &self,
        py: Python<'_>,
        mut cards: Input<u8>,
        mut indices: Output<u64>,
        threads: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Option<Fault>> {
        self.run(py, threads, |batch| batch.index(cards.all(), indices.all()))
    }

    fn cards(
        &self,
        py: Python<'_>,
        mut indices: Input<u64>,
        mut cards: Output<u8>,
        threads: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Option<Fault>> {
        self.run(py, threads, |batch| batch.cards(indices.all(), cards.all()))
    }

    fn multiplicity(
        &self,
        py: Python<'_>,
        mut indices: Input<u64>,
        mut counts: Output<u8>,
        threads: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Option<Fault>> {
        self.run(py, threads, |batch| batch.multiplicity(indices.all(), counts.all()))
    }
}

impl Numbering {
    fn run(
        &self,
        py: Python<'_>,
        threads: Option<&Bound<'_, PyAny>>,
        work: impl FnOnce(Batch<'_>) -> Result<(), IndexError> + Send,
    ) -> PyResult<Option<Fault>> {
        let threads = arguments::threads(threads)?;
        Watch::steering(py, None, |tell, stop| {
            let done = work(self.0.batch().threads(threads).on_progress(tell).cancel_on(stop));
            outcome(done.map_err(|mut error| {
                let row = match &mut error {
                    IndexError::Cards { row, .. } | IndexError::PastTheEnd { row, .. } => {
                        row.take()
                    }
                    _ => None,
                };
                Stop::at(row, error)
            }))
        })
    }
}
