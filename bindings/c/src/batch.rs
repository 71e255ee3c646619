//! Many hands in one call.

use crate::buffers::Buffer;
use crate::guard::guard;
use crate::hand::wrong_size;
use crate::status::{Failure, PrimehandStatus};
use primehand::batch::{RowError, eval_indices};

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
    guard(|| {
        let rank_rows = match cards_per_row {
            5 => rank_rows::<5>,
            6 => rank_rows::<6>,
            7 => rank_rows::<7>,
            _ => return Err(wrong_size(cards_per_row)),
        };
        let bad_row =
            (!bad_row.is_null()).then(|| Buffer::new("bad_row", bad_row, 1)).transpose()?;
        // SAFETY: the caller vouches for both arrays.
        let Some(error) = unsafe { rank_rows(cards, rows, strengths) }? else { return Ok(()) };
        if let Some(bad_row) = bad_row {
            // SAFETY: the caller vouches for the output, and the arrays are no longer in use.
            unsafe { bad_row.write(&[error.row]) }?;
        }
        Err(Failure::from(error.cause).at(format_args!("row {}", error.row)))
    })
}

/// Returns the first bad row, if there is one.
///
/// # Safety
///
/// As for `primehand_evaluate_many`, with `N` cards a row.
unsafe fn rank_rows<const N: usize>(
    cards: *const u8,
    rows: usize,
    strengths: *mut u16,
) -> Result<Option<RowError>, Failure> {
    let cards = Buffer::new("cards", cards.cast::<[u8; N]>(), rows)?;
    let mut strengths = Buffer::new("strengths", strengths, rows)?;
    strengths.check_apart(&cards)?;
    // SAFETY: the caller vouches for both arrays, and they do not overlap.
    let (cards, strengths) = unsafe { (cards.read(), strengths.zeroed()) };
    Ok(eval_indices(cards, strengths).err())
}
