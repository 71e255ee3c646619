//! A game with its house rule, read once for a call on arrays.

use crate::arguments::invalid;
use primehand::rankings::AnyRanking;
use primehand::{games, request};
use pyo3::prelude::*;

#[pyclass(frozen, module = "primehand._primehand")]
pub struct Game(pub games::Game);

#[pymethods]
impl Game {
    #[classattr]
    #[pyo3(name = "LONGEST_HAND")]
    fn longest_hand() -> Option<usize> {
        games::Game::ALL.iter().map(|game| game.most_cards()).max()
    }

    #[classattr]
    #[pyo3(name = "LONGEST_BOARD")]
    fn longest_board() -> Option<usize> {
        games::Game::ALL.iter().map(|game| game.board_size()).max()
    }

    #[new]
    fn new(game: &str, rules: &str) -> PyResult<Self> {
        request::game(Some(game), Some(rules)).map(Self).map_err(invalid)
    }

    /// As the lists spell it.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    #[getter]
    fn has_board(&self) -> bool {
        self.0.board_size() > 0
    }

    #[getter]
    fn board_sizes(&self) -> Vec<usize> {
        self.0.board_sizes().into()
    }

    #[getter]
    fn sizes_without_board(&self) -> Vec<usize> {
        self.0.sizes_without_board().into_iter().flatten().collect()
    }

    #[getter]
    fn most_cards(&self) -> usize {
        self.0.most_cards()
    }

    #[getter]
    fn ranked_cards(&self) -> usize {
        self.0.ranked_cards()
    }

    #[getter]
    fn least_hole(&self) -> usize {
        *self.0.hole_sizes().start()
    }

    #[getter]
    fn usual_hole(&self) -> usize {
        self.0.usual_hole()
    }

    /// The name of each strength's category, from strength 1.
    fn categories(&self, wild: Option<&str>) -> PyResult<Vec<Option<&'static str>>> {
        let wilds = wild.map(|list| request::wilds(list, self.0)).transpose().map_err(invalid)?;
        let ranking = wilds.map_or(self.0.ranking(), |_| AnyRanking::WILD);
        Ok((1..=ranking.classes()).rev().map(|class| ranking.category(class)).collect())
    }

    #[expect(clippy::type_complexity, reason = "`_look_up.py` names the parts")]
    fn look_up_tables(&self) -> PyResult<(u8, bool, [Vec<i32>; 2], [Vec<u16>; 3])> {
        let tables = request::LookUpTables::of(self.0).map_err(invalid)?;
        let narrow = [tables.by_sum, tables.by_flush, tables.by_pair];
        Ok((tables.lowest_card, tables.dodges_flushes, [tables.terms, tables.offsets], narrow))
    }

    #[staticmethod]
    fn three_card_table() -> Vec<u16> {
        request::LookUpTables::of_three_card()
    }

    #[staticmethod]
    fn best_five_tables() -> [Vec<i32>; 6] {
        request::LookUpTables::of_best_five()
    }

    #[getter]
    fn is_split(&self) -> bool {
        self.0.is_split()
    }
}
