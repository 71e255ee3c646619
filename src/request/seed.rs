//! Seeds for those who give none.

use std::hash::{BuildHasher, RandomState};

/// The seed that was given, or a new one, short enough for any JSON reader to hold.
///
/// Bare WebAssembly has no source of chance, so there the front end should always give one.
pub fn seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| RandomState::new().hash_one(moment()) >> 16)
}

/// The children of a fork inherit their parent's random state. This sets them apart.
#[cfg(not(target_family = "wasm"))]
fn moment() -> impl core::hash::Hash {
    (std::process::id(), std::time::SystemTime::now())
}

#[cfg(target_family = "wasm")]
fn moment() -> impl core::hash::Hash {}
