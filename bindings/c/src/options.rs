//! The options of an equity query.

use crate::buffers::{read_optional_text, read_sized};
use crate::control::{Control, PrimehandProgress};
use crate::status::{Failure, PRIMEHAND_BAD_ARGUMENT};
use primehand::request::EquityRequest;
use std::ffi::{c_char, c_void};
use std::mem::offset_of;

/// Exactly if that takes a few seconds at most, and otherwise by sampling.
pub const PRIMEHAND_METHOD_AUTO: u32 = 0;
/// Exactly, unless that would take more than a day.
pub const PRIMEHAND_METHOD_EXACT: u32 = 1;
/// From `trials` random deals.
pub const PRIMEHAND_METHOD_TRIALS: u32 = 2;
/// From random deals, until every standard error is at most `precision`.
pub const PRIMEHAND_METHOD_PRECISION: u32 = 3;

/// Zero it, set `size`, then set what you need: 0 or null is every other field's default.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PrimehandOptions {
    /// `sizeof(PrimehandOptions)`, so that later releases can add fields at the end.
    pub size: usize,
    /// A game as the command line names it, such as "omaha-hilo". By default, "holdem".
    pub game: *const c_char,
    /// "standard" (the default), "back-straight" or "trips-beat-straight".
    pub rules: *const c_char,
    /// The board so far, such as "Qh 7h 2c".
    pub board: *const c_char,
    /// Cards that are out of play.
    pub dead: *const c_char,
    /// One of the `PRIMEHAND_METHOD_` constants.
    pub method: u32,
    /// 0 for every core, or 1 for only the calling thread, or more.
    pub threads: u32,
    /// For `PRIMEHAND_METHOD_TRIALS`; otherwise 0.
    pub trials: u64,
    /// For `PRIMEHAND_METHOD_PRECISION`, from 0.000001 to 1; otherwise 0.
    pub precision: f64,
    /// Within a release, a seed gives one result, whatever the number of threads.
    pub seed: u64,
    /// The cards in an Omaha hand. By default the known hands tell, or it is four.
    pub hole_cards: usize,
    /// If it asks to stop, a sample succeeds with the trials so far, and an exact count fails with
    /// `PRIMEHAND_CANCELLED`.
    pub progress: PrimehandProgress,
    /// For `progress`.
    pub context: *mut c_void,
}

/// The first release's struct ended with `seed`.
const FIRST_SIZE: usize = offset_of!(PrimehandOptions, hole_cards);

/// A request with these options, and as yet no players. Its seed is never drawn: 0 is a seed.
///
/// # Safety
///
/// `options` is null or holds `size` bytes, each of its strings is null or ends in a NUL, and its
/// callback is as [`Control::new`] asks.
pub unsafe fn read(options: *const PrimehandOptions) -> Result<(EquityRequest, Control), Failure> {
    // SAFETY: the caller vouches for the struct, and zeros are its fields' defaults.
    let options = unsafe {
        match options.is_null() {
            true => std::mem::zeroed(),
            false => read_sized("options", options, &[FIRST_SIZE])?,
        }
    };
    // SAFETY: this is only given the struct's strings, for which the caller vouches.
    let text = |name, text: *const c_char| unsafe { read_optional_text(name, text) };
    // SAFETY: the caller vouches for the callback.
    let control = unsafe { Control::new(options.threads, options.progress, options.context) };

    check_method(&options)?;
    let request = EquityRequest {
        game: text("options.game", options.game)?,
        rules: text("options.rules", options.rules)?,
        board: text("options.board", options.board)?.as_deref().into(),
        dead: text("options.dead", options.dead)?.as_deref().into(),
        hole: Some(options.hole_cards).filter(|&cards| cards > 0),
        exact: options.method == PRIMEHAND_METHOD_EXACT,
        trials: (options.method == PRIMEHAND_METHOD_TRIALS).then_some(options.trials),
        precision: (options.method == PRIMEHAND_METHOD_PRECISION).then_some(options.precision),
        seed: Some(options.seed),
        threads: control.threads,
        ..EquityRequest::default()
    };
    Ok((request, control))
}

fn check_method(options: &PrimehandOptions) -> Result<(), Failure> {
    if options.trials != 0 && options.method != PRIMEHAND_METHOD_TRIALS {
        return Err(bad("`options.trials` is set, but the method is not PRIMEHAND_METHOD_TRIALS"));
    }
    if options.precision != 0.0 && options.method != PRIMEHAND_METHOD_PRECISION {
        return Err(bad(
            "`options.precision` is set, but the method is not PRIMEHAND_METHOD_PRECISION",
        ));
    }
    match options.method {
        PRIMEHAND_METHOD_AUTO..=PRIMEHAND_METHOD_PRECISION => Ok(()),
        other => Err(bad(format!("`options.method` is {other}, which is no method"))),
    }
}

fn bad(message: impl std::fmt::Display) -> Failure {
    Failure::new(PRIMEHAND_BAD_ARGUMENT, message)
}
