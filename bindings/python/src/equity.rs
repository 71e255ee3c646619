//! An equity question: answered here and now, or in shards that travel.

use crate::arguments::{self, invalid, natural};
use crate::cards::{self, combo_name, names};
use crate::interrupt::Watch;
use crate::range::Range;
use primehand::equity::{self, EquityError, Method, Player, PlayerEquity, Shards, Tally};
use primehand::games::Place;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyString, PyTuple, PyType};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

type Categories = Vec<(&'static str, f64)>;
/// Each combo's name, frequency and equity.
type Combos = Vec<(String, f64, f64)>;
/// Equity, win, tie and standard error, and the details.
type PlayerRow = (f64, f64, f64, Option<f64>, Categories, Combos);
/// The players, trials, deals and notes.
type Report = (Vec<PlayerRow>, Option<u64>, f64, Vec<String>);

/// The library's default of 0 threads means rayon's global pool, whose threads a forked child
/// would wait on for ever. Any other number starts a pool that ends with the query.
static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

#[pyclass(frozen, module = "primehand._primehand")]
pub struct Query {
    query: equity::Query<'static>,
    /// What makes the same query again, with any iterable of cards read into a list.
    arguments: Py<PyTuple>,
}

#[pymethods]
impl Query {
    #[new]
    #[expect(clippy::too_many_arguments)]
    fn new<'py>(
        py: Python<'py>,
        mut players: Vec<Bound<'py, PyAny>>,
        board: Option<&Bound<'py, PyAny>>,
        dead: Option<&Bound<'py, PyAny>>,
        game: &str,
        rules: &str,
        seed: &Bound<'py, PyAny>,
        categories: bool,
        combos: bool,
    ) -> PyResult<Self> {
        let seats = players.iter_mut().enumerate().map(|(seat, holding)| player(seat, holding));
        let seats = seats.collect::<PyResult<Vec<_>>>()?;
        let (board, dead, seed) =
            (cards::board(board)?, cards::dead(dead)?, natural(seed, "seed")?);
        let query = equity::Query::new(seats)
            .game(arguments::game(game, rules)?)
            .board(&board)
            .dead(dead)
            .seed(seed)
            .categories(categories)
            .combos(combos);
        let arguments = (players, names(board), names(dead), game, rules, seed, categories, combos);
        Ok(Self { query, arguments: arguments.into_pyobject(py)?.unbind() })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Py<PyTuple>) {
        (py.get_type::<Self>(), self.arguments.clone_ref(py))
    }

    fn run(
        &self,
        py: Python<'_>,
        exact: bool,
        trials: Option<&Bound<'_, PyAny>>,
        precision: Option<f64>,
        threads: Option<&Bound<'_, PyAny>>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Report> {
        let method = match (exact, trials, precision) {
            (false, None, None) => Method::Auto,
            (true, None, None) => Method::Exact,
            (false, Some(trials), None) => Method::Trials(natural(trials, "trials")?),
            (false, None, Some(precision)) => Method::Precision(precision),
            _ => return Err(invalid("give at most one of exact, trials and precision")),
        };
        let threads = threads.map_or(Ok(*CORES), |threads| natural(threads, "threads"))?;
        if threads == 0 {
            return Err(invalid("threads: expected at least 1, or None for one on each core"));
        }
        let tell = |py: Python<'_>, done: f64| {
            progress.iter().try_for_each(|progress| progress.call1(py, (done,)).map(drop))
        };
        // The library may go for seconds without reporting progress, but heeds its flag at once.
        let done = AtomicU64::new(0);
        let note = |fraction: f64| done.store(fraction.to_bits(), Ordering::Relaxed);
        let work = |stop: &AtomicBool| {
            let query = self.query.clone().method(method).threads(threads);
            query.on_progress(&note).cancel_on(stop).run()
        };
        let errand = |py: Python<'_>| match f64::from_bits(done.load(Ordering::Relaxed)) {
            1.0 => Ok(()),
            fraction => tell(py, fraction),
        };
        let answer = Watch::over(py, |watch| watch.beside(work, errand))??.map_err(invalid)?;
        tell(py, 1.0)?;
        Ok(report(answer))
    }

    fn shard_count(&self, trials: &Bound<'_, PyAny>) -> PyResult<u64> {
        let (py, trials) = (trials.py(), natural(trials, "trials")?);
        py.detach(|| Ok(self.shards(trials)?.count()))
    }

    /// The merged tally of the shards from `first` up to, but without, `end`.
    fn play(&self, py: Python<'_>, trials: u64, first: u64, end: u64) -> PyResult<Vec<u8>> {
        Watch::over(py, |watch| {
            let shards = self.shards(trials)?;
            let tallies = (first..end).take_while(|_| watch.goes_on()).map(|at| shards.run(at));
            Ok(merge(tallies).map_err(invalid)?.to_bytes())
        })?
    }

    /// The answer, from the tallies of all the shards.
    fn report(&self, py: Python<'_>, trials: u64, tallies: Vec<PyBackedBytes>) -> PyResult<Report> {
        py.detach(|| {
            let shards = self.shards(trials)?;
            let tally = merge(tallies.iter().map(|bytes| Tally::from_bytes(bytes)));
            tally.and_then(|tally| shards.report(&tally)).map(report).map_err(invalid)
        })
    }
}

impl Query {
    fn shards(&self, trials: u64) -> PyResult<Shards> {
        self.query.shards(trials).map_err(invalid)
    }
}

/// Reads a player. An iterable of cards is replaced by their names, as it may not pickle.
fn player(seat: usize, holding: &mut Bound<'_, PyAny>) -> PyResult<Player> {
    if let Ok(text) = holding.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if let Ok(range) = holding.cast::<Range>() {
        Ok(range.get().combos.clone().into())
    } else {
        let cards = cards::read(holding, Place::Player(seat))?;
        *holding = names(cards.clone()).into_pyobject(holding.py())?;
        Ok(cards[..].into())
    }
}

fn merge(
    mut tallies: impl Iterator<Item = Result<Tally, EquityError>>,
) -> Result<Tally, EquityError> {
    let first = tallies.next().ok_or(EquityError::NoTrials)??;
    tallies.try_fold(first, |total, tally| total.merge(&tally?))
}

fn report(report: equity::Report) -> Report {
    let player = |PlayerEquity { equity, win, tie, std_error, categories, combos, .. }| {
        let combos =
            combos.iter().map(|combo| (combo_name(combo.cards), combo.frequency, combo.equity));
        (equity, win, tie, std_error, categories, combos.collect())
    };
    (report.players.into_iter().map(player).collect(), report.trials, report.deals, report.notes)
}
