//! Exact equity for a table of all-ins.

use crate::arrays::Arrays;
use crate::buffers::Buffer;
use crate::control::{Control, PrimehandControl, controlled};
use crate::guard::guard_rows;
use crate::layout::PrimehandLayout;
use crate::status::{Failure, PRIMEHAND_BAD_COUNT, PrimehandStatus};
use primehand::equity::equity_many;

/// Works out every player's exact equity in each of many all-ins, in any game, with one board a row.
///
/// With `PRIMEHAND_MISSING`, boards and hands may differ in size from row to row. A hand with no
/// cards is an empty seat, whose equity is 0. In the stud games, unknown cards fill a short hand.
/// Every row is checked before any long work.
///
/// # Safety
///
/// `holes` and `boards` have `rows` tables of the layout, and `equities` has room for
/// (rows, players).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_equity_many(
    layout: *const PrimehandLayout,
    holes: *const u8,
    boards: *const u8,
    rows: usize,
    control: *const PrimehandControl,
    equities: *mut f64,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, and the shapes here are those stated above.
    unsafe {
        guard_rows(bad_row, || {
            let layout = Buffer::new("layout", layout, 1)?.read()[0].read()?;
            if layout.boards() > 1 {
                let message = format!("an all-in has one board, not {}", layout.boards());
                return Err(Failure::new(PRIMEHAND_BAD_COUNT, message));
            }
            let (control, mut arrays) = (Control::read(control)?, Arrays::default());
            let holes = arrays.input("holes", holes, &[rows, layout.holes_len()])?;
            let boards = arrays.input("boards", boards, &[rows, layout.boards_len()])?;
            let equities = arrays.output("equities", equities, &[rows, layout.players()])?;
            let all_ins = equity_many(holes, layout.players(), layout.hole_cards())
                .game(layout.game())
                .boards(boards, layout.board_cards());
            Ok(controlled!(all_ins, control).run_into(equities)?)
        })
    }
}
