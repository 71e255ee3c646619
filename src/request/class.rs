//! Made hands and draws, by name.

use crate::cards::Card;
use crate::classes::{ClassSet, Classifier, Draw, HandClass, MadeHand};
use crate::games::Game;
use std::vec::Vec;

/// Nothing unless the game has classes, and these are two hole cards and a board.
pub fn class_of(game: Game, hole: &[Card], board: &[Card]) -> Option<HandClass> {
    Classifier::new(game).ok()?.classify(hole.try_into().ok()?, board).ok()
}

pub fn draw_names(class: HandClass) -> Vec<&'static str> {
    class.draws().map(Draw::name).collect()
}

pub fn made_hands() -> impl Iterator<Item = (&'static str, ClassSet)> {
    MadeHand::ALL.iter().map(|&made| (made.name(), made.into()))
}

pub fn draws() -> impl Iterator<Item = (&'static str, ClassSet)> {
    Draw::ALL.iter().map(|&draw| (draw.name(), draw.into()))
}
