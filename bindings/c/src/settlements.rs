//! The pots of many tables, paid by the caller's own strengths.

use crate::arrays::Arrays;
use crate::buffers::read_sized;
use crate::chips::{with_each, with_payouts};
use crate::guard::guard_rows;
use crate::status::PrimehandStatus;
use primehand::games::Settlements;

/// Many tables of any game, as strengths. Zero it, set `size`, `tables`, `players` and `strengths`,
/// then the arrays that you have or want. Those with no word here are as in `PrimehandShowdowns`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandSettlements {
    /// `sizeof(PrimehandSettlements)`, so that later releases can add fields at the end.
    pub size: usize,
    /// How many tables there are.
    pub tables: usize,
    /// The players at a table: up to 10.
    pub players: usize,
    /// The boards at a table: up to 4. 0 is taken for 1.
    pub boards: usize,
    /// (tables, boards, players). The greater wins, and 0 is no hand, as if the player had folded.
    pub strengths: *const u32,
    /// The best low takes half. They have the same shape, the greater wins, and 0 is no low.
    pub low_strengths: *const u32,
    pub bets: *const u64,
    pub dead_money: *const u64,
    pub folded: *const u8,
    pub rake: *const u64,
    pub button: *const u8,
    pub winners: *mut u16,
    pub payouts: *mut u64,
}

/// Finds the winners and pays the pots of many tables, from strengths that you have worked out.
///
/// # Safety
///
/// `settlements` is filled in, and each of its arrays is null or has its shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_settle(
    settlements: *const PrimehandSettlements,
    bad_row: *mut usize,
) -> PrimehandStatus {
    // SAFETY: the caller vouches for every pointer, the shapes here are those that the struct
    // states, and zeros are its fields' defaults.
    unsafe {
        guard_rows(bad_row, || {
            let given = read_sized("settlements", settlements, &[])?;
            let (mut arrays, boards) = (Arrays::default(), given.boards.max(1));
            let hands = &[given.tables, boards, given.players];
            let strengths = arrays.input("strengths", given.strengths, hands)?;
            let low_strengths =
                arrays.optional_input("low_strengths", given.low_strengths, hands)?;
            let all = Settlements::new(given.players, strengths).boards(boards);
            let all = with_each!(all, low_strengths);
            Ok(with_payouts!(all, given, arrays, [given.tables, given.players]).settle()?)
        })
    }
}
