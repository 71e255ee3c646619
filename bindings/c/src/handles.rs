//! Objects that C holds by a pointer, from their making to their freeing.

use crate::buffers::Buffer;
use crate::status::Failure;
use std::ptr;

/// Writes a pointer to what `make` makes, or null if it fails.
///
/// # Safety
///
/// `place` is null or writable.
pub unsafe fn hand_over<T>(
    name: &'static str,
    place: *mut *mut T,
    make: impl FnOnce() -> Result<T, Failure>,
) -> Result<(), Failure> {
    let place = Buffer::new(name, place, 1)?;
    let made = make().map(|object| Box::into_raw(Box::new(object)));
    // SAFETY: the caller vouches for the place, and the inputs are no longer in use.
    unsafe { place.write(&[*made.as_ref().unwrap_or(&ptr::null_mut())]) }.and(made.map(drop))
}

/// # Safety
///
/// `handle` is null, or came from [`hand_over`] and is neither changed nor freed during `'a`.
pub unsafe fn shared<'a, T>(name: &'static str, handle: *const T) -> Result<&'a T, Failure> {
    let start = Buffer::new(name, handle, 1)?.start();
    // SAFETY: it is not null, so by the caller's word it is a live object.
    Ok(unsafe { &*start })
}

/// # Safety
///
/// `handle` is null, or came from [`hand_over`] and has no other use during `'a`.
pub unsafe fn exclusive<'a, T>(name: &'static str, handle: *mut T) -> Result<&'a mut T, Failure> {
    let start = Buffer::new(name, handle, 1)?.start();
    // SAFETY: it is not null, so by the caller's word it is a live object with no other user.
    Ok(unsafe { &mut *start })
}

/// # Safety
///
/// `handle` is null, or came from [`hand_over`] and has no further use.
pub unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: it came from `Box::into_raw`, and this is its last use.
        drop(unsafe { Box::from_raw(handle) });
    }
}
