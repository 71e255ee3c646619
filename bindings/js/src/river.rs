//! Every combo on a board.

use crate::cards::exactly;
use crate::fault::Result;
use crate::json::{game, read};
use primehand::Combo;
use primehand::games::Place;
use primehand::request::Cards;
use primehand::river::{self, Boards};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
struct OnBoard {
    #[serde(default)]
    hand: Cards,
    #[serde(default)]
    board: Cards,
}

#[wasm_bindgen]
pub struct River(river::River);

#[wasm_bindgen]
impl River {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self> {
        let OnBoard { board, .. } = read(request)?;
        Ok(Self(river::River::new(game(request)?, &exactly(&board, Place::Board)?)?))
    }

    pub fn strengths(&self) -> Vec<u16> {
        self.0.strengths().into()
    }

    pub fn against(
        &self,
        weights: &[f64],
        win: &mut [f64],
        tie: &mut [f64],
        total: &mut [f64],
    ) -> Result<()> {
        Ok(self.0.against(weights, win, tie, total)?)
    }
}

#[wasm_bindgen]
pub fn board_equities(
    request: &str,
    boards: &[u8],
    width: usize,
    opponent: Option<Vec<f64>>,
    equities: &mut [f64],
) -> Result<()> {
    Ok(Boards::new(boards, width).game(game(request)?).equities(opponent.as_deref(), equities)?)
}

#[wasm_bindgen]
pub fn equity_histograms(request: &str, board: &[u8], bins: u16) -> Result<Vec<u16>> {
    let mut counts = vec![0; Combo::COUNT * usize::from(bins)];
    Boards::new(board, board.len()).game(game(request)?).histograms(bins.into(), &mut counts)?;
    Ok(counts)
}

/// The strength, and the positive and negative potentials.
#[wasm_bindgen]
pub fn potential(request: &str) -> Result<Vec<f64>> {
    let OnBoard { hand, board } = read(request)?;
    let (hand, board) = (exactly(&hand, Place::Hand)?, board.read(Place::Board)?);
    let found = river::potential(game(request)?, hand, &board)?;
    Ok(vec![found.strength, found.positive, found.negative])
}
