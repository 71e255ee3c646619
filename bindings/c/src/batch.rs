//! Many hands in one call.

use crate::arrays::Arrays;
use crate::guard::guard_rows;
use crate::hand::check_hand_size;
use crate::status::PrimehandStatus;
use primehand::batch::eval_indices;

/// Checks and ranks `rows` hands of `cards_per_row` (5 to 7) cards each, with SIMD where there is
/// any. `strengths` must not overlap `cards`.
///
/// On `PRIMEHAND_BAD_CARD` or `PRIMEHAND_REPEATED_CARD`, `bad_row` (which may be null) gets the
/// first bad row, from 0. The rows before it are ranked; the other strengths are unspecified.
///
/// # Safety
///
/// `cards` holds `rows * cards_per_row` cards, `strengths` has room for `rows` values, and
/// `bad_row` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_evaluate_many(
    cards: *const u8,
    rows: usize,
    cards_per_row: usize,
    strengths: *mut u16,
    bad_row: *mut usize,
) -> PrimehandStatus {
    let rank_rows = |cards: &[u8], strengths: &mut [u16]| match cards_per_row {
        5 => eval_indices::<5>(cards.as_chunks().0, strengths),
        6 => eval_indices::<6>(cards.as_chunks().0, strengths),
        _ => eval_indices::<7>(cards.as_chunks().0, strengths),
    };
    // SAFETY: the caller vouches for every pointer, and the shapes here are those stated above.
    unsafe {
        guard_rows(bad_row, || {
            check_hand_size(cards_per_row)?;
            let mut arrays = Arrays::default();
            let cards = arrays.input("cards", cards, &[rows, cards_per_row])?;
            Ok(rank_rows(cards, arrays.output("strengths", strengths, &[rows])?)?)
        })
    }
}
