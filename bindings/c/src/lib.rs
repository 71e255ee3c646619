//! The C interface. `include/primehand.h` is generated from these files, comments included, and
//! `docs/c.md` is its manual.
//!
//! Each function checks its pointers in `buffers`, `arrays` or `handles`, and calls the core inside
//! `guard`.

#![expect(unsafe_code, reason = "C passes raw pointers, and needs unmangled names")]

mod all_ins;
mod arrays;
mod batch;
mod betting;
mod boards;
mod buffers;
mod cards;
mod chips;
mod classes;
mod combos;
mod control;
mod dealer;
mod equity;
mod guard;
mod hand;
mod handles;
mod indexer;
mod layout;
mod names;
mod options;
mod river;
mod settlements;
mod showdown;
mod showdowns;
mod status;
mod vs_random;
mod wild;

use std::ffi::c_char;

/// The library's version, such as "0.1.0". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn primehand_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
