//! The 1,326 pairs of hole cards, and ranges as a weight for each.

use crate::buffers::{Buffer, read_optional_text, read_text, write_one, write_text};
use crate::cards::checked_array;
use crate::guard::{guard, set_message};
use crate::status::{Failure, PRIMEHAND_BAD_ARGUMENT, PRIMEHAND_REPEATED_CARD, PrimehandStatus};
use primehand::range::Range;
use primehand::request::RangeRequest;
use primehand::{Card, Combo};
use std::ffi::c_char;

/// How many combos there are. Cards a > b have the index a * (a - 1) / 2 + b.
pub const PRIMEHAND_COMBOS: usize = 1326;
const _: () = assert!(PRIMEHAND_COMBOS == Combo::COUNT);

/// Finds the index of two different cards, in either order.
///
/// # Safety
///
/// `index` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_combo_index(
    first: u8,
    second: u8,
    index: *mut usize,
) -> PrimehandStatus {
    guard(|| {
        let cards = checked_array([first, second])?;
        let combo = Combo::new(cards).ok_or_else(|| {
            Failure::new(PRIMEHAND_REPEATED_CARD, format_args!("{} appears twice", cards[0]))
        })?;
        // SAFETY: the caller vouches for the output.
        unsafe { write_one("index", index, combo.index()) }
    })
}

/// Finds the two cards of a combo, the higher first.
///
/// # Safety
///
/// `cards` has room for two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_combo_cards(index: usize, cards: *mut u8) -> PrimehandStatus {
    guard(|| {
        let combo = Combo::from_index(index).ok_or_else(|| {
            let message = format!("combos run from 0 to {}, not {index}", Combo::COUNT - 1);
            Failure::new(PRIMEHAND_BAD_ARGUMENT, message)
        })?;
        // SAFETY: the caller vouches for the room.
        unsafe { Buffer::new("cards", cards, 2)?.write(&combo.cards().map(Card::index)) }
    })
}

/// Reads a range of "holdem" (or null) or "short-deck", such as "QQ+,AK:0.5", into a weight for
/// each combo. On success, `primehand_message` has its notes, as after `primehand_equity`.
///
/// # Safety
///
/// Both strings end in a NUL, and `weights` has room for `PRIMEHAND_COMBOS` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_parse_range(
    game: *const c_char,
    text: *const c_char,
    weights: *mut f64,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for the strings, which are copied, and for the room.
    guard(|| unsafe {
        let (game, range) = (read_optional_text("game", game)?, read_text("text", text)?);
        let weights = Buffer::new("weights", weights, Combo::COUNT)?;
        let found = RangeRequest { range, game, ..RangeRequest::default() }.run()?;
        set_message(&found.notes.join("\n"));
        weights.write(&found.weights)
    })
}

/// Writes weights from 0 to 1 as the shortest text of their range. `needed`, which may be null, gets
/// the capacity that this takes, also on `PRIMEHAND_NO_ROOM`.
///
/// # Safety
///
/// `weights` holds `PRIMEHAND_COMBOS` values, and `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_format_range(
    weights: *const f64,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for all three, and the weights are read before any write.
    guard(|| unsafe {
        let range = Range::from_weights(Buffer::new("weights", weights, Combo::COUNT)?.read())?;
        let words = range.to_string();
        if !needed.is_null() {
            write_one("needed", needed, words.len() + 1)?;
        }
        write_text(words, text, capacity)
    })
}
