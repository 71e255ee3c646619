//! Exact equity and expected payouts for a table of all-ins.

use crate::arrays::Arrays;
use crate::buffers::{Buffer, read_sized};
use crate::chips::with_chips;
use crate::control::{Control, PrimehandControl, controlled};
use crate::guard::guard_rows;
use crate::layout::PrimehandLayout;
use crate::status::{Failure, PRIMEHAND_BAD_ARGUMENT, PRIMEHAND_BAD_COUNT, PrimehandStatus};
use primehand::equity::{AllIns, equity_many};
use primehand::games::Layout;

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
            let (control, mut arrays) = (Control::read(control)?, Arrays::default());
            let all_ins = read(layout, holes, boards, rows, &mut arrays)?;
            let equities = arrays.output("equities", equities, &[rows, layout.players()])?;
            Ok(controlled!(all_ins, control).run_into(equities)?)
        })
    }
}

/// Many all-ins with their bets. Zero it, set `size`, `layout`, `rows`, the cards and `bets`, then
/// what else you have. The fields with no word here are as in `PrimehandShowdowns`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandAllIns {
    /// `sizeof(PrimehandAllIns)`, so that later releases can add fields at the end.
    pub size: usize,
    pub layout: PrimehandLayout,
    /// How many all-ins there are.
    pub rows: usize,
    pub holes: *const u8,
    pub boards: *const u8,
    /// Cards that are out of play: (rows, dead_cards). Some may be `PRIMEHAND_MISSING`.
    pub dead: *const u8,
    /// The places for those in a row.
    pub dead_cards: usize,
    pub bets: *const u64,
    pub dead_money: *const u64,
    pub folded: *const u8,
    pub rake: *const u64,
}

/// Works out exactly what every player is paid on average in each of many all-ins, with side pots.
/// An uncalled bet is part of a payout. The cards are as for `primehand_equity_many`, and all that
/// are shown are out of the deck for every pot, a short stack's and a folded player's too.
///
/// # Safety
///
/// `all_ins` is filled in, each of its arrays is null or has its shape, and `payouts` has room for
/// (rows, players).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_expected_payouts(
    all_ins: *const PrimehandAllIns,
    control: *const PrimehandControl,
    payouts: *mut f64,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, the shapes here are those stated above, and
    // zeros are the fields' defaults.
    unsafe {
        guard_rows(bad_row, || {
            let given = read_sized("all_ins", all_ins, &[])?;
            let (layout, control) = (given.layout.read()?, Control::read(control)?);
            let (mut arrays, seats) = (Arrays::default(), [given.rows, layout.players()]);
            if given.dead_cards == 0 && !given.dead.is_null() {
                let message = "`all_ins.dead` is set, but `all_ins.dead_cards` is 0";
                return Err(Failure::new(PRIMEHAND_BAD_ARGUMENT, message));
            }
            let dead = arrays.input("dead", given.dead, &[given.rows, given.dead_cards])?;
            let bets = arrays.input("bets", given.bets, &seats)?;
            let payouts = arrays.output("payouts", payouts, &seats)?;
            let cards = read(layout, given.holes, given.boards, given.rows, &mut arrays)?;
            let (cards, reporter) = (cards.dead(dead, given.dead_cards), control.reporter());
            let cards =
                cards.threads(control.threads).on_progress(&reporter).cancel_on(&control.stop);
            Ok(with_chips!(cards.expected_payouts(bets), given, arrays, seats).run_into(payouts)?)
        })
    }
}

/// # Safety
///
/// `holes` and `boards` have `rows` tables of the layout, and outlive `'a`.
unsafe fn read<'a>(
    layout: Layout,
    holes: *const u8,
    boards: *const u8,
    rows: usize,
    arrays: &mut Arrays,
) -> Result<AllIns<'a>, Failure> {
    if layout.boards() > 1 {
        let message = format!("an all-in has one board, not {}", layout.boards());
        return Err(Failure::new(PRIMEHAND_BAD_COUNT, message));
    }
    // SAFETY: the caller vouches for both.
    let (holes, boards) = unsafe {
        let holes = arrays.input("holes", holes, &[rows, layout.holes_len()])?;
        (holes, arrays.input("boards", boards, &[rows, layout.boards_len()])?)
    };
    let all_ins = equity_many(holes, layout.players(), layout.hole_cards()).game(layout.game());
    Ok(all_ins.boards(boards, layout.board_cards()))
}
