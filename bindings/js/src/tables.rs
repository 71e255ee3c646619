//! Many hands or tables at once.

use crate::fault::Result;
use crate::json::{game, read};
use primehand::classes::Classifier;
use primehand::equity::equity_vs_random;
use primehand::games::{Layout, Showdowns};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
struct Shape {
    players: usize,
    hole: usize,
    board_cards: usize,
    board_count: usize,
}

pub fn layout(request: &str) -> Result<Layout> {
    let Shape { players, hole, board_cards, board_count } = read(request)?;
    Ok(Layout::new(game(request)?, players, hole, board_cards).with_boards(board_count))
}

#[wasm_bindgen]
pub fn rank_tables(request: &str, holes: &[u8], boards: &[u8], out: &mut [u16]) -> Result<()> {
    Ok(Showdowns::new(layout(request)?, holes, boards).strengths(out).settle()?)
}

#[wasm_bindgen]
#[allow(clippy::too_many_arguments, reason = "arrays cross to JavaScript only as arguments")]
pub fn equities_vs_random(
    request: &str,
    holes: &[u8],
    boards: &[u8],
    opponents: &[u8],
    trials: u64,
    seed: u64,
    first_row: usize,
    out: &mut [f64],
) -> Result<()> {
    let layout = layout(request)?;
    let hands = equity_vs_random(holes, layout.hole_cards()).boards(boards, layout.board_cards());
    let hands = hands.game(layout.game()).opponents(opponents).first_row(first_row);
    Ok(hands.trials(trials).seed(seed).run_into(out)?)
}

#[wasm_bindgen]
pub fn classify_rows(
    request: &str,
    holes: &[u8],
    boards: &[u8],
    made: &mut [u8],
    draws: &mut [u8],
) -> Result<()> {
    let layout = layout(request)?;
    let classifier = Classifier::new(layout.game())?;
    Ok(classifier.classify_many(holes, boards, layout.board_cards(), made, draws)?)
}
