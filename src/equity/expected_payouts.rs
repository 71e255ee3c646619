//! Exact expected payouts for a table of all-ins, a row each.

use super::error::EquityError;
use super::many::AllIns;
use crate::games::tables::{ChipRows, chip_rows};
use std::vec::Vec;

/// The rows of [`AllIns`] with their bets, from [`AllIns::expected_payouts`].
#[derive(Clone, Copy)]
#[must_use]
pub struct ExpectedPayouts<'a> {
    all_ins: AllIns<'a>,
    chips: ChipRows<'a>,
}

impl<'a> AllIns<'a> {
    /// Asks what each player is paid on average, in place of the equities. `bets` are the chips
    /// that each has put in: (rows, players).
    ///
    /// Side pots are divided exactly, and an uncalled bet is part of the payout. Every card shown
    /// is out of the deck for every pot, a short stack's and a folded player's too.
    ///
    /// ```
    /// use primehand::{equity::equity_many, parse_hand};
    ///
    /// let (holes, turn) = (parse_hand::<6>("AhKh QsQc 9h8h")?, parse_hand::<4>("7h4h2c9d")?);
    /// let all_ins = equity_many(&holes[..], 3, 2).boards(&turn[..], 4);
    /// let payouts = all_ins.expected_payouts(&[100, 100, 30]).run()?;
    /// assert_eq!(format!("{payouts:.2?}"), "[71.19, 148.10, 10.71]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn expected_payouts(self, bets: &'a [u64]) -> ExpectedPayouts<'a> {
        let chips = ChipRows { bets: Some(bets), ..ChipRows::new(self.players) };
        ExpectedPayouts { all_ins: self, chips }
    }
}

impl<'a> ExpectedPayouts<'a> {
    chip_rows!('a, chips);

    /// The expected payouts, a row after a row.
    pub fn run(&self) -> Result<Vec<f64>, EquityError> {
        self.all_ins.answer(Some(&self.chips))
    }

    /// Writes them, one for each player of each row. All rows are checked first, so the first bad
    /// one is named before any long work, and then nothing is written.
    pub fn run_into(&self, payouts: &mut [f64]) -> Result<(), EquityError> {
        self.all_ins.answer_into(Some(&self.chips), payouts)
    }
}
