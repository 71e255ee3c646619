//! Hands numbered up to suits.

use crate::arrays::Arrays;
use crate::buffers::{Buffer, write_one};
use crate::control::{Control, PrimehandControl, controlled};
use crate::guard::{guard, guard_rows};
use crate::handles::{free, hand_over, shared};
use crate::names::read_game;
use crate::status::{Failure, PrimehandStatus, check_count};
use primehand::Card;
use primehand::isomorphism::Indexer;
use std::ffi::c_char;
use std::ptr;

/// Numbers hands that are dealt in rounds, densely from 0. Two hands share a number if they differ
/// only by the names of the suits, and by the order within a round. Every release keeps these
/// numbers. Any number of threads may use an indexer at once.
pub struct PrimehandIndexer(Indexer);

/// Makes an indexer for `count` rounds of these sizes, such as {2, 3, 1, 1}, from the game's deck.
/// `primehand_indexer_free` frees it. On failure `*indexer` is null.
///
/// # Safety
///
/// `rounds` holds `count` sizes, and `indexer` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_indexer_new(
    game: *const c_char,
    rounds: *const usize,
    count: usize,
    indexer: *mut *mut PrimehandIndexer,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for the string, the sizes and the output.
    guard(|| unsafe {
        hand_over("indexer", indexer, || {
            check_count("rounds", count, 1..=Card::ALL.len())?;
            let (game, rounds) =
                (read_game(game, ptr::null())?, Buffer::new("rounds", rounds, count)?);
            Ok(PrimehandIndexer(Indexer::for_game(game, rounds.read())?))
        })
    })
}

/// Gives how many numbers an indexer has.
///
/// # Safety
///
/// `indexer` has not been freed, and `size` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_indexer_size(
    indexer: *const PrimehandIndexer,
    size: *mut u64,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for both.
    guard(|| unsafe { write_one("size", size, shared("indexer", indexer)?.0.size()) })
}

/// Finds the number of each hand. A hand is a row of all its rounds' cards, in the order dealt.
///
/// # Safety
///
/// `indexer` has not been freed, `cards` holds `rows` hands, and `indices` has room for `rows`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_indexer_index(
    indexer: *const PrimehandIndexer,
    cards: *const u8,
    rows: usize,
    control: *const PrimehandControl,
    indices: *mut u64,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the shapes here are those stated above.
    unsafe {
        guard_rows(bad_row, || {
            let (indexer, control, mut arrays) = start(indexer, control)?;
            let cards = arrays.input("cards", cards, &[rows, indexer.width()])?;
            let indices = arrays.output("indices", indices, &[rows])?;
            Ok(controlled!(indexer.batch(), control).index(cards, indices)?)
        })
    }
}

/// Finds the canonical hand of each number.
///
/// # Safety
///
/// `indexer` has not been freed, `indices` holds `rows`, and `cards` has room for as many hands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_indexer_cards(
    indexer: *const PrimehandIndexer,
    indices: *const u64,
    rows: usize,
    control: *const PrimehandControl,
    cards: *mut u8,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the shapes here are those stated above.
    unsafe {
        guard_rows(bad_row, || {
            let (indexer, control, mut arrays) = start(indexer, control)?;
            let indices = arrays.input("indices", indices, &[rows])?;
            let cards = arrays.output("cards", cards, &[rows, indexer.width()])?;
            Ok(controlled!(indexer.batch(), control).cards(indices, cards)?)
        })
    }
}

/// Finds how many deals have each number: 1 to 24.
///
/// # Safety
///
/// `indexer` has not been freed, `indices` holds `rows`, and `counts` has room for as many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_indexer_multiplicity(
    indexer: *const PrimehandIndexer,
    indices: *const u64,
    rows: usize,
    control: *const PrimehandControl,
    counts: *mut u8,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the shapes here are those stated above.
    unsafe {
        guard_rows(bad_row, || {
            let (indexer, control, mut arrays) = start(indexer, control)?;
            let indices = arrays.input("indices", indices, &[rows])?;
            let counts = arrays.output("counts", counts, &[rows])?;
            Ok(controlled!(indexer.batch(), control).multiplicity(indices, counts)?)
        })
    }
}

/// Frees an indexer. Null is let through.
///
/// # Safety
///
/// `indexer` is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_indexer_free(indexer: *mut PrimehandIndexer) {
    // SAFETY: the caller gives it up.
    unsafe { free(indexer) }
}

/// What each call on many rows starts with.
///
/// # Safety
///
/// As [`shared`] and [`Control::read`] ask.
unsafe fn start<'a>(
    indexer: *const PrimehandIndexer,
    control: *const PrimehandControl,
) -> Result<(&'a Indexer, Control, Arrays), Failure> {
    // SAFETY: the caller vouches for both.
    unsafe { Ok((&shared("indexer", indexer)?.0, Control::read(control)?, Arrays::default())) }
}
