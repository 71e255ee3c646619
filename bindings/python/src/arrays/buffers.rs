//! The memory of arrays.
//!
//! Another thread may write to a caller's array at any time, so no reference to it is ever made:
//! rows are copied out as by atomic loads, and only the copy is checked and used.

#![expect(unsafe_code)]

use crate::arguments::invalid;
use pyo3::buffer::{Element, PyBuffer};
use pyo3::prelude::*;
use std::ops::Range;
use std::slice;

/// A number.
///
/// # Safety
///
/// It has no padding, and any bytes make a value of it.
pub unsafe trait Plain: Element + Default + Send + Sync {}

macro_rules! plain {
    ($($type:ty),*) => {$(
        // SAFETY: it is a primitive integer or float.
        unsafe impl Plain for $type {}
    )*};
}
plain!(u8, u16, u64, f32, f64);

fn contiguous<T: Plain>(array: &Bound<'_, PyAny>) -> PyResult<(PyBuffer<T>, usize)> {
    let buffer = PyBuffer::get(array)?;
    match buffer.shape() {
        [_, row @ ..] if buffer.is_c_contiguous() => {
            let row_len = row.iter().product();
            Ok((buffer, row_len))
        }
        _ => Err(invalid("expected contiguous rows")),
    }
}

/// A caller's array. If it has just one row, that stands for every row.
pub struct Input<T: Plain> {
    buffer: PyBuffer<T>,
    row_len: usize,
    copy: Vec<T>,
}

impl<T: Plain> FromPyObject<'_, '_> for Input<T> {
    type Error = PyErr;

    fn extract(array: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        contiguous(&array).map(|(buffer, row_len)| Self { buffer, row_len, copy: Vec::new() })
    }
}

impl<T: Plain> Input<T> {
    pub fn shape(&self) -> &[usize] {
        self.buffer.shape()
    }

    pub fn row_len(&self) -> usize {
        self.row_len
    }

    /// A copy of the whole array.
    pub fn all(&mut self) -> &[T] {
        self.load(0..self.buffer.item_count());
        &self.copy
    }

    /// A copy of some rows.
    pub fn rows(&mut self, rows: &Range<usize>) -> &[T] {
        let len = rows.len() * self.row_len;
        if self.shape()[0] != 1 {
            self.load(rows.start * self.row_len..rows.end * self.row_len);
        } else if self.copy.len() < len {
            self.copy = self.all().repeat(rows.len());
        }
        &self.copy[..len]
    }

    fn load(&mut self, items: Range<usize>) {
        assert!(items.start <= items.end && items.end <= self.buffer.item_count());
        self.copy.resize(items.len(), T::default());
        // SAFETY: the items lie within the buffer, which is contiguous and stays exported, and so in
        // place, while `self` lives. The copy's bytes are its own, and any of them make a `T`.
        unsafe {
            let bytes = size_of_val(&self.copy[..]);
            let to = slice::from_raw_parts_mut(self.copy.as_mut_ptr().cast(), bytes);
            load_bytes(self.buffer.buf_ptr().cast::<T>().add(items.start).cast(), to);
        }
    }
}

/// Copies bytes that may be changing, with the CPU's own instruction: it reads each as a relaxed
/// atomic load would, but a cache line at a time.
///
/// # Safety
///
/// As many bytes as `to` has must be readable at `from`.
#[cfg(target_arch = "x86_64")]
unsafe fn load_bytes(from: *mut u8, to: &mut [u8]) {
    // SAFETY: it reads `to.len()` bytes at `from`, and writes only `to`. Rust keeps the direction
    // flag clear.
    unsafe {
        std::arch::asm!(
            "rep movsb",
            inout("rsi") from => _,
            inout("rdi") to.as_mut_ptr() => _,
            inout("rcx") to.len() => _,
            options(nostack, preserves_flags),
        );
    }
}

/// Copies bytes that may be changing. Relaxed loads up to a pointer's size may read read-only pages.
///
/// # Safety
///
/// As many bytes as `to` has must be readable at `from`.
#[cfg(not(target_arch = "x86_64"))]
unsafe fn load_bytes(from: *mut u8, to: &mut [u8]) {
    use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering};

    const WORD: usize = size_of::<AtomicUsize>();
    let (head, rest) = to.split_at_mut(from.align_offset(WORD).min(to.len()));
    let (words, tail) = rest.as_chunks_mut::<WORD>();
    let (first_word, first_of_tail) = (head.len(), head.len() + words.len() * WORD);
    for (byte, at) in head.iter_mut().zip(0..).chain(tail.iter_mut().zip(first_of_tail..)) {
        // SAFETY: `at` is the byte's own place in `to`.
        *byte = unsafe { AtomicU8::from_ptr(from.add(at)) }.load(Ordering::Relaxed);
    }
    for (at, word) in words.iter_mut().enumerate() {
        // SAFETY: likewise, and the head has brought the address to a multiple of a word.
        let source = unsafe { AtomicUsize::from_ptr(from.add(first_word + at * WORD).cast()) };
        *word = source.load(Ordering::Relaxed).to_ne_bytes();
    }
}

/// An array that the package has just made for one result, and shows to nobody until it is full.
pub struct Output<T: Plain> {
    buffer: PyBuffer<T>,
    row_len: usize,
}

impl<T: Plain> FromPyObject<'_, '_> for Output<T> {
    type Error = PyErr;

    fn extract(array: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match contiguous(&array)? {
            (buffer, _) if buffer.readonly() => Err(invalid("expected a writable array")),
            (buffer, row_len) => Ok(Self { buffer, row_len }),
        }
    }
}

impl<T: Plain> Output<T> {
    pub fn shape(&self) -> &[usize] {
        self.buffer.shape()
    }

    pub fn all(&mut self) -> &mut [T] {
        match self.buffer.item_count() {
            0 => &mut [],
            // SAFETY: the buffer is contiguous and writable, `PyBuffer` has checked its alignment,
            // and it stays exported while `self` lives. Nobody else has the array, as said above.
            len => unsafe { slice::from_raw_parts_mut(self.buffer.buf_ptr().cast(), len) },
        }
    }

    pub fn rows(&mut self, rows: &Range<usize>) -> &mut [T] {
        let items = rows.start * self.row_len..rows.end * self.row_len;
        &mut self.all()[items]
    }
}
