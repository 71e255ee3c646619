//! A river with every combo on it ranked.

use crate::arrays::Arrays;
use crate::buffers::Buffer;
use crate::cards::read_exactly;
use crate::guard::guard;
use crate::handles::{exclusive, free, hand_over, shared};
use crate::names::read_game;
use crate::status::{Failure, PrimehandStatus};
use primehand::Combo;
use primehand::river::{River, Weight};
use std::ffi::c_char;

/// A board of five cards with every combo on it ranked. Any number of threads may ask it at once.
/// A combo is blocked if it has a card that is on the board, or not in the deck.
pub struct PrimehandRiver(River);

/// Prepares a river of hold'em or short deck, which `primehand_river_free` frees. On failure
/// `*river` is null.
///
/// # Safety
///
/// `board` holds five cards, and `river` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_river_new(
    game: *const c_char,
    rules: *const c_char,
    board: *const u8,
    river: *mut *mut PrimehandRiver,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for the strings, the cards and the output.
    guard(|| unsafe {
        hand_over("river", river, || {
            Ok(PrimehandRiver(River::new(read_game(game, rules)?, &read_exactly("board", board)?)?))
        })
    })
}

/// Turns to another board, with no allocation. After a failure the last board stands.
///
/// # Safety
///
/// `river` has not been freed and has no other user meanwhile, and `board` holds five cards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_river_prepare(
    river: *mut PrimehandRiver,
    board: *const u8,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for both.
    guard(|| unsafe { Ok(exclusive("river", river)?.0.prepare(&read_exactly("board", board)?)?) })
}

/// Gives each combo's strength, or 0 if it is blocked.
///
/// # Safety
///
/// `river` has not been freed, and `strengths` has room for `PRIMEHAND_COMBOS` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_river_strengths(
    river: *const PrimehandRiver,
    strengths: *mut u16,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for both.
    guard(|| unsafe {
        Buffer::new("strengths", strengths, Combo::COUNT)?
            .write(shared("river", river)?.0.strengths())
    })
}

/// Gives, for each combo, the opponent's weight that it beats, ties and can meet, with no allocation.
/// Weights are 0 or more, and may be above 1. A blocked combo neither meets nor is met.
///
/// # Safety
///
/// `river` has not been freed, and each array is shaped (rows, `PRIMEHAND_COMBOS`).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_river_against(
    river: *const PrimehandRiver,
    weights: *const f64,
    rows: usize,
    win: *mut f64,
    tie: *mut f64,
    total: *mut f64,
) -> PrimehandStatus {
    // SAFETY: the caller's promise is the one that `against` asks for.
    guard(|| unsafe { against(river, weights, rows, [win, tie, total]) })
}

/// `primehand_river_against` in single precision.
///
/// # Safety
///
/// `river` has not been freed, and each array is shaped (rows, `PRIMEHAND_COMBOS`).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_river_against_float(
    river: *const PrimehandRiver,
    weights: *const f32,
    rows: usize,
    win: *mut f32,
    tie: *mut f32,
    total: *mut f32,
) -> PrimehandStatus {
    // SAFETY: the caller's promise is the one that `against` asks for.
    guard(|| unsafe { against(river, weights, rows, [win, tie, total]) })
}

/// Frees a river. Null is let through.
///
/// # Safety
///
/// `river` is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_river_free(river: *mut PrimehandRiver) {
    // SAFETY: the caller gives it up.
    unsafe { free(river) }
}

/// # Safety
///
/// As for `primehand_river_against`.
unsafe fn against<W: Weight>(
    river: *const PrimehandRiver,
    weights: *const W,
    rows: usize,
    [win, tie, total]: [*mut W; 3],
) -> Result<(), Failure> {
    let (shape, mut arrays) = (&[rows, Combo::COUNT], Arrays::default());
    // SAFETY: the caller vouches for the river and for four arrays of this shape.
    unsafe {
        Ok(shared("river", river)?.0.against(
            arrays.input("weights", weights, shape)?,
            arrays.output("win", win, shape)?,
            arrays.output("tie", tie, shape)?,
            arrays.output("total", total, shape)?,
        )?)
    }
}
