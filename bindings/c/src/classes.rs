//! Made hands and draws.

use crate::arrays::Arrays;
use crate::boards::check_board_cards;
use crate::guard::guard_rows;
use crate::names::{lasting, read_game};
use crate::status::PrimehandStatus;
use primehand::classes::{Classifier, Draw, MadeHand};
use std::ffi::c_char;
use std::ptr;

/// What two hole cards have made: the first of these that applies, as docs/classes.md defines them.
#[expect(dead_code, reason = "only the header needs the names")]
#[repr(u8)]
pub enum PrimehandMade {
    BoardPlays = 0,
    StraightFlush = 1,
    FourOfAKind = 2,
    FullHouse = 3,
    Flush = 4,
    Straight = 5,
    Set = 6,
    Trips = 7,
    TwoPair = 8,
    Overpair = 9,
    TopPair = 10,
    PocketPairBelowTop = 11,
    MiddlePair = 12,
    WeakPair = 13,
    AceHigh = 14,
    NoMadeHand = 15,
}

/// The bit of each draw. A hand may have several.
#[expect(dead_code, reason = "only the header needs the names")]
#[repr(u8)]
pub enum PrimehandDraw {
    Flush = 1,
    BackdoorFlush = 2,
    OpenEnded = 4,
    Gutshot = 8,
    Overcards = 16,
}

/// Finds the made hand (a `PrimehandMade`) and the draws (the bits of `PrimehandDraw`) of each row's
/// two hole cards on its board, in hold'em or short deck. A board has 3 to 5 cards;
/// `PRIMEHAND_MISSING` fills a short one's row.
///
/// # Safety
///
/// `holes` is shaped (rows, 2) and `boards` (rows, board_cards), and `made` and `draws` each have
/// room for `rows`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_classify_many(
    game: *const c_char,
    rules: *const c_char,
    holes: *const u8,
    boards: *const u8,
    rows: usize,
    board_cards: usize,
    made: *mut u8,
    draws: *mut u8,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the shapes here are those stated above.
    unsafe {
        guard_rows(bad_row, || {
            check_board_cards(board_cards)?;
            let mut arrays = Arrays::default();
            Ok(Classifier::new(read_game(game, rules)?)?.classify_many(
                arrays.input("holes", holes, &[rows, 2])?,
                arrays.input("boards", boards, &[rows, board_cards])?,
                board_cards,
                arrays.output("made", made, &[rows])?,
                arrays.output("draws", draws, &[rows])?,
            )?)
        })
    }
}

/// The name of a `PrimehandMade`, such as "top pair", or null if it is none. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn primehand_made_name(made: u8) -> *const c_char {
    MadeHand::ALL.get(usize::from(made)).map_or(ptr::null(), |made| lasting(made.name()))
}

/// The name of one `PrimehandDraw`, such as "gutshot", or null if it is none. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn primehand_draw_name(draw: u8) -> *const c_char {
    let found = Draw::ALL.get(draw.trailing_zeros() as usize).filter(|_| draw.is_power_of_two());
    found.map_or(ptr::null(), |draw| lasting(draw.name()))
}
