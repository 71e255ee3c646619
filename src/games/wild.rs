//! The games with wild cards.

use super::seen::SeenCards;
use super::{Evaluation, Game, GameError, Place, Played};
use crate::cards::{CardOrJoker, CardSet};
use crate::wild::Wilds;
use std::boxed::Box;

/// The games in which any five of at most seven cards play for one pot, by the standard ranking.
pub const WILD_GAMES: [Game; 2] = [Game::HOLDEM, Game::STUD];

/// Checks that a game can be played with wild cards.
pub fn check_game(game: Game) -> Result<(), GameError> {
    if WILD_GAMES.contains(&game) { Ok(()) } else { Err(GameError::NoWilds { game }) }
}

/// Wild cards, and the way to rank hands with them. That is a pointer, so that a program which never
/// makes one of these links none of their tables.
#[derive(Clone, Debug)]
pub struct WildPlay {
    pub wilds: Box<Wilds>,
    play: fn(&Wilds, &[CardOrJoker]) -> Option<Played>,
}

impl WildPlay {
    pub fn new(wilds: &Wilds) -> Self {
        Self { wilds: Box::new(wilds.clone()), play: Played::wild }
    }

    /// What checked cards make, unless they are fewer than five.
    pub fn play(&self, hole: &[CardOrJoker], board: &[CardOrJoker]) -> Option<Evaluation> {
        // The board goes first, so that where it is as good as anything, it plays.
        let hand = (self.play)(&self.wilds, &[board, hole].concat())?;
        Some(Evaluation { hand, low: None })
    }

    /// As [`Game::evaluate`], but the hand must be complete.
    pub fn evaluate(
        &self,
        game: Game,
        hole: &[CardOrJoker],
        board: &[CardOrJoker],
    ) -> Result<Evaluation, GameError> {
        let mut seen = SeenCards::with_wilds(game, Some(&self.wilds), &[board], CardSet::EMPTY)?;
        seen.check_size(Place::Hand, hole.len())?;
        seen.lay(Place::Hand, hole)?;
        let found = hole.len() + board.len();
        self.play(hole, board).ok_or(GameError::Incomplete { place: Place::Hand, found })
    }
}
