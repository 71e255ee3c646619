//! Under `primehand.evaluate_many`, where cards are wild.

use super::{TABLES, layout};
use crate::arguments::invalid;
use crate::arrays::{Fault, Input, Output, Stop, in_chunks};
use crate::game::Game;
use primehand::request::{wild_strengths, wilds};
use pyo3::prelude::*;

#[pyfunction]
pub fn rank_wild_rows(
    py: Python<'_>,
    game: &Game,
    wild: &str,
    mut holes: Input<u8>,
    mut boards: Input<u8>,
    mut strengths: Output<u16>,
    allow_short: bool,
) -> PyResult<Option<Fault>> {
    let (wilds, layout) = (wilds(wild, game.0).map_err(invalid)?, layout(game.0, &holes, &boards)?);
    in_chunks(py, strengths.shape()[0], 2 * TABLES, |rows| {
        let cards = [holes.rows(&rows), boards.rows(&rows)];
        wild_strengths(&wilds, layout, cards, strengths.rows(&rows), allow_short)
            .map_err(|error| Stop::at(error.table, error.cause))
    })
}
