//! The showdowns of many tables, in any game.

use crate::arrays::Arrays;
use crate::buffers::read_sized;
use crate::chips::{with_each, with_payouts};
use crate::guard::guard_rows;
use crate::layout::PrimehandLayout;
use crate::status::{Failure, PrimehandStatus};
use primehand::games::Showdowns;
use std::mem::offset_of;

/// Many tables, and where their results go. Zero it, set `size`, `layout`, `tables` and the cards,
/// then the arrays that you have or want: any other may be null.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandShowdowns {
    /// `sizeof(PrimehandShowdowns)`, so that later releases can add fields at the end.
    pub size: usize,
    /// The game, and the shape of a table.
    pub layout: PrimehandLayout,
    /// How many tables there are.
    pub tables: usize,
    /// (tables, players, hole cards).
    pub holes: *const u8,
    /// (tables, boards, board cards).
    pub boards: *const u8,
    /// The chips that each player has put in: (tables, players).
    pub bets: *const u64,
    /// The chips in each main pot that are nobody's bet: (tables). They need `bets`.
    pub dead_money: *const u64,
    /// 1 for a player who has folded, or else 0: (tables, players). Such a player's cards may be
    /// missing, and so may all the cards of a table at which one player is left.
    pub folded: *const u8,
    /// Gets each hand's strength, in a split game the high: (tables, boards, players). It is 0 for
    /// a player who has folded or has no hand.
    pub strengths: *mut u16,
    /// Gets each low's strength, as razz ranks it, in the same shape. It is 0 for no low.
    pub low_strengths: *mut u16,
    /// Gets those who win any part of the main pot, with bit n for player n: (tables).
    pub winners: *mut u16,
    /// Gets the chips that each player receives, returned ones included: (tables, players). It
    /// needs `bets`.
    pub payouts: *mut u64,
    /// What the house takes: (tables). It is shared among a table's pots by their size.
    pub rake: *const u64,
    /// The player who has the button, by default the last: (tables). Odd chips start with the next.
    pub button: *const u8,
}

/// The struct of an earlier release ended with `payouts`.
const EARLIER_SIZE: usize = offset_of!(PrimehandShowdowns, rake);

/// Checks, ranks and pays many tables, on the calling thread, with SIMD where there is any. To rank
/// hands alone, make each a table of one player. `bad_row` gets the first bad table.
///
/// # Safety
///
/// `showdowns` is filled in, and each of its arrays is null or has its shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_showdown_many(
    showdowns: *const PrimehandShowdowns,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for both, and zeros are the fields' defaults.
    unsafe { guard_rows(bad_row, || settle(&read_sized("showdowns", showdowns, &[EARLIER_SIZE])?)) }
}

/// # Safety
///
/// The strings end in a NUL, and each array is null or has its shape.
unsafe fn settle(given: &PrimehandShowdowns) -> Result<(), Failure> {
    let (tables, mut arrays) = (given.tables, Arrays::default());
    // SAFETY: the caller vouches for the strings and for each array, whose shape is given here as
    // the struct states it.
    let all = unsafe {
        let layout = given.layout.read()?;
        let hands = &[tables, layout.boards(), layout.players()];
        let holes = arrays.input("holes", given.holes, &[tables, layout.holes_len()])?;
        let boards = arrays.input("boards", given.boards, &[tables, layout.boards_len()])?;
        let strengths = arrays.optional_output("strengths", given.strengths, hands)?;
        let low_strengths = arrays.optional_output("low_strengths", given.low_strengths, hands)?;
        let all = with_each!(Showdowns::new(layout, holes, boards), strengths, low_strengths);
        with_payouts!(all, given, arrays, [tables, layout.players()])
    };
    Ok(all.settle()?)
}
