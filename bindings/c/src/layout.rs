//! The shape of each table in an array of them.

use crate::names::{lasting, read_game};
use crate::status::Failure;
use primehand::games::Layout;
use std::ffi::c_char;

/// Among many tables or boards, a card that was not dealt or not shown.
pub const PRIMEHAND_MISSING: u8 = 255;
const _: () = assert!(PRIMEHAND_MISSING == primehand::games::MISSING);

/// A game, and how many cards each of its tables has. Arrays have a table after a table: hole cards
/// are shaped (tables, players, hole_cards), and boards (tables, boards, board_cards).
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandLayout {
    /// Such as "omaha-hilo". Null is "holdem".
    pub game: *const c_char,
    /// A house rule. Null is "standard".
    pub rules: *const c_char,
    /// The players at a table: up to 10.
    pub players: usize,
    /// The cards in a hand.
    pub hole_cards: usize,
    /// The cards on a board, which may be none. Stud's common card is a board of one.
    pub board_cards: usize,
    /// The boards at a table: up to 4. 0 is taken for 1.
    pub boards: usize,
}

impl PrimehandLayout {
    /// # Safety
    ///
    /// Each string is null or ends in a NUL.
    pub unsafe fn read(&self) -> Result<Layout, Failure> {
        // SAFETY: the caller vouches for the strings.
        let game = unsafe { read_game(self.game, self.rules) }?;
        let layout = Layout::new(game, self.players, self.hole_cards, self.board_cards);
        Ok(layout.with_boards(self.boards.max(1)))
    }
}

impl From<Layout> for PrimehandLayout {
    fn from(layout: Layout) -> Self {
        Self {
            game: lasting(layout.game().name()),
            rules: lasting(layout.game().rules().name()),
            players: layout.players(),
            hole_cards: layout.hole_cards(),
            board_cards: layout.board_cards(),
            boards: layout.boards(),
        }
    }
}
