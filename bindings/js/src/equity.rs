//! Equity: all at once, or in steps.

use crate::fault::Result;
use crate::json::{read, write};
use primehand::range::omaha::OmahaRange;
use primehand::request::{EquityRequest, EquitySteps, Holding};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

/// A range object, which keeps its meaning whatever the game. Only Omaha's has a `hole`.
#[derive(Deserialize)]
struct RangeText {
    text: String,
    hole: Option<usize>,
}

/// `ranges` has an entry for each player, which is null unless it is to replace the request's.
fn question(request: &str, ranges: &str) -> Result<EquityRequest> {
    let mut request: EquityRequest = read(request)?;
    for (holding, range) in request.players.iter_mut().zip(read::<Vec<_>>(ranges)?) {
        let Some(RangeText { text, hole }) = range else { continue };
        *holding = match hole {
            Some(hole) => Holding::Omaha(OmahaRange::parse(&text, hole)?),
            None => Holding::Range(text.parse()?),
        };
    }
    Ok(request)
}

#[wasm_bindgen]
pub fn equity(request: &str, ranges: &str) -> Result<String> {
    Ok(write(&question(request, ranges)?.run()?))
}

#[wasm_bindgen]
pub fn estimate(request: &str, ranges: &str) -> Result<String> {
    Ok(write(&question(request, ranges)?.prepare()?.estimate()?))
}

#[wasm_bindgen]
pub struct Steps(EquitySteps);

#[wasm_bindgen]
impl Steps {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str, ranges: &str) -> Result<Self> {
        Ok(Self(question(request, ranges)?.prepare()?.steps()?))
    }

    /// Works for a few milliseconds. Is there more to do?
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// The report so far, or `null`.
    pub fn report(&self) -> String {
        write(&self.0.result())
    }
}
