//! Each player's share of the pot.

use crate::betting::{self, PrimehandBetting};
use crate::buffers::{Buffer, read_sized, read_text};
use crate::guard::{guard, set_message};
use crate::options::{self, PrimehandOptions};
use crate::status::{Failure, PRIMEHAND_BAD_ARGUMENT, PrimehandStatus, check_count};
use primehand::games::MOST_PLAYERS;
use primehand::request::{Cards, EquityRequest, EquityResult, PlayerEquityResult};
use std::ffi::c_char;
use std::iter::repeat;
use std::ptr;

/// One player's results. The fractions are of 1.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandEquity {
    /// The expected share of the pot.
    pub equity: f64,
    /// How often the player takes the whole pot.
    pub win: f64,
    /// How often the player takes a part of it.
    pub tie: f64,
    /// The standard error of `equity`; 0 for an exact answer.
    pub std_error: f64,
    /// How many random deals were played; 0 for an exact answer.
    pub trials: u64,
}

/// Works out the equity of 1 to 10 players, each a hand ("AsKs"), a partly known hand ("As?"),
/// "random" or a range ("QQ+,AK", or in Omaha "AA$ds"). One alone plays a random hand, whose result
/// is not written. Null `options` mean hold'em, before the flop.
///
/// On success, `primehand_message` has a line for each note on how the ranges were read, or "".
///
/// # Safety
///
/// `players` holds `count` strings, `options` is null or filled in, every string ends in a NUL,
/// and `results` has room for `count` values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_equity(
    players: *const *const c_char,
    count: usize,
    options: *const PrimehandOptions,
    results: *mut PrimehandEquity,
) -> PrimehandStatus {
    guard(|| {
        check_count("players", count, 1..=MOST_PLAYERS)?;
        let results = Buffer::new("results", results, count)?;
        // SAFETY: the caller vouches for the inputs, and then for the room, when none is in use.
        unsafe {
            let report = answer(players, count, options, ptr::null(), false)?;
            results.write(&equities(&report, count))
        }
    })
}

/// The places that a player has in `low_frequencies`: razz has as many lows.
pub const PRIMEHAND_MOST_LOWS: usize = 9;

/// Where an equity's results go. Zero it, set `size`, then the arrays that you want. Each has an
/// entry for each player, which is 0 where the game or the query has no such figure.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandEquityResults {
    /// `sizeof(PrimehandEquityResults)`, so that later releases can add fields at the end.
    pub size: usize,
    /// What `primehand_equity` gives. A folded player's figures are 0.
    pub equities: *mut PrimehandEquity,
    /// The mean of the chips received, with side pots and an uncalled bet. It needs bets.
    pub expected_payouts: *mut f64,
    /// The standard error of a sampled expected payout.
    pub payout_std_errors: *mut f64,
    /// In hi-lo, the part of the equity that is won with the high hand, which takes the whole pot
    /// when nobody has a low.
    pub highs: *mut f64,
    /// In hi-lo, the rest of the equity.
    pub lows: *mut f64,
    /// How often each low is made: (players, `PRIMEHAND_MOST_LOWS`). They run from the best, a five
    /// low or in deuce to seven a seven low, a rank at a time.
    pub low_frequencies: *mut f64,
}

/// As `primehand_equity`, with bets and folds, and with more results. `betting` may be null, and
/// its arrays have `count` entries. A folded player is cards, or "??".
///
/// # Safety
///
/// As for `primehand_equity`. `betting` is null or filled in, `results` is filled in, and each of
/// their arrays is null or has its shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn primehand_equity_in_full(
    players: *const *const c_char,
    count: usize,
    options: *const PrimehandOptions,
    betting: *const PrimehandBetting,
    results: *const PrimehandEquityResults,
) -> PrimehandStatus {
    guard(|| {
        check_count("players", count, 1..=MOST_PLAYERS)?;
        // SAFETY: the caller vouches for the inputs, and zeros are the fields' defaults.
        let (results, report) = unsafe {
            let results = read_sized("results", results, &[])?;
            let wants_lows = !results.low_frequencies.is_null();
            (results, answer(players, count, options, betting, wants_lows)?)
        };
        if !results.expected_payouts.is_null() && report.players[0].expected_payout.is_none() {
            let message = "`results.expected_payouts` needs `betting.bets`";
            return Err(Failure::new(PRIMEHAND_BAD_ARGUMENT, message));
        }
        let players = &report.players[..count];
        let each = |figure: fn(&PlayerEquityResult) -> Option<f64>| {
            Vec::from_iter(players.iter().map(|own| figure(own).unwrap_or(0.0)))
        };
        let made = players.iter().flat_map(|own| {
            own.lows.values().copied().chain(repeat(0.0)).take(PRIMEHAND_MOST_LOWS)
        });
        let figures = [
            ("expected_payouts", results.expected_payouts, each(|own| own.expected_payout)),
            ("payout_std_errors", results.payout_std_errors, each(|own| own.payout_std_error)),
            ("highs", results.highs, each(|own| own.high)),
            ("lows", results.lows, each(|own| own.low)),
            ("low_frequencies", results.low_frequencies, made.collect()),
        ];
        // SAFETY: the caller vouches for the room of each, and no input is still in use.
        unsafe {
            write_if_wanted("equities", results.equities, &equities(&report, count))?;
            figures.iter().try_for_each(|(name, array, all)| write_if_wanted(name, *array, all))
        }
    })
}

/// # Safety
///
/// `array` is null or has room for the items, and no reference into it is in use.
unsafe fn write_if_wanted<T: Copy>(
    name: &'static str,
    array: *mut T,
    items: &[T],
) -> Result<(), Failure> {
    if array.is_null() {
        return Ok(());
    }
    // SAFETY: the caller's promise is the one that `write` asks for.
    unsafe { Buffer::new(name, array, items.len())?.write(items) }
}

/// Does the work, and leaves its notes as the message.
///
/// # Safety
///
/// As for [`primehand_equity_in_full`].
unsafe fn answer(
    players: *const *const c_char,
    count: usize,
    options: *const PrimehandOptions,
    betting: *const PrimehandBetting,
    categories: bool,
) -> Result<EquityResult, Failure> {
    let players = Buffer::new("players", players, count)?;
    // SAFETY: the caller vouches for both, which are copied.
    let ((request, control), betting) =
        unsafe { (options::read(options)?, betting::read(betting, count)?) };
    let mut request = EquityRequest { betting, categories, ..request };
    // SAFETY: the caller vouches for the array.
    for (place, &text) in unsafe { players.read() }.iter().enumerate() {
        // SAFETY: the caller vouches for each string, which is copied.
        let text = unsafe { read_text(&format!("players[{place}]"), text) }?;
        request.players.push(Cards::Text(text).into());
    }
    let report = request.prepare()?.run(&control.reporter(), &control.stop)?;
    set_message(&report.notes.join("\n"));
    Ok(report)
}

fn equities(report: &EquityResult, count: usize) -> Vec<PrimehandEquity> {
    let result = |player: &PlayerEquityResult| PrimehandEquity {
        equity: player.equity,
        win: player.win,
        tie: player.tie,
        std_error: player.std_error.unwrap_or(0.0),
        trials: report.trials.unwrap_or(0),
    };
    report.players.iter().take(count).map(result).collect()
}
