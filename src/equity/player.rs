//! What is known of one player's cards.

use super::error::EquityError;
use crate::cards::{Card, parse_cards};
use crate::games::Game;
use crate::range::Range;
use std::string::String;
use std::vec::Vec;

/// A hand that is known, partly known or random, or a range.
///
/// It converts from cards, from a [`Range`], and from text, which is read when the query runs:
/// `"AsKs"`, `"As?"` (each `?` is an unknown card), `"random"` or, where a hand is two cards,
/// `"QQ+,AK"`.
///
/// ```
/// use primehand::equity::{Player, Query};
///
/// let hero = primehand::parse_hand::<2>("As Ks")?;
/// let report = Query::new([Player::from(hero), Player::from("QQ+,AK")]).run()?;
/// assert!(report.players[0].equity < 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Player(Source);

#[derive(Clone, Debug)]
enum Source {
    Text(String),
    Ready(Holding),
}

/// A player as read, before the cards are checked against each other and the game.
#[derive(Clone, Debug)]
pub(super) enum Holding {
    Cards {
        known: Vec<Card>,
        unknown: usize,
    },
    Random,
    Range(Range),
    /// An empty seat, which keeps the numbers of those after it.
    Nobody,
}

impl Player {
    /// Some known cards, and a number of unknown ones.
    pub fn partly_known(known: &[Card], unknown: usize) -> Self {
        Self(Source::Ready(Holding::Cards { known: known.into(), unknown }))
    }

    /// Any hand, of the same size as the others.
    pub fn random() -> Self {
        Self(Source::Ready(Holding::Random))
    }

    /// Reads the text, if this is text. `player` is for errors.
    pub(super) fn read(&self, player: usize, game: Game) -> Result<Holding, EquityError> {
        match &self.0 {
            Source::Ready(holding) => Ok(holding.clone()),
            Source::Text(text) => read_text(text, player, game),
        }
    }
}

/// Whether a hand is two cards, so that ranges and combos mean something.
pub(super) fn has_combos(game: Game) -> bool {
    game.hole_sizes() == (2..=2)
}

fn read_text(text: &str, player: usize, game: Game) -> Result<Holding, EquityError> {
    if ["random", "any"].iter().any(|word| text.trim().eq_ignore_ascii_case(word)) {
        return Ok(Holding::Random);
    }
    let unknown = text.matches('?').count();
    let known: Result<Vec<Card>, _> = parse_cards(&text.replace('?', " ")).collect();
    let is_hand = |known: &Vec<Card>| known.len() == 2 || !has_combos(game);
    if unknown > 0 || known.as_ref().is_ok_and(is_hand) {
        let known = known.map_err(|error| EquityError::Cards { player, error })?;
        return Ok(Holding::Cards { known, unknown });
    }
    // Even good cards, such as "AhKh,QsQc", may be a range.
    match (Range::parse(text, game.deck()), known) {
        (Ok(range), _) => Ok(Holding::Range(range)),
        // They are not, so their number is at fault, which the scenario will say.
        (Err(error), Ok(known)) if !known.is_empty() && error.token().is_some() => {
            Ok(Holding::Cards { known, unknown })
        }
        (Err(_), Err(error)) if !has_combos(game) => Err(EquityError::Cards { player, error }),
        (Err(error), _) => Err(EquityError::Range { player, error }),
    }
}

impl From<&str> for Player {
    fn from(text: &str) -> Self {
        Self(Source::Text(text.into()))
    }
}

impl From<&String> for Player {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Player {
    fn from(text: String) -> Self {
        Self(Source::Text(text))
    }
}

impl From<Range> for Player {
    fn from(range: Range) -> Self {
        Self(Source::Ready(Holding::Range(range)))
    }
}

impl From<&[Card]> for Player {
    fn from(cards: &[Card]) -> Self {
        Self::partly_known(cards, 0)
    }
}

impl<const N: usize> From<[Card; N]> for Player {
    fn from(cards: [Card; N]) -> Self {
        Self::partly_known(&cards, 0)
    }
}
