//! Every way to complete a hand.

use super::{Cards, Error, ErrorKind};
use crate::cards::{Card, CardSet};
use crate::eval::EvalError;
use crate::eval::batch::EveryHand;
use crate::eval::batch::every_hand::MOST_HANDS;
use crate::games::strength_walk::StrengthWalk;
use crate::games::{Game, Place};
use std::format;
use std::vec::Vec;

/// The hands of so many cards that hold the known ones, and no dead one.
pub struct HandWalk(StrengthWalk);

impl HandWalk {
    /// It fails unless any five of up to seven cards play in the game.
    pub fn new(game: Game, cards: usize, known: &Cards, dead: &Cards) -> Result<Self, Error> {
        let known = known.read(Place::Hand)?;
        EvalError::check_cards(known.iter(), game.deck())?;
        let hands = EveryHand::of(cards).known(CardSet::from_iter(known)).dead(dead.read_dead()?);
        let walk = StrengthWalk::new(game, hands).ok_or_else(|| {
            let cause = format!(
                "only games in which any five of up to seven cards play can be walked, not {game}"
            );
            Error::new(ErrorKind::BadArgument, cause)
        })?;
        Ok(Self(walk?))
    }

    /// How many of the hands still to come have each strength, from 0.
    pub fn counts(&mut self) -> Vec<u64> {
        self.0.counts()
    }

    /// Writes the next hands' card indices and strengths, and returns how many: 0 at the end. There
    /// must be room for 16,384 hands or more.
    pub fn fill(&mut self, cards: &mut [u8], strengths: &mut [u16]) -> usize {
        assert!(strengths.len() >= MOST_HANDS, "a slice may not fit");
        let (mut rows, mut done) = (cards.chunks_mut(cards.len() / strengths.len()), 0);
        while strengths.len() - done >= MOST_HANDS
            && let Some((hands, found)) = self.0.next_slice()
        {
            strengths[done..][..found.len()].copy_from_slice(found);
            done += found.len();
            for (hand, row) in hands.iter().zip(&mut rows) {
                row.iter_mut().zip(hand).for_each(|(index, card)| *index = Card::index(card));
            }
        }
        done
    }
}
