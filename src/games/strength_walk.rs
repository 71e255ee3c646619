//! The walk over every hand, in a game that is chosen at run time.

use super::Game;
use super::scoring::{MainScoring, RankSlice};
use super::variant::{ForGame, Variant};
use crate::eval::EvalError;
use crate::eval::batch::EveryHand;
use crate::eval::batch::every_hand::{MOST_HANDS, SameRanks, Walk};
use std::boxed::Box;
use std::vec::Vec;

/// In a split game it gives the high hands.
pub struct StrengthWalk {
    walk: Box<Walk>,
    rank: RankSlice,
    room: Box<[u16; MOST_HANDS]>,
    classes: u16,
}

impl StrengthWalk {
    /// Nothing, unless any five of up to seven cards play in the game.
    pub fn new(game: Game, hands: EveryHand) -> Option<Result<Self, EvalError>> {
        struct Get;

        impl ForGame for Get {
            type Output = Option<RankSlice>;

            fn run<G: Variant>(self) -> Self::Output {
                G::MainScoring::ANY_FIVE
            }
        }
        let (rank, classes) = (game.dispatch(Get)?, game.ranking().classes());
        let new = |walk| Self { walk: Box::new(walk), rank, room: Box::new([0; _]), classes };
        Some(hands.walk(game.deck()).map(new))
    }

    pub fn next_slice(&mut self) -> Option<(SameRanks<'_>, &[u16])> {
        let hands = self.walk.next_slice()?;
        let strengths = (self.rank)(&hands, &mut self.room);
        Some((hands, strengths))
    }

    /// How many of the hands still to come have each strength, from 0.
    pub fn counts(&mut self) -> Vec<u64> {
        let mut counts = std::vec![0; usize::from(self.classes) + 1];
        while let Some((_, strengths)) = self.next_slice() {
            for alike in strengths.chunk_by(u16::eq) {
                counts[usize::from(alike[0])] += alike.len() as u64;
            }
        }
        counts
    }
}
