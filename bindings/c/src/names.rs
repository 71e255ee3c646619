//! Games and classes by name, to and from C's text.

use crate::buffers::read_optional_text;
use crate::status::Failure;
use primehand::classes::{Draw, MadeHand};
use primehand::games::{Game, Rules};
use primehand::request;
use std::ffi::{CString, c_char};
use std::ptr;
use std::sync::LazyLock;

/// # Safety
///
/// Each string is null or ends in a NUL.
pub unsafe fn read_game(game: *const c_char, rules: *const c_char) -> Result<Game, Failure> {
    // SAFETY: the caller vouches for both.
    let (game, rules) =
        unsafe { (read_optional_text("game", game)?, read_optional_text("rules", rules)?) };
    Ok(request::game(game.as_deref(), rules.as_deref())?)
}

/// The name of a game, a house rule, a class or a draw, as text that lasts. Null for any other.
pub fn lasting(name: &str) -> *const c_char {
    static NAMES: LazyLock<Vec<CString>> = LazyLock::new(|| {
        (Game::ALL.iter().map(|game| game.name()))
            .chain(Rules::ALL.iter().map(|rules| rules.name()))
            .chain(MadeHand::ALL.iter().map(|made| made.name()))
            .chain(Draw::ALL.iter().map(|draw| draw.name()))
            .flat_map(CString::new)
            .collect()
    });
    let found = NAMES.iter().find(|known| known.as_bytes() == name.as_bytes());
    found.map_or(ptr::null(), |known| known.as_ptr())
}
