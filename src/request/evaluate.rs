//! One hand: what it is, and which cards play.

use super::class::{class_of, draw_names};
use super::{AnyRank, Cards, Error, ErrorKind};
use crate::cards::{Card, CardOrJoker};
use crate::games::wild::WildPlay;
use crate::games::{Evaluation, Game, Place, Played};
use crate::range::StartingHand;
use serde::{Deserialize, Serialize};
use std::boxed::Box;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

/// A hand to be ranked or described.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EvaluateRequest {
    /// The hand. In text, a board may follow it after a `/`.
    pub cards: Cards,
    /// The board, unless it is in `cards`.
    pub board: Option<Cards>,
    /// The game's name.
    pub game: Option<String>,
    /// The house rule's name.
    pub rules: Option<String>,
    /// The wild cards, such as "2,joker".
    pub wild: Option<String>,
}

/// What some cards make.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "Hand")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct HandResult {
    /// The kind of hand.
    pub category: &'static str,
    /// 1 for the best hand of its ranking. An incomplete hand has none.
    #[cfg_attr(test, ts(skip))]
    pub class: Option<u16>,
    /// The cards that play, the most significant first.
    pub best: Vec<CardOrJoker>,
    /// The hand in words.
    pub description: String,
    /// An incomplete hand has none.
    pub rank: Option<AnyRank>,
    /// In a split game, the low, if one qualifies.
    pub low: Option<Box<Self>>,
    /// For two hold'em cards with no board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub starting_hand: Option<StartingHandResult>,
    /// For two hole cards on a board, in hold'em and short deck: the class, such as "top pair".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "MadeHand"))]
    pub made: Option<&'static str>,
    /// For those same hands: their draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "Draw[]"))]
    pub draws: Option<Vec<&'static str>>,
    /// Where cards are wild: the rank's strength.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    pub strength: Option<u16>,
    /// Where cards are wild: how many of those that play are.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub wilds: Option<usize>,
    /// Where cards are wild: what each card of `best` plays as.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub plays_as: Option<Vec<Card>>,
}

/// Where two hold'em cards stand before the flop.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "StartingHand")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct StartingHandResult {
    /// Such as "AKs".
    pub name: String,
    /// Among the 169, from 1 for the best.
    pub place: usize,
    /// Such as "ace-king suited".
    #[serde(skip)]
    pub description: String,
}

impl EvaluateRequest {
    /// Describes the hand, which may be incomplete unless cards are wild.
    pub fn run(&self) -> Result<HandResult, Error> {
        let game = self.game()?;
        if let Some(list) = &self.wild {
            return Ok(HandResult::new(game, self.evaluate_wild(game, list)?));
        }
        let (hole, board) = self.hole_and_board(Cards::read)?;
        Ok(HandResult::new(game, game.evaluate(&hole, &board)?).classified(game, &hole, &board))
    }

    /// Ranks the hand, which must be complete.
    pub fn rank(&self) -> Result<AnyRank, Error> {
        let game = self.game()?;
        let evaluation = match &self.wild {
            Some(list) => self.evaluate_wild(game, list)?,
            None => {
                let (hole, board) = self.hole_and_board(Cards::read)?;
                game.evaluate(&hole, &board)?
            }
        };
        AnyRank::of(game, &evaluation).ok_or_else(|| {
            let found = evaluation.hand.best.len();
            let cause =
                format!("a rank needs five cards, not {found}: describe() takes incomplete hands");
            Error::new(ErrorKind::BadCount, cause)
        })
    }

    fn game(&self) -> Result<Game, Error> {
        super::game(self.game.as_deref(), self.rules.as_deref())
    }

    fn evaluate_wild(&self, game: Game, list: &str) -> Result<Evaluation, Error> {
        let wild = WildPlay::new(&super::wilds(list, game)?);
        let (hole, board) =
            self.hole_and_board(|cards, place| cards.read_with(place, wild.wilds.has_jokers()))?;
        Ok(wild.evaluate(game, &hole, &board)?)
    }

    fn hole_and_board<C>(
        &self,
        read: impl Fn(&Cards, Place) -> Result<Vec<C>, Error>,
    ) -> Result<(Vec<C>, Vec<C>), Error> {
        let parts = match &self.cards {
            Cards::Text(text) => text.split_once('/'),
            Cards::List(_) => None,
        };
        match (parts, &self.board) {
            (Some(_), Some(_)) => {
                Err(Error::argument("give the board once: after \"/\", or on its own"))
            }
            (Some((hole, board)), None) => {
                // With blanks for the hand, a typo's column is counted in the whole text.
                let board = Cards::Text(" ".repeat(hole.chars().count() + 1) + board);
                Ok((read(&hole.into(), Place::Hand)?, read(&board, Place::Board)?))
            }
            (None, board) => {
                let hole = read(&self.cards, Place::Hand)?;
                Ok((
                    hole,
                    board.as_ref().map_or(Ok(Vec::new()), |board| read(board, Place::Board))?,
                ))
            }
        }
    }
}

impl HandResult {
    /// The result for cards that the game has evaluated.
    pub fn new(game: Game, evaluation: Evaluation) -> Self {
        let rank = AnyRank::of(game, &evaluation);
        let low = evaluation.low.map(|low| Self::half(low, rank.and_then(AnyRank::low)).into());
        let two_cards = <[Card; 2]>::try_from(&evaluation.hand.best[..]).ok();
        let starting = two_cards.filter(|_| game.name() == Game::HOLDEM.name());
        let starting_hand = starting.and_then(StartingHand::of).map(|hand| StartingHandResult {
            name: hand.to_string(),
            place: hand.place(),
            description: hand.description().to_string(),
        });
        Self { low, starting_hand, ..Self::half(evaluation.hand, rank) }
    }

    /// Adds the class and the draws, where the game and the cards have them.
    pub fn classified(self, game: Game, hole: &[Card], board: &[Card]) -> Self {
        let class = class_of(game, hole, board);
        Self { made: class.map(|class| class.made().name()), draws: class.map(draw_names), ..self }
    }

    fn half(played: Played, rank: Option<AnyRank>) -> Self {
        let best = played.held_cards();
        let Played { category, class, strength, best: as_played, description, held, .. } = played;
        Self {
            category,
            class,
            best,
            description,
            rank,
            low: None,
            starting_hand: None,
            made: None,
            draws: None,
            strength: held.and(strength),
            wilds: held.map(|five| five.iter().filter(|played| played.is_wild).count()),
            plays_as: held.map(|_| as_played),
        }
    }
}
