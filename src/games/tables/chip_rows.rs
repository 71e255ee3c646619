//! The chips and folds of many tables, a row each, as the caller gave them.

use super::layout::check_length;
use crate::games::GameError;
use crate::pots::Pots;
use core::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct ChipRows<'a> {
    pub players: usize,
    pub bets: Option<&'a [u64]>,
    pub folded: Option<&'a [bool]>,
    /// This and the rest have an entry for each table, or one for them all.
    pub dead_money: &'a [u64],
    pub rake: &'a [u64],
    pub button: Option<&'a [u8]>,
    /// Only expected payouts in money have any but 1.
    pub chip: &'a [u64],
}

impl<'a> ChipRows<'a> {
    /// With no chips and no folds.
    pub const fn new(players: usize) -> Self {
        Self {
            players,
            bets: None,
            folded: None,
            dead_money: &[0],
            rake: &[0],
            button: None,
            chip: &[1],
        }
    }

    /// Checks that the arrays are of so many tables.
    pub fn check_lengths(&self, tables: usize) -> Result<(), GameError> {
        let unless_shared = |len: usize| Some(len).filter(|&len| len != 1);
        let arrays = [
            ("bets", self.bets.map(<[_]>::len), self.players),
            ("amounts of dead money", unless_shared(self.dead_money.len()), 1),
            ("folds", self.folded.map(<[_]>::len), self.players),
            ("rakes", unless_shared(self.rake.len()), 1),
            ("buttons", self.button.map(<[_]>::len).and_then(unless_shared), 1),
        ];
        for (array, found, each) in arrays {
            found.map_or(Ok(()), |found| check_length(array, found, each, tables))?;
        }
        let has_chips = || self.dead_money.iter().chain(self.rake).any(|&chips| chips > 0);
        if self.bets.is_none() && has_chips() { Err(GameError::NoBets) } else { Ok(()) }
    }

    /// Some of the tables, once the lengths have been checked.
    #[inline]
    pub fn slice(&self, tables: &Range<usize>) -> Self {
        let seats = rows(tables, self.players);
        Self {
            players: self.players,
            bets: self.bets.map(|bets| &bets[seats.clone()]),
            folded: self.folded.map(|folded| &folded[seats]),
            dead_money: own_or_shared(self.dead_money, tables),
            rake: own_or_shared(self.rake, tables),
            button: self.button.map(|button| own_or_shared(button, tables)),
            chip: own_or_shared(self.chip, tables),
        }
    }

    /// One table's chips.
    #[inline]
    pub fn pots(&self, table: usize) -> Pots<'a> {
        let Self { bets, dead_money, rake, button, chip, .. } = self.slice(&(table..table + 1));
        let pots = Pots::new(bets.unwrap_or_default()).dead_money(dead_money[0]).rake(rake[0]);
        let pots = pots.chip(chip[0]);
        button.map_or(pots, |button| pots.button(button[0].into()))
    }

    /// One player's bet, and whether the player has folded.
    #[inline]
    pub fn seat(&self, table: usize, player: usize) -> (u64, bool) {
        let seat = table * self.players + player;
        (self.bets.map_or(0, |bets| bets[seat]), self.folded.is_some_and(|folded| folded[seat]))
    }
}

fn own_or_shared<'a, T>(entries: &'a [T], tables: &Range<usize>) -> &'a [T] {
    if entries.len() == 1 { entries } else { &entries[tables.clone()] }
}

/// Where some tables lie in an array with so many items for each.
pub fn rows(tables: &Range<usize>, each: usize) -> Range<usize> {
    tables.start * each..tables.end * each
}

/// The builder methods that set the [`ChipRows`] in this field, but for its bets and buttons.
macro_rules! chip_rows {
    ($life:lifetime, $($field:ident).+) => {
        /// Sets the chips in each main pot that are nobody's bet: one amount for each table, or one
        /// for them all.
        pub fn dead_money(mut self, dead_money: &$life [u64]) -> Self {
            self.$($field).+.dead_money = dead_money;
            self
        }

        /// Sets what the house takes: one amount for each table, or one for them all. It is shared
        /// among a table's pots by their size.
        pub fn rake(mut self, rake: &$life [u64]) -> Self {
            self.$($field).+.rake = rake;
            self
        }

        /// Sets who has folded: (tables, players). They need no hand, and nor does the last player
        /// left at a table.
        pub fn folded(mut self, folded: &$life [bool]) -> Self {
            self.$($field).+.folded = Some(folded);
            self
        }
    };
}
pub(crate) use chip_rows;
