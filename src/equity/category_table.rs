//! The category of every strength, for engines that are not compiled for each game.

use crate::games::Game;
use crate::games::scoring::MainScoring;
use crate::games::variant::{ForGame, Variant};
use std::vec::Vec;

pub struct CategoryTable(Vec<u8>);

impl CategoryTable {
    pub fn new(game: Game) -> Self {
        struct UpTo(u16);

        impl ForGame for UpTo {
            type Output = Vec<u8>;

            fn run<G: Variant>(self) -> Vec<u8> {
                let category = |strength: u16| G::MainScoring::category(strength.max(1)) as u8;
                (0..=self.0).map(category).collect()
            }
        }
        Self(game.dispatch(UpTo(game.ranking().classes())))
    }

    #[inline(always)]
    pub fn get(&self, strength: u16) -> usize {
        self.0[usize::from(strength)].into()
    }
}
