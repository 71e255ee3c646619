//! The caller's memory: every check that a pointer allows, and reads and writes through one.

use crate::status::{
    Failure, PRIMEHAND_BAD_ARGUMENT, PRIMEHAND_BAD_BUFFER, PRIMEHAND_NO_ROOM,
    PRIMEHAND_NULL_POINTER,
};
use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::slice;

/// An array that is aligned, not null unless empty, and short enough to exist.
pub struct Buffer<T> {
    name: &'static str,
    start: NonNull<T>,
    len: usize,
}

impl<T> Buffer<T> {
    #[inline]
    pub fn new(name: &'static str, start: *const T, len: usize) -> Result<Self, Failure> {
        let start = match NonNull::new(start.cast_mut()) {
            _ if len == 0 => NonNull::dangling(),
            None => return Err(Failure::new(PRIMEHAND_NULL_POINTER, format!("`{name}` is null"))),
            Some(start) => start,
        };
        if !start.is_aligned() {
            let message = format!("`{name}` is not aligned to {} bytes", align_of::<T>());
            return Err(Failure::new(PRIMEHAND_BAD_BUFFER, message));
        }
        let most_bytes = (usize::MAX - start.addr().get()).min(isize::MAX as usize);
        if len > most_bytes / size_of::<T>() {
            let message = format!("`{name}` cannot have a length of {len}: no array is that long");
            return Err(Failure::new(PRIMEHAND_BAD_BUFFER, message));
        }
        Ok(Self { name, start, len })
    }

    #[inline]
    pub fn start(&self) -> *mut T {
        self.start.as_ptr()
    }

    /// # Safety
    ///
    /// The array is initialised, and nothing writes to it while the slice is in use.
    #[inline]
    pub unsafe fn read(&self) -> &[T] {
        // SAFETY: `new` checked the address and the size; the caller vouches for the rest.
        unsafe { slice::from_raw_parts(self.start.as_ptr(), self.len) }
    }

    /// Writes all of the items or, if they do not fit, none.
    ///
    /// # Safety
    ///
    /// The array is writable, and no reference into it is in use.
    #[inline]
    pub unsafe fn write(&self, items: &[T]) -> Result<(), Failure>
    where
        T: Copy,
    {
        if items.len() > self.len {
            let (name, room, needed) = (self.name, self.len, items.len());
            let message = format!("`{name}` has a capacity of {room}, but needs {needed}");
            return Err(Failure::new(PRIMEHAND_NO_ROOM, message));
        }
        // SAFETY: the items fit, and they lie elsewhere, as no reference points into the array.
        unsafe { self.start.as_ptr().copy_from_nonoverlapping(items.as_ptr(), items.len()) };
        Ok(())
    }
}

/// # Safety
///
/// `place` is null or writable, and no reference to it is in use.
#[inline]
pub unsafe fn write_one<T: Copy>(
    name: &'static str,
    place: *mut T,
    item: T,
) -> Result<(), Failure> {
    // SAFETY: the caller's promise is the one that `write` asks for.
    unsafe { Buffer::new(name, place, 1)?.write(&[item]) }
}

/// The size with which a struct starts, if it is today's or one of the `earlier` ones.
///
/// # Safety
///
/// `given` is null, or its size has been set.
pub unsafe fn check_size<T>(
    name: &'static str,
    given: *const T,
    earlier: &[usize],
) -> Result<usize, Failure> {
    // SAFETY: every release's struct starts with its size.
    let size = unsafe { Buffer::new(name, given.cast::<usize>(), 1)?.read()[0] };
    if size != size_of::<T>() && !earlier.contains(&size) {
        let message =
            format!("`{name}.size` is {size}, but in this release it is {}", size_of::<T>());
        return Err(Failure::new(PRIMEHAND_BAD_ARGUMENT, message));
    }
    Ok(size)
}

/// Copies such a struct. The fields that an earlier release lacks are zero.
///
/// # Safety
///
/// `given` is null or holds as many bytes as it says, and all zeros are a `T`.
pub unsafe fn read_sized<T: Copy>(
    name: &'static str,
    given: *const T,
    earlier: &[usize],
) -> Result<T, Failure> {
    // SAFETY: the caller vouches for the size.
    let size = unsafe { check_size(name, given, earlier) }?;
    let mut copy = MaybeUninit::<T>::zeroed();
    // SAFETY: `size` bytes are there, and fit in a `T`. They end between two of its fields.
    unsafe {
        copy.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(given.cast(), size);
        Ok(copy.assume_init())
    }
}

/// Copies a C string, so that an output may overlap it.
///
/// # Safety
///
/// `text` is null or ends in a NUL.
pub unsafe fn read_text(name: &str, text: *const c_char) -> Result<String, Failure> {
    if text.is_null() {
        return Err(Failure::new(PRIMEHAND_NULL_POINTER, format!("`{name}` is null")));
    }
    // SAFETY: it is not null, so by the caller's word it ends in a NUL.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_str().map(String::from).map_err(|error| {
        let message = format!("`{name}` is not UTF-8 at byte {}", error.valid_up_to() + 1);
        Failure::new(PRIMEHAND_BAD_ARGUMENT, message)
    })
}

/// # Safety
///
/// As for [`read_text`].
pub unsafe fn read_optional_text(
    name: &str,
    text: *const c_char,
) -> Result<Option<String>, Failure> {
    // SAFETY: the caller's promise is the one that `read_text` asks for.
    (!text.is_null()).then(|| unsafe { read_text(name, text) }).transpose()
}

/// Writes a C string into the parameter `text`.
///
/// # Safety
///
/// `text` is null or has room for `capacity` bytes, and no reference into it is in use.
pub unsafe fn write_text(words: String, text: *mut c_char, capacity: usize) -> Result<(), Failure> {
    let text = Buffer::new("text", text.cast::<u8>(), capacity)?;
    // SAFETY: the caller's promise is the one that `write` asks for.
    unsafe { text.write((words + "\0").as_bytes()) }
}
