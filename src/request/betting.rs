//! One table's bets, folds and rake, in chips or in money.

use super::money::Unit;
use super::{Amount, Error};
use crate::games::betting::Betting;
use serde::Deserialize;
use std::format;
use std::string::String;
use std::vec::Vec;

/// What happened at a table besides the cards.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BettingRequest {
    /// What each player has put in.
    pub bets: Option<Vec<Amount>>,
    /// What is in the main pot but is nobody's bet.
    pub dead_money: Amount,
    /// The players who have folded.
    pub folded: Vec<usize>,
    /// What the house takes from all the pots.
    pub rake: Amount,
    /// In place of `rake`: what it takes from each, the main pot first.
    pub rake_by_pot: Option<Vec<Amount>>,
    /// The smallest amount that can be paid. By default it is 1 in the last decimal place.
    pub chip: Option<Amount>,
    /// The player who has the button.
    pub button: Option<usize>,
    /// The first player's number: in `folded`, in `button`, and in a showdown's result.
    #[serde(skip)]
    pub first_player: usize,
}

impl BettingRequest {
    /// In the library's terms, with the unit in which its amounts are counted.
    pub(super) fn read(&self) -> Result<(Betting, Unit), Error> {
        let lists = self.bets.iter().chain(&self.rake_by_pot).flatten();
        let unit = Unit::for_all(lists.chain([&self.dead_money, &self.rake]).chain(&self.chip))?;
        let count_each = |list: &Vec<Amount>| list.iter().map(|&each| unit.count(each)).collect();
        let first = self.first_player;
        let seat = |player: usize, whom: &str| {
            let error = || Error::argument(format!("count {whom} from {first}"));
            player.checked_sub(first).ok_or_else(error)
        };
        let folded = self.folded.iter().map(|&player| seat(player, "the folded players"));
        let betting = Betting {
            bets: self.bets.as_ref().map(count_each),
            dead_money: unit.count(self.dead_money),
            folded: folded.collect::<Result<_, _>>()?,
            rake: unit.count(self.rake),
            rake_by_pot: self.rake_by_pot.as_ref().map(count_each),
            chip: self.chip.map(|chip| unit.count(chip)),
            button: self.button.map(|player| seat(player, "the button's player")).transpose()?,
        };
        Ok((betting, unit))
    }

    /// Five percent of 5.01 is 0.2505, and whoever works a rake out so may not want the players to
    /// be paid in hundredths of a cent.
    pub(super) fn note_on_a_fine_rake(&self, unit: Unit) -> Option<String> {
        let without = Unit::for_all(self.bets.iter().flatten().chain([&self.dead_money])).ok()?;
        (self.chip.is_none() && unit > without.max(Unit::CENT)).then(|| {
            let chip = unit.times(1);
            format!(
                "only the rake has so many decimal places, and it makes the chip {chip}: round it"
            )
        })
    }
}
