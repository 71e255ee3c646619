//! Hold'em hands of five to seven different cards, with no detour. Other cards have strength 0 here,
//! so that the general path words the error.

use crate::fault::Result;
use primehand::batch::eval_indices;
use primehand::games::MISSING;
use primehand::{Card, eval5, eval6, eval7};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn strength_of_five(a: u32, b: u32, c: u32, d: u32, e: u32) -> u32 {
    different_cards([a, b, c, d, e]).map_or(0, |cards| eval5(&cards).strength().into())
}

#[wasm_bindgen]
pub fn strength_of_six(a: u32, b: u32, c: u32, d: u32, e: u32, f: u32) -> u32 {
    different_cards([a, b, c, d, e, f]).map_or(0, |cards| eval6(&cards).strength().into())
}

#[wasm_bindgen]
pub fn strength_of_seven(a: u32, b: u32, c: u32, d: u32, e: u32, f: u32, g: u32) -> u32 {
    different_cards([a, b, c, d, e, f, g]).map_or(0, |cards| eval7(&cards).strength().into())
}

#[inline(always)]
fn different_cards<const N: usize>(indices: [u32; N]) -> Option<[Card; N]> {
    let (mut cards, mut seen) = ([Card::ALL[0]; N], 0u64);
    for (card, index) in cards.iter_mut().zip(indices) {
        if index as usize >= Card::ALL.len() {
            return None;
        }
        *card = Card::from_index(index as u8)?;
        seen |= 1 << index;
    }
    (seen.count_ones() as usize == N).then_some(cards)
}

/// `false` if the rows are of another width, or one lacks a card.
#[wasm_bindgen]
pub fn rank_usual_rows(cards: &[u8], width: usize, strengths: &mut [u16]) -> Result<bool> {
    let ranked = match width {
        _ if strengths.len().checked_mul(width) != Some(cards.len()) => return Ok(false),
        5 => eval_indices::<5>(cards.as_chunks().0, strengths),
        6 => eval_indices::<6>(cards.as_chunks().0, strengths),
        7 => eval_indices::<7>(cards.as_chunks().0, strengths),
        _ => return Ok(false),
    };
    match ranked {
        Ok(()) => Ok(true),
        Err(error) if cards[error.row * width..][..width].contains(&MISSING) => Ok(false),
        Err(error) => Err(error.into()),
    }
}
