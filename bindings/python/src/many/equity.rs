//! Under `primehand.equity_many`, `expected_payouts` and `equity_vs_random`.

use super::chips::flags;
use super::layout;
use crate::arguments;
use crate::arrays::{Fault, Input, Output, Stop, outcome};
use crate::game::Game;
use crate::interrupt::Watch;
use primehand::equity::{AllIns, EquityError, equity_many, equity_vs_random};
use primehand::request::AllInBets;
use pyo3::prelude::*;
use std::ops::Range;

#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn all_ins(
    py: Python<'_>,
    game: &Game,
    holes: Input<u8>,
    boards: Input<u8>,
    dead: Input<u8>,
    mut equities: Output<f64>,
    threads: Option<&Bound<'_, PyAny>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Option<Fault>> {
    let rows = 0..equities.shape()[0];
    with_all_ins(py, game, [holes, boards, dead], &rows, threads, progress, |all_ins| {
        all_ins.run_into(equities.all()).map_err(stop_at)
    })
}

#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn all_in_payouts(
    py: Python<'_>,
    game: &Game,
    holes: Input<u8>,
    boards: Input<u8>,
    dead: Input<u8>,
    mut bets: Input<f64>,
    mut dead_money: Input<f64>,
    mut rake: Input<f64>,
    mut folded: Option<Input<u8>>,
    mut payouts: Output<f64>,
    chip: Option<f64>,
    is_money: bool,
    threads: Option<&Bound<'_, PyAny>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Option<Fault>> {
    let rows = 0..payouts.shape()[0];
    with_all_ins(py, game, [holes, boards, dead], &rows, threads, progress, |all_ins| {
        let folded = folded.as_mut().map(|folded| flags(folded.rows(&rows)));
        let (bets, dead_money, rake) = (bets.rows(&rows), dead_money.rows(&rows), rake.rows(&rows));
        let chips = AllInBets { bets, folded: folded.as_deref(), dead_money, rake, chip, is_money };
        chips.run_into(all_ins, payouts.all()).map_err(|fault| Stop::at(fault.row, fault.error))
    })
}

/// Hands these rows to `work`, without the GIL.
fn with_all_ins(
    py: Python<'_>,
    game: &Game,
    [mut holes, mut boards, mut dead]: [Input<u8>; 3],
    rows: &Range<usize>,
    threads: Option<&Bound<'_, PyAny>>,
    progress: Option<Py<PyAny>>,
    work: impl FnOnce(AllIns<'_>) -> Result<(), Stop> + Send,
) -> PyResult<Option<Fault>> {
    let (layout, threads) = (layout(game.0, &holes, &boards)?, arguments::threads(threads)?);
    Watch::steering(py, progress.as_ref(), |tell, stop| {
        let dead_cards = dead.row_len();
        let all_ins = equity_many(holes.rows(rows), layout.players(), layout.hole_cards())
            .boards(boards.rows(rows), layout.board_cards())
            .dead(dead.rows(rows), dead_cards)
            .game(layout.game());
        outcome(work(all_ins.threads(threads).on_progress(tell).cancel_on(stop)))
    })
}

#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn vs_random(
    py: Python<'_>,
    game: &Game,
    mut holes: Input<u8>,
    mut boards: Input<u8>,
    mut opponents: Input<u64>,
    mut equities: Output<f64>,
    first_row: usize,
    trials: u64,
    seed: u64,
    threads: Option<&Bound<'_, PyAny>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Option<Fault>> {
    let (layout, threads) = (layout(game.0, &holes, &boards)?, arguments::threads(threads)?);
    let rows = 0..equities.shape()[0];
    Watch::steering(py, progress.as_ref(), |tell, stop| {
        let opponents = Vec::from_iter(opponents.all().iter().map(|&count| count.min(255) as u8));
        let hands = equity_vs_random(holes.rows(&rows), layout.hole_cards())
            .boards(boards.rows(&rows), layout.board_cards())
            .opponents(&opponents)
            .game(layout.game());
        let hands = hands.trials(trials).seed(seed).first_row(first_row).threads(threads);
        outcome(hands.on_progress(tell).cancel_on(stop).run_into(equities.all()).map_err(stop_at))
    })
}

fn stop_at(error: EquityError) -> Stop {
    match error {
        EquityError::Row { row, error, .. } => Stop::at(Some(row), error),
        error => Stop::at(None, error),
    }
}
