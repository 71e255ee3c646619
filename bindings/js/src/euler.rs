//! Project Euler's problem 54.

use crate::fault::Result;
use crate::json::write;
use primehand::euler::{ReadError, Scorer, Tally};
use primehand::request::{Error, ErrorKind};
use serde::Serialize;
use std::io::{self, Read};
use wasm_bindgen::prelude::wasm_bindgen;

const MOST_TITLES: usize = 1000;

#[wasm_bindgen]
extern "C" {
    /// Bytes that stay in JavaScript, so that a file of any size takes the same memory here.
    #[wasm_bindgen(typescript_type = "{ fill(buffer: Uint8Array): number }")]
    pub type Source;

    /// Writes the next bytes, and says how many there were.
    #[wasm_bindgen(method)]
    fn fill(this: &Source, buffer: &mut [u8]) -> usize;
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(self.fill(buffer))
    }
}

#[derive(Serialize)]
struct EulerTally {
    player1: u64,
    player2: u64,
    ties: u64,
    deals: u64,
    title_lines: Vec<u64>,
}

#[wasm_bindgen]
pub fn score_euler(source: Source, multi_deck: bool) -> Result<String> {
    let mut title_lines = Vec::new();
    let mut on_title = |line| title_lines.extend((title_lines.len() < MOST_TITLES).then_some(line));
    let scorer = Scorer::new().multi_deck(multi_deck).on_title(&mut on_title);
    let tally @ Tally { player1, player2, ties } = scorer.score_reader(source).map_err(explain)?;
    Ok(write(&EulerTally { player1, player2, ties, deals: tally.deals(), title_lines }))
}

fn explain(error: ReadError) -> Error {
    let ReadError::Score(error) = error else { return Error::new(ErrorKind::BadArgument, error) };
    let unplaced = match error.shared_card() {
        Some(_) => {
            Error::new(ErrorKind::RepeatedCard, format_args!("{error}: multiDeck allows that"))
        }
        None => Error::new(ErrorKind::BadCard, &error),
    };
    Error { line: error.line().try_into().ok(), column: Some(error.column()), ..unplaced }
}
