//! Each player's expected share of the pot.

mod result;
mod work;

pub use result::{ClassEquityResult, ComboResult, EquityResult, PlayerEquityResult};
pub use work::{EquitySteps, EquityWork, EstimateResult};

use super::{BettingRequest, Cards, Error};
use crate::equity::{Method, Player, Query};
use crate::games::Place;
use crate::range::Range;
#[cfg(feature = "omaha")]
use crate::range::omaha::OmahaRange;
use serde::Deserialize;
use std::string::String;
use std::vec::Vec;

/// An equity question. Give at most one of `exact`, `trials` and `precision`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EquityRequest {
    /// What each player holds. One alone plays a random hand.
    pub players: Vec<Holding>,
    /// The board so far.
    pub board: Cards,
    /// Cards that are out of play.
    pub dead: Cards,
    /// The game's name.
    pub game: Option<String>,
    /// The house rule's name.
    pub rules: Option<String>,
    /// How many cards a hand has, in Omaha. With none, the known hands tell, or it is four.
    pub hole: Option<usize>,
    /// With bets, each player also has an expected payout.
    pub betting: BettingRequest,
    /// Count every deal.
    pub exact: bool,
    /// Sample this many deals.
    pub trials: Option<u64>,
    /// Sample until each standard error is at most this.
    pub precision: Option<f64>,
    /// With none, one is drawn.
    pub seed: Option<u64>,
    /// As [`Query::threads`] takes it.
    pub threads: usize,
    /// Also count how often each player makes each category, and each low.
    pub categories: bool,
    /// Also work out each combo's equity and, on a board, each class's.
    pub combos: bool,
    /// Also work out the equities after each next card.
    pub next_cards: bool,
}

/// What one player holds. It deserializes as [`Cards`] do.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Cards")]
pub enum Holding {
    /// Cards, or any text that a [`Player`] takes.
    Cards(Cards),
    /// A range that has been read.
    Range(Range),
    /// An Omaha range that has been read.
    #[cfg(feature = "omaha")]
    Omaha(OmahaRange),
}

impl From<Cards> for Holding {
    fn from(cards: Cards) -> Self {
        Self::Cards(cards)
    }
}

impl Holding {
    fn into_player(self, seat: usize) -> Result<Player, Error> {
        Ok(match self {
            Self::Cards(Cards::Text(text)) => text.into(),
            Self::Cards(list) => list.read(Place::Player(seat))?[..].into(),
            Self::Range(range) => range.into(),
            #[cfg(feature = "omaha")]
            Self::Omaha(range) => range.into(),
        })
    }
}

impl EquityRequest {
    /// Reads the options, and draws a seed if there is none.
    pub fn prepare(self) -> Result<EquityWork, Error> {
        let (method, seed) = (self.method()?, super::seed(self.seed));
        let game = super::game(self.game.as_deref(), self.rules.as_deref())?;
        let board = self.board.read(Place::Board)?;
        let opponent = (self.players.len() == 1).then(Player::random);
        let players = self.players.into_iter().zip(0..).map(|(held, seat)| held.into_player(seat));
        let query = Query::new(players.chain(opponent.map(Ok)).collect::<Result<Vec<_>, _>>()?)
            .game(game)
            .board(&board)
            .dead(self.dead.read_dead()?)
            .method(method)
            .seed(seed)
            .threads(self.threads)
            .categories(self.categories)
            .combos(self.combos)
            .next_cards(self.next_cards);
        let mut query = self.hole.into_iter().fold(query, Query::hole);
        let unit;
        (query.betting, unit) = self.betting.read()?;
        // Only here can a fault in the amounts be told as they were given.
        query.check_betting().map_err(|error| unit.error(error))?;
        Ok(EquityWork { query, seed, game, board, unit })
    }

    /// Answers the question, with no way to watch or stop the work.
    pub fn run(self) -> Result<EquityResult, Error> {
        let work = self.prepare()?;
        Ok(work.result(work.query.run()?))
    }

    fn method(&self) -> Result<Method, Error> {
        match (self.exact, self.trials, self.precision) {
            (false, None, None) => Ok(Method::Auto),
            (true, None, None) => Ok(Method::Exact),
            (false, Some(trials), None) => Ok(Method::Trials(trials)),
            (false, None, Some(precision)) => Ok(Method::Precision(precision)),
            _ => Err(Error::argument("give at most one of exact, trials and precision")),
        }
    }
}
