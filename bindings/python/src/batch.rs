//! The kernel under `primehand.evaluate_many`.

#![expect(unsafe_code)]

use crate::arguments::invalid;
use primehand::batch::eval_indices;
use pyo3::buffer::PyBuffer;
use pyo3::prelude::*;
use std::slice;

/// Ranks contiguous rows of card indices into `strengths`, up to the first that is no hand.
/// Returns that row's number, if there is one.
#[pyfunction]
pub fn rank_rows(
    py: Python<'_>,
    rows: PyBuffer<u8>,
    strengths: PyBuffer<u16>,
) -> PyResult<Option<usize>> {
    let (from, to) = (rows.buf_ptr(), strengths.buf_ptr());
    let are_apart = from.addr() + rows.len_bytes() <= to.addr()
        || to.addr() + strengths.len_bytes() <= from.addr();
    let are_usable =
        are_apart && rows.is_c_contiguous() && strengths.is_c_contiguous() && !strengths.readonly();
    let (count, width) = match *rows.shape() {
        [count @ (1..), width @ 5..=7] if are_usable && count == strengths.item_count() => {
            (count, width)
        }
        _ => return Err(invalid("expected contiguous rows of 5 to 7 cards, and a place for each")),
    };
    // SAFETY: both buffers are contiguous, not empty and apart, the second is writable, and
    // `PyBuffer` has checked their alignment. They stay exported, and so in place, until this
    // function returns. `evaluate_many` shows `strengths` to nobody until it is full. That no other
    // thread writes to `rows` meanwhile is the contract of all code that shares a Python buffer;
    // `eval_indices` indexes no table by an unchecked byte, so it does not rely on it for bounds.
    let (indices, strengths) = unsafe {
        (
            slice::from_raw_parts(from.cast::<u8>(), rows.len_bytes()),
            slice::from_raw_parts_mut(to.cast::<u16>(), count),
        )
    };
    let ranked = py.detach(|| match width {
        5 => eval_indices::<5>(indices.as_chunks().0, strengths),
        6 => eval_indices::<6>(indices.as_chunks().0, strengths),
        _ => eval_indices::<7>(indices.as_chunks().0, strengths),
    });
    Ok(ranked.err().map(|error| error.row))
}
