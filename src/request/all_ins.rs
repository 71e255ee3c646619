//! Expected payouts for rows whose amounts are real numbers, as a data frame's are.

use super::Error;
use super::money::Unit;
use crate::equity::{AllIns, EquityError};
use crate::games::GameError;
use crate::games::tables::ChipRows;
use std::boxed::Box;
use std::format;
use std::vec::Vec;

/// The chips and folds of many all-ins. Every array has a row for each.
#[derive(Clone, Copy, Debug)]
pub struct AllInBets<'a> {
    /// (rows, players).
    pub bets: &'a [f64],
    /// (rows, players).
    pub folded: Option<&'a [bool]>,
    /// (rows).
    pub dead_money: &'a [f64],
    /// (rows).
    pub rake: &'a [f64],
    /// The smallest amount that can be raked. By default each row's own amounts tell it.
    pub chip: Option<f64>,
    /// Whether amounts are money even where they are all whole, so that the default is a cent.
    pub is_money: bool,
}

/// A fault in one row, or in them all.
#[derive(Clone, Debug)]
pub struct RowFault {
    /// From 0.
    pub row: Option<usize>,
    /// It does not name the row.
    pub error: Box<Error>,
}

impl AllInBets<'_> {
    /// Writes each player's expected payout.
    pub fn run_into(&self, all_ins: AllIns<'_>, payouts: &mut [f64]) -> Result<(), RowFault> {
        let (rows, players) = (self.rake.len(), all_ins.players.max(1));
        let mut chips = Vec::with_capacity(self.bets.len());
        let [mut dead_money, mut rake, mut chip] = [(); 3].map(|()| Vec::with_capacity(rows));
        let mut units = Vec::with_capacity(rows);
        if let Some(chip) = self.chip.filter(|&chip| !(chip > 0.0 && chip.is_finite())) {
            let cause = format!("the chip is {chip}, but it must be worth something");
            return Err(RowFault::new(None, Error::argument(cause)));
        }
        let others = self.dead_money.iter().zip(self.rake);
        for (row, (bets, (&dead, &raked))) in self.bets.chunks(players).zip(others).enumerate() {
            check(bets, dead, raked).map_err(|error| RowFault::new(Some(row), error))?;
            let amounts = bets.iter().copied().chain([dead, raked]).chain(self.chip);
            let unit = Unit::for_reals(amounts, self.is_money);
            chip.push(self.chip.map_or(1, |chip| unit.count_real(chip)));
            chips.extend(bets.iter().map(|&bet| unit.count_real(bet)));
            dead_money.push(unit.count_real(dead));
            rake.push(unit.count_real(raked));
            units.push(unit);
        }

        let (bets, folded) = (Some(&chips[..]), self.folded);
        let chips = ChipRows {
            bets,
            folded,
            dead_money: &dead_money,
            rake: &rake,
            chip: &chip,
            ..ChipRows::new(players)
        };
        all_ins.answer_into(Some(&chips), payouts).map_err(|error| match error {
            EquityError::Row { row, error } => {
                RowFault::new(Some(row), units[row].equity_error(*error))
            }
            error => RowFault::new(None, error.into()),
        })?;
        for (payouts, unit) in payouts.chunks_mut(players).zip(units) {
            payouts.iter_mut().for_each(|chips| *chips = unit.times_real(*chips));
        }
        Ok(())
    }
}

fn check(bets: &[f64], dead_money: f64, rake: f64) -> Result<(), Error> {
    // `u64::MAX as f64` is 2⁶⁴, and NaN is in no range.
    let is_bad = |amount: &f64| !(0.0..u64::MAX as f64).contains(amount);
    let (name, amount) = match bets.iter().position(is_bad) {
        Some(player) => (format!("player {}'s bet", player + 1), bets[player]),
        None if is_bad(&dead_money) => ("the dead money".into(), dead_money),
        None if is_bad(&rake) => ("the rake".into(), rake),
        None => return Ok(()),
    };
    if amount > 0.0 && amount.is_finite() {
        return Err(GameError::BetsTooLarge.into());
    }
    Err(Error::argument(format!("{name} is {amount}, but must be a number that is not negative")))
}

impl RowFault {
    fn new(row: Option<usize>, error: Error) -> Self {
        Self { row, error: Box::new(error) }
    }
}

impl From<RowFault> for Error {
    fn from(RowFault { row, error }: RowFault) -> Self {
        let Some(number) = row else { return *error };
        Self { row, cause: format!("row {number}: {}", error.cause).into(), ..*error }
    }
}
