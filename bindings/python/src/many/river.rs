//! Under `primehand.River`, `board_equities`, `equity_histograms` and `potential`.

use crate::arguments::{self, invalid};
use crate::arrays::{Fault, Input, Output, Plain, Stop, in_chunks, outcome};
use crate::cards;
use crate::game::Game;
use crate::interrupt::Watch;
use primehand::Combo;
use primehand::games::Place;
use primehand::river::{self, Boards, River, RiverError, Weight};
use pyo3::prelude::*;

#[derive(FromPyObject)]
pub enum Floats {
    Double(Output<f64>),
    Single(Output<f32>),
}

#[pyclass(frozen, module = "primehand._primehand")]
pub struct PreparedRiver(Box<River>);

#[pymethods]
impl PreparedRiver {
    #[new]
    fn new(game: &Game, board: &Bound<'_, PyAny>) -> PyResult<Self> {
        let river = River::new(game.0, &cards::exactly(board, Place::Board)?).map_err(invalid)?;
        Ok(Self(Box::new(river)))
    }

    #[getter]
    fn board(&self) -> Vec<String> {
        self.0.board().iter().map(ToString::to_string).collect()
    }

    fn write_strengths(&self, mut strengths: Output<u16>) {
        strengths.all().copy_from_slice(self.0.strengths());
    }

    fn against_f64(
        &self,
        py: Python<'_>,
        weights: Input<f64>,
        results: Output<f64>,
    ) -> PyResult<Option<Fault>> {
        self.against(py, weights, results)
    }

    fn against_f32(
        &self,
        py: Python<'_>,
        weights: Input<f32>,
        results: Output<f32>,
    ) -> PyResult<Option<Fault>> {
        self.against(py, weights, results)
    }
}

impl PreparedRiver {
    /// `results` is shaped (3, rows, combos).
    fn against<W: Weight + Plain>(
        &self,
        py: Python<'_>,
        mut weights: Input<W>,
        mut results: Output<W>,
    ) -> PyResult<Option<Fault>> {
        let third = results.all().len() / 3;
        let (win, rest) = results.all().split_at_mut(third);
        let (tie, total) = rest.split_at_mut(third);
        in_chunks(py, weights.shape()[0], 1, |row| {
            let combos = row.start * Combo::COUNT..row.end * Combo::COUNT;
            let [win, tie, total] = [&mut *win, tie, total].map(|all| &mut all[combos.clone()]);
            let done = self.0.against(weights.rows(&row), win, tie, total);
            done.map_err(|error| Stop::at(Some(0), error))
        })
    }
}

#[pyfunction]
pub fn board_equities(
    py: Python<'_>,
    game: &Game,
    mut opponent: Option<Input<f64>>,
    boards: Input<u8>,
    mut equities: Floats,
    threads: Option<&Bound<'_, PyAny>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Option<Fault>> {
    let opponent = opponent.as_mut().map(Input::all);
    on_boards(py, game, boards, threads, progress, |boards| match &mut equities {
        Floats::Double(equities) => boards.equities(opponent, equities.all()),
        Floats::Single(equities) => boards.equities(opponent, equities.all()),
    })
}

#[pyfunction]
pub fn histograms(
    py: Python<'_>,
    game: &Game,
    boards: Input<u8>,
    mut counts: Output<u16>,
    threads: Option<&Bound<'_, PyAny>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Option<Fault>> {
    let bins = counts.shape().last().copied().unwrap_or(0);
    on_boards(py, game, boards, threads, progress, |boards| boards.histograms(bins, counts.all()))
}

fn on_boards(
    py: Python<'_>,
    game: &Game,
    mut boards: Input<u8>,
    threads: Option<&Bound<'_, PyAny>>,
    progress: Option<Py<PyAny>>,
    work: impl FnOnce(Boards<'_>) -> Result<(), RiverError> + Send,
) -> PyResult<Option<Fault>> {
    let (game, threads, width) = (game.0, arguments::threads(threads)?, boards.row_len());
    Watch::steering(py, progress.as_ref(), |tell, stop| {
        let boards = Boards::new(boards.all(), width).game(game);
        let done = work(boards.threads(threads).on_progress(tell).cancel_on(stop));
        outcome(done.map_err(|error| match error {
            RiverError::Cards { row, cause, .. } => Stop::at(row, cause),
            error => Stop::at(None, error),
        }))
    })
}

/// The strength, and the positive and the negative potential.
#[pyfunction]
pub fn potential(
    game: &Game,
    hand: &Bound<'_, PyAny>,
    board: &Bound<'_, PyAny>,
) -> PyResult<(f64, f64, f64)> {
    let (hole, cards) = (cards::exactly(hand, Place::Hand)?, cards::read(board, Place::Board)?);
    let found = hand.py().detach(|| river::potential(game.0, hole, &cards));
    let found = found.map_err(|error| match error {
        RiverError::Cards { .. } => invalid(cards::fault_on_board(game.0, &hole, &cards, error)),
        error => invalid(error),
    })?;
    Ok((found.strength, found.positive, found.negative))
}
