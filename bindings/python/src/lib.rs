//! `primehand._primehand`: turns Python values into the library's, and back. It knows no poker.
//!
//! Questions go through `primehand::request`, and `results` fills the dataclasses that
//! `python/primehand` declares.

mod arguments;
mod arrays;
mod betting;
mod cards;
mod equity;
mod euler;
mod evaluate;
mod game;
mod interrupt;
mod many;
mod range;
mod rank;
mod results;
mod table;

// Python aligns an object's memory to two words, and PyO3 does not check that this is enough.
const _: () = {
    const fn fits<T>() -> bool {
        align_of::<T>() <= 2 * size_of::<usize>()
    }
    assert!(fits::<many::dealer::Tables>() && fits::<many::indexer::Numbering>());
    assert!(fits::<many::river::PreparedRiver>() && fits::<equity::Query>());
    assert!(fits::<range::Range>() && fits::<range::OmahaRange>());
};

#[pyo3::pymodule(gil_used = true)]
mod _primehand {
    use primehand::classes::{Draw, MadeHand};
    use primehand::{Card, Combo};
    use pyo3::{prelude::*, types::PyTuple};

    #[pymodule_export]
    use crate::{
        arguments::{new_seed, whole_number},
        arrays::arrow::{TextColumn, text_columns},
        arrays::text::{card_indices, cell_sizes, is_null, is_one_card, read_cells},
        equity::Query,
        euler::{score_bytes, score_file},
        game::Game,
        many::classes::{classify, classify_rows},
        many::dealer::Tables,
        many::equity::{all_in_payouts, all_ins, vs_random},
        many::indexer::Numbering,
        many::river::{PreparedRiver, board_equities, histograms, potential},
        many::showdowns::{settle_cards, settle_strengths},
        many::strengths::rank_rows,
        many::walk::Walk,
        many::wild::rank_wild_rows,
        range::{OmahaRange, Range, starting_hands},
        rank::Rank,
        table::{describe, outs, showdown},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let py = module.py();
        module.add("CARDS", PyTuple::new(py, Card::ALL.iter().map(Card::to_string))?)?;
        module.add("COMBOS", PyTuple::new(py, Combo::ALL.iter().map(Combo::to_string))?)?;
        module
            .add("MADE_HANDS", PyTuple::new(py, MadeHand::ALL.iter().map(|made| made.name()))?)?;
        module.add("CATEGORIES", PyTuple::new(py, primehand::request::categories())?)?;
        module.add("DRAWS", PyTuple::new(py, Draw::ALL.iter().map(|draw| draw.name()))?)?;
        module.add("MISSING", primehand::games::MISSING)?;
        module.add("evaluate", crate::evaluate::function(module)?)?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
