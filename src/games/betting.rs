//! What happened at one table besides the cards: the bets, the folds and the rake.

use super::GameError;
use crate::pots::{PlayerSet, PotError, Pots};
use std::vec::Vec;

/// As the builders were given it, and so unchecked.
#[derive(Clone, Debug, Default)]
pub struct Betting {
    pub bets: Option<Vec<u64>>,
    pub dead_money: u64,
    pub folded: Vec<usize>,
    pub rake: u64,
    /// Takes the place of `rake`.
    pub rake_by_pot: Option<Vec<u64>>,
    pub chip: Option<u64>,
    pub button: Option<usize>,
}

impl Betting {
    /// Checks the number of players, and all that names them. Gives those who have not folded.
    pub fn live_players(&self, players: usize) -> Result<PlayerSet, GameError> {
        PotError::check_players(1, players)?;
        let needs_bets = self.dead_money > 0 || self.rake > 0 || self.rake_by_pot.is_some();
        match &self.bets {
            Some(bets) if bets.len() != players => {
                return Err(GameError::BetCount { bets: bets.len(), players });
            }
            None if needs_bets => return Err(GameError::NoBets),
            _ => {}
        }
        let mut live = PlayerSet::first(players);
        for &player in &self.folded {
            if player >= players {
                return Err(GameError::NoSuchPlayer { player, players });
            }
            if !live.contains(player) {
                return Err(GameError::FoldedTwice { player });
            }
            live.0 ^= 1 << player;
        }
        if live.is_empty() { Err(GameError::AllFolded) } else { Ok(live) }
    }

    /// The chips of a table whose players have been checked. With no bets, each has put in nothing.
    pub fn pots(&self, players: usize) -> Pots<'_> {
        let bets = self.bets.as_deref().unwrap_or(&[0; crate::pots::MOST_PLAYERS][..players]);
        let pots = Pots::new(bets).dead_money(self.dead_money).chip(self.chip.unwrap_or(1));
        let pots = self.button.into_iter().fold(pots, Pots::button);
        self.rake_by_pot.as_deref().map_or(pots.rake(self.rake), |rakes| pots.rake_by_pot(rakes))
    }
}

/// The builder methods that set the chips in a field `betting: Betting`.
macro_rules! betting {
    () => {
        /// Sets the chips that each player has put in, over the whole hand.
        pub fn bets(mut self, bets: impl IntoIterator<Item = u64>) -> Self {
            self.betting.bets = Some(bets.into_iter().collect());
            self
        }

        /// Sets the chips in the main pot that are nobody's bet. It takes [`bets`](Self::bets) too.
        pub fn dead_money(mut self, dead_money: u64) -> Self {
            self.betting.dead_money = dead_money;
            self
        }

        /// Sets the players who have folded. Their chips stay in, as far as a live player matched
        /// them.
        pub fn folded(mut self, players: impl IntoIterator<Item = usize>) -> Self {
            self.betting.folded = players.into_iter().collect();
            self
        }

        /// Sets what the house takes. It is shared among the pots by their size, and never comes
        /// from an uncalled bet.
        pub fn rake(mut self, rake: u64) -> Self {
            (self.betting.rake, self.betting.rake_by_pot) = (rake, None);
            self
        }

        /// In place of one [`rake`](Self::rake), sets what leaves each pot, the main pot first.
        pub fn rake_by_pot(mut self, rakes: impl IntoIterator<Item = u64>) -> Self {
            self.betting.rake_by_pot = Some(rakes.into_iter().collect());
            self
        }

        /// Sets the smallest amount that can be paid or raked, 1 by default. Every amount must be a
        /// multiple of it.
        pub fn chip(mut self, chip: u64) -> Self {
            self.betting.chip = Some(chip);
            self
        }
    };
}
pub(crate) use betting;
