//! Games and house rules, by name.

use super::Error;
use crate::games::{Game, Rules};

/// The game with these names. With none, it is hold'em under the standard rules.
pub fn game(name: Option<&str>, rules: Option<&str>) -> Result<Game, Error> {
    let game = name.map_or(Ok(Game::default()), str::parse)?;
    Ok(game.with_rules(rules.map_or(Ok(Rules::default()), str::parse)?)?)
}
