//! The showdowns of many tables, in any game.

use crate::arrays::Arrays;
use crate::buffers::read_sized;
use crate::guard::guard_rows;
use crate::layout::PrimehandLayout;
use crate::status::{Failure, PRIMEHAND_BAD_ARGUMENT, PrimehandStatus};
use primehand::games::Showdowns;
use primehand::pots::PlayerSet;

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
}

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
    unsafe { guard_rows(bad_row, || settle(&read_sized("showdowns", showdowns, &[])?)) }
}

/// # Safety
///
/// The strings end in a NUL, and each array is null or has its shape.
unsafe fn settle(given: &PrimehandShowdowns) -> Result<(), Failure> {
    let (tables, mut arrays) = (given.tables, Arrays::default());
    // SAFETY: the caller vouches for the strings and for each array, whose shape is given here as
    // the struct states it. A `PlayerSet` is a `u16`.
    let all = unsafe {
        let layout = given.layout.read()?;
        let seats = &[tables, layout.players()];
        let hands = &[tables, layout.boards(), layout.players()];
        let holes = arrays.input("holes", given.holes, &[tables, layout.holes_len()])?;
        let boards = arrays.input("boards", given.boards, &[tables, layout.boards_len()])?;
        let mut all = Showdowns::new(layout, holes, boards);
        if !given.bets.is_null() {
            all = all.bets(arrays.input("bets", given.bets, seats)?);
        }
        if !given.dead_money.is_null() {
            all = all.dead_money(arrays.input("dead_money", given.dead_money, &[tables])?);
        }
        if !given.folded.is_null() {
            let folded = arrays.input("folded", given.folded, seats)?;
            all = all.folded(as_bools(folded, layout.players())?);
        }
        if !given.strengths.is_null() {
            all = all.strengths(arrays.output("strengths", given.strengths, hands)?);
        }
        if !given.low_strengths.is_null() {
            all = all.low_strengths(arrays.output("low_strengths", given.low_strengths, hands)?);
        }
        if !given.winners.is_null() {
            all = all.winners(arrays.output(
                "winners",
                given.winners.cast::<PlayerSet>(),
                &[tables],
            )?);
        }
        if !given.payouts.is_null() {
            all = all.payouts(arrays.output("payouts", given.payouts, seats)?);
        }
        all
    };
    Ok(all.settle()?)
}

fn as_bools(folded: &[u8], players: usize) -> Result<&[bool], Failure> {
    // The first pass has no exit, so that it is vectorised.
    if folded.iter().fold(0, |bits, flag| bits | flag) > 1
        && let Some(place) = folded.iter().position(|&flag| flag > 1)
    {
        let table = place / players;
        let message = format!("table {table}: `folded` holds {}, not 0 or 1", folded[place]);
        return Err(Failure { row: Some(table), ..Failure::new(PRIMEHAND_BAD_ARGUMENT, message) });
    }
    // SAFETY: each byte is 0 or 1, which is a `bool`.
    Ok(unsafe { std::slice::from_raw_parts(folded.as_ptr().cast(), folded.len()) })
}
