//! Hands with wild cards: one with no detour, or many at once.

use crate::fault::Result;
use crate::tables::layout;
use primehand::request::{wild_strengths, wilds};
use primehand::wild::Wilds;
use std::cell::RefCell;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static CHOSEN: RefCell<Wilds> = const { RefCell::new(Wilds::NONE) };
}

/// Sets the wild cards of [`wild_strength`], which would take longer to pass than to use. Tells
/// whether the list could be read.
#[wasm_bindgen]
pub fn choose_wilds(list: &str) -> bool {
    list.parse().map(|wilds| CHOSEN.set(wilds)).is_ok()
}

/// The strength of the first `count` of these cards. As in `usual`, it is 0 if they are no hand, so
/// that the general path words the error.
#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "an array would be copied")]
pub fn wild_strength(count: u32, a: u32, b: u32, c: u32, d: u32, e: u32, f: u32, g: u32) -> u32 {
    match count {
        5 => strength([a, b, c, d, e]),
        6 => strength([a, b, c, d, e, f]),
        7 => strength([a, b, c, d, e, f, g]),
        _ => 0,
    }
}

#[inline(always)]
fn strength<const N: usize>(indices: [u32; N]) -> u32 {
    let (row, mut strength) = (indices.map(|index| index.min(u8::MAX.into()) as u8), [0]);
    let ranked = CHOSEN.with_borrow(|wilds| wilds.eval_indices(&[row], &mut strength));
    ranked.map_or(0, |()| strength[0].into())
}

#[wasm_bindgen]
pub fn rank_wild_tables(
    list: &str,
    request: &str,
    holes: &[u8],
    boards: &[u8],
    out: &mut [u16],
) -> Result<()> {
    let layout = layout(request)?;
    Ok(wild_strengths(&wilds(list, layout.game())?, layout, [holes, boards], out, false)?)
}
