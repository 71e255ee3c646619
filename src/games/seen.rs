//! Checks cards as they are laid on the table.

use super::game::Constants;
use super::{Game, GameError, MOST_PLAYERS, Place};
use crate::cards::{Card, CardSet};

/// The cards seen so far, and where each lies.
#[derive(Clone)]
pub struct SeenCards {
    game: Game,
    pub constants: Constants,
    board: usize,
    /// Each card's place, and its position there.
    seen: [Option<(Place, usize)>; 52],
}

impl SeenCards {
    pub fn new(game: Game, board: &[Card], dead: CardSet) -> Result<Self, GameError> {
        let mut table =
            Self { game, constants: game.constants(), board: board.len(), seen: [None; 52] };
        if !(board.is_empty()
            || table.constants.dealing.has_board && (3..=5).contains(&board.len()))
        {
            return Err(GameError::BoardSize { game, found: board.len() });
        }
        table.lay(Place::Board, board)?;
        table.lay(Place::Dead, &dead.iter().collect::<std::vec::Vec<_>>())?;
        Ok(table)
    }

    /// Checks that the cards are of the game's deck, and nowhere else yet.
    pub fn lay(&mut self, place: Place, cards: &[Card]) -> Result<(), GameError> {
        for (position, &card) in cards.iter().enumerate() {
            if !self.constants.deck.contains(card) {
                return Err(GameError::NotInDeck { card, place });
            }
            if let Some(first) = self.seen[usize::from(card.index())].replace((place, position)) {
                return Err(GameError::Repeated {
                    card,
                    places: [first.0, place],
                    positions: [first.1, position],
                });
            }
        }
        Ok(())
    }

    /// Checks that a hand of this size can be shown down, with the board as it is.
    pub fn check_size(&self, place: Place, found: usize) -> Result<(), GameError> {
        let dealing = &self.constants.dealing;
        match if self.board > 0 { Some(&dealing.hole) } else { dealing.without_board.as_ref() } {
            Some(sizes) if sizes.contains(&found) => Ok(()),
            None if dealing.hole.contains(&found) => {
                Err(GameError::BoardSize { game: self.game, found: 0 })
            }
            _ => Err(GameError::HandSize { game: self.game, place, found }),
        }
    }

    /// Checks that, in a game with a board, all players were dealt the same number of hole cards.
    pub fn check_even(
        &self,
        mut sizes: impl Iterator<Item = (usize, usize)>,
    ) -> Result<(), GameError> {
        let must = self.constants.dealing.has_board
            && (self.board > 0 || self.constants.dealing.without_board.is_none());
        let first = sizes.next().filter(|_| must);
        match first.and_then(|first| Some((first, sizes.find(|other| other.1 != first.1)?))) {
            Some((a, b)) => Err(GameError::UnevenHands { players: [a.0, b.0], sizes: [a.1, b.1] }),
            None => Ok(()),
        }
    }

    /// The cards of the deck that have not been laid.
    pub fn unseen(&self) -> CardSet {
        let is_unseen = |card: &Card| self.seen[usize::from(card.index())].is_none();
        self.constants.deck.iter().filter(is_unseen).collect()
    }
}

pub fn check_player_count(least: usize, found: usize) -> Result<(), GameError> {
    if (least..=MOST_PLAYERS).contains(&found) {
        Ok(())
    } else {
        Err(GameError::PlayerCount { least, found })
    }
}
