//! `primehand._primehand`: turns Python values into the library's, and back. It knows no poker.
//!
//! Questions go through `primehand::request`, and `results` fills the dataclasses that
//! `python/primehand` declares.

mod arguments;
mod batch;
mod cards;
mod equity;
mod euler;
mod evaluate;
mod interrupt;
mod range;
mod rank;
mod results;
mod table;

#[pyo3::pymodule(gil_used = true)]
mod _primehand {
    use pyo3::{prelude::*, types::PyTuple};

    #[pymodule_export]
    use crate::{
        batch::rank_rows,
        equity::Query,
        euler::{score_bytes, score_file},
        range::Range,
        rank::Rank,
        table::{describe, outs, showdown},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add(
            "CARDS",
            PyTuple::new(module.py(), primehand::Card::ALL.map(|card| card.to_string()))?,
        )?;
        module.add("evaluate", crate::evaluate::function(module)?)?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
