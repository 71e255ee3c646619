//! Each player's expected share of the pot.

mod result;

pub use result::{ComboResult, EquityResult, PlayerEquityResult};

use super::{Cards, Error};
use crate::equity::{Method, Player, Query, Report};
use crate::games::Place;
use crate::range::Range;
use core::sync::atomic::AtomicBool;
use serde::Deserialize;
use std::string::String;
use std::vec::Vec;

/// The size of the sample that stands in for an exact count that was interrupted.
const STAND_IN_TRIALS: u64 = 100_000;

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
    /// Also count how often each player makes each category.
    pub categories: bool,
    /// Also work out each combo's equity.
    pub combos: bool,
}

/// What one player holds. It deserializes as [`Cards`] do.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Cards")]
pub enum Holding {
    /// Cards, or any text that a [`Player`] takes.
    Cards(Cards),
    /// A range that has been read.
    Range(Range),
}

impl From<Cards> for Holding {
    fn from(cards: Cards) -> Self {
        Self::Cards(cards)
    }
}

impl From<Holding> for Player {
    fn from(holding: Holding) -> Self {
        match holding {
            Holding::Cards(Cards::Text(text)) => text.into(),
            Holding::Cards(Cards::List(cards)) => cards[..].into(),
            Holding::Range(range) => range.into(),
        }
    }
}

/// A request that has been read. To work in steps or in shards, take its [`query`](Self::query),
/// and hand the report to [`result`](Self::result).
#[derive(Clone)]
pub struct EquityWork {
    query: Query<'static>,
    seed: u64,
}

impl EquityRequest {
    /// Reads the options, and draws a seed if there is none.
    pub fn prepare(self) -> Result<EquityWork, Error> {
        let (method, seed) = (self.method()?, super::seed(self.seed));
        let opponent = (self.players.len() == 1).then(Player::random);
        let query = Query::new(self.players.into_iter().map(Player::from).chain(opponent))
            .game(super::game(self.game.as_deref(), self.rules.as_deref())?)
            .board(&self.board.read(Place::Board)?)
            .dead(self.dead.read_dead()?)
            .method(method)
            .seed(seed)
            .threads(self.threads)
            .categories(self.categories)
            .combos(self.combos);
        Ok(EquityWork { query, seed })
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

impl EquityWork {
    /// The library's form of the question.
    pub fn query(&self) -> &Query<'static> {
        &self.query
    }

    /// The seed that was given or drawn.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The result, from the query's report.
    pub fn result(&self, report: Report) -> EquityResult {
        EquityResult::new(report, self.seed)
    }

    /// Does the work. `progress` is told often, on this thread, what fraction is done. Once `stop`
    /// is set, a sample gives what it has, and an exact count fails as cancelled.
    pub fn run(
        &self,
        progress: &(dyn Fn(f64) + Sync),
        stop: &AtomicBool,
    ) -> Result<EquityResult, Error> {
        Ok(self.result(self.query.clone().on_progress(progress).cancel_on(stop).run()?))
    }

    /// A quick sample, marked as interrupted. It stands in for an exact count that was cancelled,
    /// since part of one is no estimate.
    pub fn stand_in(&self) -> Result<EquityResult, Error> {
        let report = self.query.clone().method(Method::Trials(STAND_IN_TRIALS)).run()?;
        Ok(EquityResult { interrupted: true, ..self.result(report) })
    }
}
