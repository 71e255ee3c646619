//! Each player's share of the pot.

use crate::buffers::{Buffer, read_text};
use crate::guard::{guard, set_message};
use crate::options::{self, PrimehandOptions};
use crate::status::{PrimehandStatus, check_count};
use primehand::games::MOST_PLAYERS;
use primehand::request::{Cards, PlayerEquityResult};
use std::ffi::c_char;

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
        let players = Buffer::new("players", players, count)?;
        let results = Buffer::new("results", results, count)?;
        // SAFETY: the caller vouches for the options, which are copied.
        let (mut request, control) = unsafe { options::read(options) }?;
        // SAFETY: the caller vouches for the array.
        for (place, &text) in unsafe { players.read() }.iter().enumerate() {
            // SAFETY: the caller vouches for each string, which is copied.
            let text = unsafe { read_text(&format!("players[{place}]"), text) }?;
            request.players.push(Cards::Text(text).into());
        }

        let report = request.prepare()?.run(&control.reporter(), &control.stop)?;
        let result = |player: &PlayerEquityResult| PrimehandEquity {
            equity: player.equity,
            win: player.win,
            tie: player.tie,
            std_error: player.std_error.unwrap_or(0.0),
            trials: report.trials.unwrap_or(0),
        };
        set_message(&report.notes.join("\n"));
        // SAFETY: the caller vouches for the room, and no input is still in use.
        unsafe { results.write(&report.players.iter().take(count).map(result).collect::<Vec<_>>()) }
    })
}
