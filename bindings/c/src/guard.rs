//! Turns errors and panics into a status, and keeps the message for the calling thread.

use crate::status::{Failure, PRIMEHAND_INTERNAL, PRIMEHAND_OK, PrimehandStatus};
use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Why this thread's last failed call failed; or, after `primehand_equity` succeeds, its notes.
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
    // No state outlives a call, so a panic can leave none half changed.
    match catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| Err(internal(&*panic))) {
        Ok(()) => PRIMEHAND_OK,
        Err(Failure { status, message }) => {
            set_message(&message);
            status
        }
    }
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
