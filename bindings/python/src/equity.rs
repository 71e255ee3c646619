//! An equity question: answered here and now, or in shards that travel.

use crate::arguments::{self, invalid, natural};
use crate::interrupt::Watch;
use crate::range::{OmahaRange, Range, text_of};
use crate::results::to_python;
use crate::{betting, cards};
use primehand::equity::{EquityError, Shards, Tally};
use primehand::games::Place;
use primehand::request::{self, Cards, EquityRequest, EquityWork, Holding};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyType;
use std::time::Instant;

#[pyclass(frozen, module = "primehand._primehand")]
pub struct Query {
    /// It has a seed, so that every copy plays the same deals.
    request: EquityRequest,
    /// The players that are Omaha ranges, which alone know their text.
    omaha_ranges: Vec<Py<OmahaRange>>,
    /// As it was given, for a pickle.
    betting: Option<Py<PyAny>>,
}

#[pymethods]
impl Query {
    #[new]
    #[expect(clippy::too_many_arguments)]
    fn new(
        players: Vec<Bound<'_, PyAny>>,
        board: Option<&Bound<'_, PyAny>>,
        dead: Option<&Bound<'_, PyAny>>,
        game: String,
        rules: String,
        seed: Option<&Bound<'_, PyAny>>,
        categories: bool,
        combos: bool,
        next_cards: bool,
        hole: Option<&Bound<'_, PyAny>>,
        betting: Option<Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let request = EquityRequest {
            players: players.iter().enumerate().map(holding).collect::<PyResult<_>>()?,
            board: cards::optional(board, Place::Board)?,
            dead: cards::optional(dead, Place::Dead)?,
            game: Some(game),
            rules: Some(rules),
            seed: Some(request::seed(seed.map(|seed| natural(seed, "seed")).transpose()?)),
            categories,
            combos,
            next_cards,
            hole: hole.map(|hole| natural(hole, "hole")).transpose()?,
            betting: betting::read(betting.as_ref())?,
            ..EquityRequest::default()
        };
        let omaha_ranges = players.into_iter().filter_map(|player| player.cast_into().ok());
        let omaha_ranges = omaha_ranges.map(Bound::unbind).collect();
        Ok(Self { request, omaha_ranges, betting: betting.map(Bound::unbind) })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, Py<PyAny>)> {
        let EquityRequest { players, board, dead, game, rules, seed, categories, combos, .. } =
            &self.request;
        let mut omaha_ranges = self.omaha_ranges.iter();
        let player = |holding: &Holding| match holding {
            Holding::Cards(cards) => to_python(py, cards),
            Holding::Range(range) => Range::from(range.clone()).into_bound_py_any(py),
            Holding::Omaha(_) => omaha_ranges.next().into_bound_py_any(py),
        };
        let players = players.iter().map(player).collect::<PyResult<Vec<_>>>()?;
        let (board, dead) = (to_python(py, board)?, to_python(py, dead)?);
        let (next_cards, hole, betting) =
            (self.request.next_cards, self.request.hole, &self.betting);
        let arguments = (
            players, board, dead, game, rules, seed, categories, combos, next_cards, hole, betting,
        );
        Ok((py.get_type::<Self>(), arguments.into_py_any(py)?))
    }

    fn run<'py>(
        &self,
        py: Python<'py>,
        exact: bool,
        trials: Option<&Bound<'py, PyAny>>,
        precision: Option<f64>,
        threads: Option<&Bound<'py, PyAny>>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let trials = trials.map(|trials| arguments::count(trials, "trials")).transpose()?;
        let threads = arguments::threads(threads)?;
        let request = EquityRequest { exact, trials, precision, threads, ..self.request.clone() };
        let work = request.prepare().map_err(invalid)?;
        let result = Watch::steering(py, progress.as_ref(), |tell, stop| {
            work.run(tell, stop).map_err(invalid)
        })?;
        to_python(py, &result)
    }

    /// The trials as an integer, and the number of their shards.
    fn shard_count(&self, trials: &Bound<'_, PyAny>) -> PyResult<(u64, u64)> {
        let (py, trials) = (trials.py(), arguments::count(trials, "trials")?);
        py.detach(|| Ok((trials, self.shards(trials)?.1.count())))
    }

    /// Plays the shards from `first` up to, but without, `end`, or as many as it can in about so many
    /// seconds. Gives their merged tally, and the shard to go on from.
    fn play(
        &self,
        py: Python<'_>,
        trials: u64,
        first: u64,
        end: u64,
        seconds: f64,
    ) -> PyResult<(Vec<u8>, u64)> {
        Watch::over(py, |watch| {
            let shards = self.shards(trials)?.1;
            let (start, mut next) = (Instant::now(), first + 1);
            let mut tally = shards.run(first).map_err(invalid)?;
            while next < end && start.elapsed().as_secs_f64() < seconds && watch.goes_on() {
                tally = shards.run(next).and_then(|more| tally.merge(&more)).map_err(invalid)?;
                next += 1;
            }
            Ok((tally.to_bytes(), next))
        })?
    }

    #[staticmethod]
    fn merge(py: Python<'_>, tallies: Vec<PyBackedBytes>) -> PyResult<Vec<u8>> {
        py.detach(|| {
            let mut tallies = tallies.iter().map(|bytes| Tally::from_bytes(bytes));
            let first = tallies.next().ok_or(EquityError::NoTrials)??;
            tallies.try_fold(first, |total, tally| total.merge(&tally?))
        })
        .map(|tally| tally.to_bytes())
        .map_err(invalid)
    }

    /// The answer, from the merged tally of all the shards.
    fn report<'py>(
        &self,
        py: Python<'py>,
        trials: u64,
        tally: PyBackedBytes,
    ) -> PyResult<Bound<'py, PyAny>> {
        let result = py.detach(|| {
            let (work, shards) = self.shards(trials)?;
            let report = Tally::from_bytes(&tally).and_then(|tally| shards.report(&tally));
            report.map(|report| work.result(report)).map_err(invalid)
        })?;
        to_python(py, &result)
    }
}

impl Query {
    fn shards(&self, trials: u64) -> PyResult<(EquityWork, Shards)> {
        let work = self.request.clone().prepare().map_err(invalid)?;
        let shards = work.query().shards(trials).map_err(invalid)?;
        Ok((work, shards))
    }
}

fn holding((seat, player): (usize, &Bound<'_, PyAny>)) -> PyResult<Holding> {
    if let Ok(range) = player.cast::<Range>() {
        Ok(Holding::Range(range.get().combos.clone()))
    } else if let Ok(range) = player.cast::<OmahaRange>() {
        Ok(Holding::Omaha(range.get().hands.clone()))
    } else if let Some(text) = text_of(player)? {
        Ok(Holding::Cards(Cards::Text(text)))
    } else {
        cards::given(player, Place::Player(seat)).map(Holding::Cards)
    }
}
