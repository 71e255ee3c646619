//! The options of an equity query.

use crate::buffers::{Buffer, read_text};
use crate::status::{Failure, PRIMEHAND_BAD_ARGUMENT};
use primehand::equity::{Method, Query};
use primehand::games::Game;
use primehand::{Card, parse_cards};
use std::ffi::c_char;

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
}

/// # Safety
///
/// `options` is null or holds `size` bytes, and each of its strings is null or ends in a NUL.
pub unsafe fn apply(
    options: *const PrimehandOptions,
    mut query: Query<'_>,
) -> Result<Query<'_>, Failure> {
    if options.is_null() {
        return Ok(query);
    }
    // SAFETY: every release's struct starts with its size.
    let size = unsafe { Buffer::new("options", options.cast::<usize>(), 1)?.read()[0] };
    if size != size_of::<PrimehandOptions>() {
        return Err(bad(format!(
            "`options.size` is {size}, but in this release sizeof(PrimehandOptions) is {}",
            size_of::<PrimehandOptions>()
        )));
    }
    // SAFETY: the size shows that the whole struct is there.
    let options = unsafe { Buffer::new("options", options, 1)?.read()[0] };
    let text = |name, text: *const c_char| {
        // SAFETY: this is only given the struct's strings, for which the caller vouches.
        (!text.is_null()).then(|| unsafe { read_text(name, text) }).transpose()
    };

    let mut game = Game::default();
    if let Some(name) = text("options.game", options.game)? {
        game = name.parse()?;
    }
    if let Some(name) = text("options.rules", options.rules)? {
        game = game.with_rules(name.parse()?)?;
    }
    if let Some(board) = text("options.board", options.board)? {
        let board: Result<Vec<Card>, _> = parse_cards(&board).collect();
        query = query.board(&board.map_err(|error| Failure::from(error).at("the board"))?);
    }
    if let Some(dead) = text("options.dead", options.dead)? {
        query =
            query.dead(dead.parse().map_err(|error| Failure::from(error).at("the dead cards"))?);
    }
    Ok(query
        .game(game)
        .method(method(&options)?)
        .seed(options.seed)
        .threads(options.threads as usize))
}

fn method(options: &PrimehandOptions) -> Result<Method, Failure> {
    if options.trials != 0 && options.method != PRIMEHAND_METHOD_TRIALS {
        return Err(bad("`options.trials` is set, but the method is not PRIMEHAND_METHOD_TRIALS"));
    }
    if options.precision != 0.0 && options.method != PRIMEHAND_METHOD_PRECISION {
        return Err(bad(
            "`options.precision` is set, but the method is not PRIMEHAND_METHOD_PRECISION",
        ));
    }
    match options.method {
        PRIMEHAND_METHOD_AUTO => Ok(Method::Auto),
        PRIMEHAND_METHOD_EXACT => Ok(Method::Exact),
        PRIMEHAND_METHOD_TRIALS => Ok(Method::Trials(options.trials)),
        PRIMEHAND_METHOD_PRECISION => Ok(Method::Precision(options.precision)),
        other => Err(bad(format!("`options.method` is {other}, which is no method"))),
    }
}

fn bad(message: impl std::fmt::Display) -> Failure {
    Failure::new(PRIMEHAND_BAD_ARGUMENT, message)
}
