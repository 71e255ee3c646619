//! Combos over all the run-outs of flops, turns and rivers.

use crate::arrays::Arrays;
use crate::buffers::{Buffer, write_one};
use crate::cards::{checked, read_exactly};
use crate::control::{Control, PrimehandControl, controlled};
use crate::guard::{guard, guard_rows};
use crate::names::read_game;
use crate::status::{Failure, PrimehandStatus, check_count};
use primehand::Combo;
use primehand::games::Game;
use primehand::river::{Boards, Potential, potential};
use std::ffi::c_char;

/// How a hand stands against a random one, and how that may change by the river. Ties count half.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandPotential {
    /// The share of the opponent's hands that it is ahead of now.
    pub strength: f64,
    /// The chance that it ends ahead if it is behind now.
    pub positive: f64,
    /// The chance that it ends behind if it is ahead now.
    pub negative: f64,
}

/// Works out each combo's exact equity on many boards of hold'em or short deck, against the weights
/// in `opponent`, or a random hand if that is null. It is NaN where the combo is blocked, or meets no
/// weight. A board has 3 to 5 cards; `PRIMEHAND_MISSING` fills a short one's row.
///
/// # Safety
///
/// `boards` is shaped (rows, board_cards), `opponent` is null or holds `PRIMEHAND_COMBOS` values,
/// and `equities` has room for (rows, `PRIMEHAND_COMBOS`).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_board_equities(
    game: *const c_char,
    rules: *const c_char,
    boards: *const u8,
    rows: usize,
    board_cards: usize,
    opponent: *const f64,
    control: *const PrimehandControl,
    equities: *mut f64,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the shapes here are those stated above.
    unsafe {
        guard_rows(bad_row, || {
            let (control, mut arrays) = (Control::read(control)?, Arrays::default());
            let boards =
                read_boards(read_game(game, rules)?, boards, [rows, board_cards], &mut arrays)?;
            let opponent = (!opponent.is_null())
                .then(|| arrays.input("opponent", opponent, &[Combo::COUNT]))
                .transpose()?;
            let equities = arrays.output("equities", equities, &[rows, Combo::COUNT])?;
            Ok(controlled!(boards, control).equities(opponent, equities)?)
        })
    }
}

/// Counts, for each combo on many such boards, how many run-outs give it each river equity e against
/// a random hand. The bin is min(floor(e * bins), bins - 1), exactly. A blocked combo's counts are 0.
///
/// # Safety
///
/// `boards` is shaped (rows, board_cards), and `counts` has room for (rows, `PRIMEHAND_COMBOS`, bins).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_equity_histograms(
    game: *const c_char,
    rules: *const c_char,
    boards: *const u8,
    rows: usize,
    board_cards: usize,
    bins: usize,
    control: *const PrimehandControl,
    counts: *mut u16,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the shapes here are those stated above.
    unsafe {
        guard_rows(bad_row, || {
            let (control, mut arrays) = (Control::read(control)?, Arrays::default());
            let boards =
                read_boards(read_game(game, rules)?, boards, [rows, board_cards], &mut arrays)?;
            let counts = arrays.output("counts", counts, &[rows, Combo::COUNT, bins])?;
            Ok(controlled!(boards, control).histograms(bins, counts)?)
        })
    }
}

/// Works out the strength and potential of two hole cards on a board of 3 to 5, in hold'em or short
/// deck, as Billings, Papp, Schaeffer and Szafron defined them.
///
/// # Safety
///
/// `hole` holds two cards, `board` holds `board_cards`, and `result` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_potential(
    game: *const c_char,
    rules: *const c_char,
    hole: *const u8,
    board: *const u8,
    board_cards: usize,
    result: *mut PrimehandPotential,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the cards are copied before the write.
    guard(|| unsafe {
        check_board_cards(board_cards)?;
        let board = checked(Buffer::new("board", board, board_cards)?.read())?;
        let Potential { strength, positive, negative, .. } =
            potential(read_game(game, rules)?, read_exactly("hole", hole)?, &board)?;
        write_one("result", result, PrimehandPotential { strength, positive, negative })
    })
}

/// # Safety
///
/// `cards` is an input of this shape, as [`Arrays::input`] asks.
unsafe fn read_boards<'a>(
    game: Game,
    cards: *const u8,
    shape: [usize; 2],
    arrays: &mut Arrays,
) -> Result<Boards<'a>, Failure> {
    check_board_cards(shape[1])?;
    // SAFETY: the caller vouches for the cards.
    Ok(Boards::new(unsafe { arrays.input("boards", cards, &shape) }?, shape[1]).game(game))
}

pub fn check_board_cards(count: usize) -> Result<(), Failure> {
    check_count("cards on a board", count, 3..=5)
}
