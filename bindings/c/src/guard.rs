//! Turns errors and panics into a status, and keeps the message for the calling thread.

use crate::buffers::Buffer;
use crate::status::{Failure, PRIMEHAND_INTERNAL, PRIMEHAND_OK, PrimehandStatus};
use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Why this thread's last failed call failed; or, after an equity, `primehand_showdown` or
/// `primehand_parse_range` succeeds, its notes.
///
/// Never null. The text is valid until this thread next calls a function that returns a status,
/// or ends. Its wording may change between releases.
#[unsafe(no_mangle)]
pub extern "C" fn primehand_message() -> *const c_char {
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

pub fn set_message(text: &str) {
    let text = CString::new(text.replace('\0', "\\0")).unwrap_or_default();
    // A call from an exit handler may find the slot already destroyed. The status still stands.
    _ = MESSAGE.try_with(|message| message.replace(text));
}

#[inline]
pub fn guard(call: impl FnOnce() -> Result<(), Failure>) -> PrimehandStatus {
    // Only a dealer or a river outlives a call, and one that is half changed is still safe to use.
    match catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| Err(internal(&*panic))) {
        Ok(()) => PRIMEHAND_OK,
        Err(Failure { status, message, .. }) => {
            set_message(&message);
            status
        }
    }
}

/// As [`guard`], for a call on many rows. If one is at fault, `bad_row` gets its number.
///
/// # Safety
///
/// `bad_row` is null or writable.
pub unsafe fn guard_rows(
    bad_row: *mut usize,
    call: impl FnOnce() -> Result<(), Failure>,
) -> PrimehandStatus {
    guard(|| {
        let place = (!bad_row.is_null()).then(|| Buffer::new("bad_row", bad_row, 1)).transpose()?;
        let result = call();
        if let (Some(place), Err(Failure { row: Some(row), .. })) = (place, &result) {
            // SAFETY: the caller vouches for the place, and the call's arrays are no longer in use.
            unsafe { place.write(&[*row]) }?;
        }
        result
    })
}

fn internal(panic: &(dyn Any + Send)) -> Failure {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let cause = formatted.or(panic.downcast_ref().copied()).unwrap_or("cause unknown");
    Failure::new(PRIMEHAND_INTERNAL, cause).at("a fault inside primehand")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        let message = || MESSAGE.with_borrow(CString::clone);
        assert_eq!(guard(|| panic!("plain")), PRIMEHAND_INTERNAL);
        assert_eq!(&*message(), c"a fault inside primehand: plain");
        assert_eq!(guard(|| std::panic::panic_any(String::from("a\0b"))), PRIMEHAND_INTERNAL);
        assert_eq!(&*message(), c"a fault inside primehand: a\\0b");
        assert_eq!(guard(|| std::panic::panic_any(7)), PRIMEHAND_INTERNAL);
        assert_eq!(&*message(), c"a fault inside primehand: cause unknown");
    }
}
