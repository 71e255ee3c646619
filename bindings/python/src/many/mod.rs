//! The calls on arrays. Each fills arrays that Python has made, and returns the first bad row, if
//! there is one.

mod chips;
pub mod classes;
pub mod dealer;
pub mod equity;
pub mod indexer;
pub mod river;
pub mod showdowns;
pub mod strengths;
pub mod walk;
pub mod wild;

use crate::arguments::invalid;
use crate::arrays::{Input, Stop};
use primehand::games::{Game, Layout};
use pyo3::prelude::*;

/// Tables at a time: their copies stay in the cache, and outweigh the cost of starting on them.
const TABLES: usize = 1024;

/// Copies of some rows of hands and boards, without the hands that are too short for a strength.
fn without_short_hands(layout: Layout, holes: &[u8], boards: &[u8]) -> Result<[Vec<u8>; 2], Stop> {
    let [mut holes, mut boards] = [holes.to_vec(), boards.to_vec()];
    let dropped = layout.drop_short_hands(&mut holes, &mut boards);
    dropped.map(|()| [holes, boards]).map_err(|error| Stop::at(error.table, error.cause))
}

/// For hole cards shaped (tables, players, cards), and boards shaped (tables, boards, cards).
fn layout(game: Game, holes: &Input<u8>, boards: &Input<u8>) -> PyResult<Layout> {
    match (holes.shape(), boards.shape()) {
        (&[_, players, hole_cards], &[_, boards, board_cards]) => {
            Ok(Layout::new(game, players, hole_cards, board_cards).with_boards(boards))
        }
        _ => Err(invalid("expected hole cards and boards in three dimensions")),
    }
}
