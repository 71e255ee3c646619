//! The C interface. `include/primehand.h` is generated from these files, comments included, and
//! `docs/c.md` is its manual.
//!
//! Each function checks its pointers in `buffers`, calls the core inside `guard`, and writes last.

#![expect(unsafe_code, reason = "C passes raw pointers, and needs unmangled names")]

mod batch;
mod buffers;
mod cards;
mod equity;
mod guard;
mod hand;
mod options;
mod status;

use std::ffi::c_char;

/// The library's version, such as "0.1.0". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn primehand_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
