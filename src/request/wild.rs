//! Wild cards, by their list.

use super::Error;
use crate::cards::JOKER_RULE;
use crate::games::Game;
use crate::games::wild::check_game;
use crate::wild::Wilds;
use core::fmt::Display;
use std::string::{String, ToString};

/// The wild cards in a list such as "2,joker", for a game that must take them.
pub fn wilds(list: &str, game: Game) -> Result<Wilds, Error> {
    let wilds = list.parse().map_err(Error::argument)?;
    check_game(game)?;
    Ok(wilds)
}

/// An error's message. If it is about a joker that is not wild, it goes on to name the `option` with
/// which this front end takes wild cards.
pub fn with_joker_advice(error: impl Display, option: &str) -> String {
    let message = error.to_string();
    if !message.ends_with(JOKER_RULE) {
        return message;
    }
    std::format!("{message}; list them with {option} (equity, outs and ranges take no wild cards)")
}
