//! Checks and ranks one hand in any game.

use super::seen::SeenCards;
use super::{Evaluation, Game, GameError, Place, RangeKind};
use crate::cards::{Card, CardSet};

impl Game {
    /// Checks and ranks one player's cards, with a board or with none (`&[]`).
    ///
    /// Fewer than five cards make an incomplete hand, which has no class: any number in the games
    /// without a board, and the two hole cards in hold'em and short deck. Every hand of badugi and of
    /// three-card poker has one.
    ///
    /// ```
    /// use primehand::{games::Game, parse_hand};
    ///
    /// let stud = Game::STUD_HILO.evaluate(&parse_hand::<7>("As 2s 3s 4s 7s Kd Kh")?, &[])?;
    /// assert_eq!(stud.hand.category, "flush");
    /// assert_eq!(stud.low.unwrap().description, "seven-four-three-two-ace low");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(self, hole: &[Card], board: &[Card]) -> Result<Evaluation, GameError> {
        let mut seen = SeenCards::new(self, board, CardSet::EMPTY)?;
        let has_starting_hands = seen.constants.dealing.range_kind == Some(RangeKind::Holdem);
        let is_starting_hand = has_starting_hands && board.is_empty() && hole.len() == 2;
        if !is_starting_hand {
            seen.check_size(Place::Hand, hole.len())?;
        }
        seen.lay(Place::Hand, hole)?;
        Ok(self.play(hole, board))
    }
}
