//! `primehand.Rank`: a ranking and a class. Words are worked out only when asked for.

use crate::arguments::{integer, invalid};
use crate::ranking::{ACE_TO_FIVE, Ranking, STANDARD};
use primehand::games::{Evaluation, Game};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::PyType;

/// What a hand is worth. The greater rank wins, in low games too.
///
/// Ranks of different rankings are never equal, and ordering them raises `TypeError`. In a hi-lo
/// game a rank compares and hashes as its high hand: compare the lows through `low`.
#[pyclass(frozen, module = "primehand")]
#[derive(Clone, Copy)]
pub struct Rank {
    ranking: &'static Ranking,
    /// One that the ranking has.
    class: u16,
    /// A class of ace to five.
    low: Option<u16>,
}

type Arguments = (u16, &'static str, Option<u16>);

impl Rank {
    /// The rank of an evaluation in this game, unless the hand is incomplete.
    pub fn of(game: Game, evaluation: &Evaluation) -> Option<Self> {
        let low = evaluation.low.as_ref().and_then(|low| low.class);
        Some(Self { ranking: Ranking::of_game(game), class: evaluation.hand.class?, low })
    }

    pub fn standard(class: u16) -> Self {
        Self { ranking: &STANDARD, class, low: None }
    }
}

fn class_in(ranking: &Ranking, class: &Bound<'_, PyAny>, place: &str) -> PyResult<u16> {
    integer(class, place, "an integer")?
        .filter(|&class| (ranking.strength)(class).is_some())
        .ok_or_else(|| {
            let (name, last) = (ranking.name, (ranking.strength)(1).unwrap_or_default());
            invalid(format!("{place} is {class}, but {name} classes run from 1 to {last}"))
        })
}

#[pymethods]
impl Rank {
    #[new]
    #[pyo3(signature = (class_id, ranking = "standard", low_class_id = None))]
    fn new(
        class_id: &Bound<'_, PyAny>,
        ranking: &str,
        low_class_id: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let known = Ranking::ALL.into_iter().find(|known| known.name == ranking);
        let ranking = known.ok_or_else(|| {
            let names = Ranking::ALL.map(|known| known.name).join(", ");
            invalid(format!("unknown ranking {ranking:?}: choose from {names}"))
        })?;
        let class = class_in(ranking, class_id, "class_id")?;
        let low = low_class_id.map(|low| class_in(&ACE_TO_FIVE, low, "low_class_id"));
        Ok(Self { ranking, class, low: low.transpose()? })
    }

    /// The name of the order in which this hand is ranked.
    #[getter]
    fn ranking(&self) -> &'static str {
        self.ranking.name
    }

    /// The customary number: 1 for the best hand of the ranking.
    #[getter]
    fn class_id(&self) -> u16 {
        self.class
    }

    /// The number that grows with the hand: 1 for the worst of the ranking.
    #[getter]
    fn strength(&self) -> u16 {
        (self.ranking.strength)(self.class).unwrap_or_default()
    }

    /// The kind of hand, such as "full house".
    #[getter]
    fn category(&self) -> &'static str {
        (self.ranking.category)(self.class).unwrap_or_default()
    }

    /// In a hi-lo game, the rank of the low, if one qualifies.
    #[getter]
    fn low(&self) -> Option<Self> {
        self.low.map(|class| Self { ranking: &ACE_TO_FIVE, class, low: None })
    }

    fn __richcmp__(&self, other: &Self, op: CompareOp) -> PyResult<bool> {
        match op {
            _ if std::ptr::eq(self.ranking, other.ranking) => {
                Ok(op.matches(other.class.cmp(&self.class)))
            }
            CompareOp::Eq => Ok(false),
            CompareOp::Ne => Ok(true),
            _ => Err(PyTypeError::new_err(format!(
                "ranks of different rankings have no order: {} and {}",
                self.ranking.name, other.ranking.name
            ))),
        }
    }

    fn __hash__(&self) -> u16 {
        self.class
    }

    fn __str__(&self) -> String {
        let words = (self.ranking.words)(self.class).unwrap_or_default();
        match self.low() {
            Some(low) => format!("{words}; {}", low.__str__()),
            None => words,
        }
    }

    fn __repr__(&self) -> String {
        format!("<Rank {} {}: {}>", self.ranking.name, self.class, self.__str__())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Arguments) {
        (py.get_type::<Self>(), (self.class, self.ranking.name, self.low))
    }
}
