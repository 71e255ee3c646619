//! The arrays of one call, as slices.

use crate::buffers::Buffer;
use crate::status::{Failure, PRIMEHAND_BAD_BUFFER};
use std::ops::Range;
use std::slice;

/// No call takes more arrays than this.
const MOST: usize = 11;

/// Lends out the caller's arrays, and sees that no output overlaps another array.
#[derive(Default)]
pub struct Arrays {
    lent: [Span; MOST],
    count: usize,
}

#[derive(Default)]
struct Span {
    name: &'static str,
    addresses: Range<usize>,
    is_output: bool,
}

impl Arrays {
    /// # Safety
    ///
    /// `start` is null, or an array of this shape that is initialised and outlives the slice. Only
    /// this call's outputs may be written to meanwhile.
    pub unsafe fn input<'a, T>(
        &mut self,
        name: &'static str,
        start: *const T,
        shape: &[usize],
    ) -> Result<&'a [T], Failure> {
        let (start, len) = self.lend(name, start, shape, false)?;
        // SAFETY: the address and the size were checked, and no output overlaps it.
        Ok(unsafe { slice::from_raw_parts(start, len) })
    }

    /// An input that may be left out.
    ///
    /// # Safety
    ///
    /// As for [`input`](Self::input).
    pub unsafe fn optional_input<'a, T>(
        &mut self,
        name: &'static str,
        start: *const T,
        shape: &[usize],
    ) -> Result<Option<&'a [T]>, Failure> {
        // SAFETY: the caller's promise is the one that `input` asks for.
        (!start.is_null()).then(|| unsafe { self.input(name, start, shape) }).transpose()
    }

    /// An output that may be left out.
    ///
    /// # Safety
    ///
    /// As for [`output`](Self::output).
    pub unsafe fn optional_output<'a, T>(
        &mut self,
        name: &'static str,
        start: *mut T,
        shape: &[usize],
    ) -> Result<Option<&'a mut [T]>, Failure> {
        // SAFETY: the caller's promise is the one that `output` asks for.
        (!start.is_null()).then(|| unsafe { self.output(name, start, shape) }).transpose()
    }

    /// Zeroes the array, since C may pass it uninitialised and a slice must not be.
    ///
    /// # Safety
    ///
    /// `start` is null, or a writable array of this shape that outlives the slice, and that nothing
    /// else touches meanwhile. All zeros are a `T`.
    pub unsafe fn output<'a, T>(
        &mut self,
        name: &'static str,
        start: *mut T,
        shape: &[usize],
    ) -> Result<&'a mut [T], Failure> {
        let (start, len) = self.lend(name, start, shape, true)?;
        // SAFETY: the address and the size were checked, and no other array overlaps it.
        unsafe {
            start.write_bytes(0, len);
            Ok(slice::from_raw_parts_mut(start, len))
        }
    }

    /// # Safety
    ///
    /// As for [`output`](Self::output), but the array is initialised, and keeps what it holds.
    pub unsafe fn changed<'a, T>(
        &mut self,
        name: &'static str,
        start: *mut T,
        shape: &[usize],
    ) -> Result<&'a mut [T], Failure> {
        let (start, len) = self.lend(name, start, shape, true)?;
        // SAFETY: the address and the size were checked, and no other array overlaps it.
        Ok(unsafe { slice::from_raw_parts_mut(start, len) })
    }

    fn lend<T>(
        &mut self,
        name: &'static str,
        start: *const T,
        shape: &[usize],
        is_output: bool,
    ) -> Result<(*mut T, usize), Failure> {
        let len = shape.iter().copied().fold(1, usize::saturating_mul);
        let start = Buffer::new(name, start, len)?.start();
        let addresses = start.addr()..start.addr() + len * size_of::<T>();
        for other in self.lent[..self.count].iter().filter(|other| is_output || other.is_output) {
            if addresses.start.max(other.addresses.start) < addresses.end.min(other.addresses.end) {
                let message = format!("`{name}` overlaps `{}`", other.name);
                return Err(Failure::new(PRIMEHAND_BAD_BUFFER, message));
            }
        }
        self.lent[self.count] = Span { name, addresses, is_output };
        self.count += 1;
        Ok((start, len))
    }
}
