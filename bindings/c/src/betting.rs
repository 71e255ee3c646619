//! One table's bets, folds and rake.

use crate::arrays::Arrays;
use crate::buffers::read_sized;
use crate::status::{Failure, PRIMEHAND_BAD_ARGUMENT};
use primehand::request::{Amount, BettingRequest};

/// What happened at one table besides the cards. Zero it, set `size`, then set what you need.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandBetting {
    /// `sizeof(PrimehandBetting)`, so that later releases can add fields at the end.
    pub size: usize,
    /// The chips that each player has put in.
    pub bets: *const u64,
    /// For each player: 1 for one who has folded, or else 0.
    pub folded: *const u8,
    /// The chips in the main pot that are nobody's bet.
    pub dead_money: u64,
    /// What the house takes: one amount that the pots share by their size, or one for each pot.
    pub rake: *const u64,
    /// How many amounts `rake` has.
    pub rake_count: usize,
    /// The smallest amount that can be paid. 0 is taken for 1.
    pub chip: u64,
    /// Points to the player who has the button, by default the last. Odd chips start with the next.
    pub button: *const u8,
}

/// # Safety
///
/// `betting` is null or holds `size` bytes, and each of its arrays is null or has its length.
pub unsafe fn read(
    betting: *const PrimehandBetting,
    players: usize,
) -> Result<BettingRequest, Failure> {
    if betting.is_null() {
        return Ok(BettingRequest::default());
    }
    let mut arrays = Arrays::default();
    // SAFETY: the caller vouches for the struct, of which zeros are the defaults, and for its
    // arrays, which are copied.
    let (given, bets, folded, rake, button) = unsafe {
        let given = read_sized("betting", betting, &[])?;
        (
            given,
            arrays.optional_input("betting.bets", given.bets, &[players])?,
            arrays.optional_input("betting.folded", given.folded, &[players])?.unwrap_or_default(),
            arrays.input("betting.rake", given.rake, &[given.rake_count])?,
            arrays.optional_input("betting.button", given.button, &[1])?,
        )
    };
    let bad = |message: String| Err(Failure::new(PRIMEHAND_BAD_ARGUMENT, message));
    if let Some(flag) = folded.iter().find(|&&flag| flag > 1) {
        return bad(format!("`betting.folded` holds {flag}, not 0 or 1"));
    }
    if rake.is_empty() && !given.rake.is_null() {
        return bad("`betting.rake` is set, but `betting.rake_count` is 0".into());
    }
    let amounts = |chips: &[u64]| chips.iter().copied().map(Amount::from).collect();
    Ok(BettingRequest {
        bets: bets.map(amounts),
        dead_money: given.dead_money.into(),
        folded: (0..folded.len()).filter(|&player| folded[player] == 1).collect(),
        rake: if let &[rake] = rake { rake.into() } else { Amount::default() },
        rake_by_pot: (rake.len() > 1).then(|| amounts(rake)),
        chip: Some(given.chip.max(1).into()),
        button: button.map(|button| button[0].into()),
        first_player: 0,
    })
}
