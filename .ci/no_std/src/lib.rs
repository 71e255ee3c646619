//! A static library with no `std` and no allocator, for `.ci/installs` to link into C programs.

#![no_std]

use primehand::{Card, euler, eval5, eval7};

// SAFETY: this is the C library's `abort`, which may be called at any time.
unsafe extern "C" {
    safe fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}

/// Player 1's wins, or -1 for a bad file.
///
/// # Safety
///
/// `file` points to `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn player1_wins(file: *const u8, len: usize) -> i64 {
    // SAFETY: the caller vouches for the bytes.
    let file = unsafe { core::slice::from_raw_parts(file, len) };
    euler::score(file).map_or(-1, |tally| tally.player1 as i64)
}

/// The class of five card indices.
#[unsafe(no_mangle)]
pub extern "C" fn class_of_five(indices: &[u8; 5]) -> u16 {
    eval5(&indices.map(card)).class()
}

/// The class of seven card indices.
#[unsafe(no_mangle)]
pub extern "C" fn class_of_seven(indices: &[u8; 7]) -> u16 {
    eval7(&indices.map(card)).class()
}

fn card(index: u8) -> Card {
    Card::from_index(index).unwrap_or_else(|| abort())
}
