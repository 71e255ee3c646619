//! An equity question, and the choice of how to answer it.

use super::exact::Plan;
use super::spot::{Details, Spot};
use super::{EquityError, Player, Report, Shards};
use crate::cards::{Card, CardSet};
use crate::games::Game;
use crate::work::Control;
use core::sync::atomic::AtomicBool;
use std::vec::Vec;

/// The longest estimate, in seconds on one thread, that is answered exactly unasked, and at all.
const SOON: f64 = 4.0;
const EVER: f64 = 86_400.0;

/// The standard error that sampling aims for when no method is named.
const USUAL_PRECISION: f64 = 0.0003;

/// How to answer a [`Query`].
///
/// ```
/// use primehand::equity::{Method, Query};
///
/// let report = Query::new(["AK", "22"]).method(Method::Trials(50_000)).run()?;
/// assert_eq!(report.trials, Some(50_000));
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// Exactly if that takes a few seconds at most, and otherwise to a precision of 0.0003, or as
    /// near to it as a few seconds allow where the ranges seldom fit together.
    #[default]
    Auto,
    /// Exactly, unless that would take more than a day.
    Exact,
    /// From this many random deals.
    Trials(u64),
    /// From random deals, until every player's standard error is at most this.
    Precision(f64),
}

/// Two to ten players, and all else that is known. By default: hold'em, before the flop.
///
/// ```
/// use primehand::{equity::Query, parse_hand};
///
/// let report = Query::new(["AhKh", "QQ+,JJ:0.5"]).board(&parse_hand::<3>("Qh 7h 2c")?).run()?;
/// assert!(report.players[0].equity < 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Query<'a> {
    pub(super) players: Vec<Player>,
    pub(super) game: Game,
    pub(super) board: Vec<Card>,
    pub(super) dead: CardSet,
    pub(super) details: Details,
    method: Method,
    seed: u64,
    control: Control<'a>,
}

impl<'a> Query<'a> {
    /// A query about these [`Player`]s.
    ///
    /// ```
    /// let query = primehand::equity::Query::new(["AsKs", "Qd?", "15%", "random"]);
    /// ```
    pub fn new(players: impl IntoIterator<Item: Into<Player>>) -> Self {
        Self { players: players.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Sets the game.
    ///
    /// ```
    /// let razz = primehand::equity::Query::new(["As2s3s", "Kd4h5h"]).game(primehand::games::Game::RAZZ);
    /// ```
    pub fn game(self, game: Game) -> Self {
        Self { game, ..self }
    }

    /// Sets the board so far: 0, 3, 4 or 5 cards.
    ///
    /// ```
    /// let flop = primehand::equity::Query::new(["AK", "22"]).board(&primehand::parse_hand::<3>("Qh 7h 2c")?);
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    pub fn board(self, cards: &[Card]) -> Self {
        Self { board: cards.into(), ..self }
    }

    /// Sets the cards that are out of play.
    ///
    /// ```
    /// let query = primehand::equity::Query::new(["AK", "22"]).dead("As 2d".parse()?);
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    pub fn dead(self, dead: CardSet) -> Self {
        Self { dead, ..self }
    }

    /// Sets the method.
    ///
    /// ```
    /// # use primehand::equity::{Method, Query};
    /// assert!(Query::new(["random"; 6]).method(Method::Exact).run().is_err());
    /// ```
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Sets the seed for sampling (0 by default). Within a release, a seed gives one result,
    /// whatever the number of threads.
    ///
    /// ```
    /// # use primehand::equity::{Method, Query};
    /// let query = Query::new(["AK", "22"]).method(Method::Trials(100_000)).seed(7);
    /// assert_eq!(query.clone().threads(1).run(), query.threads(3).run());
    /// ```
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of threads, up to one a core. The default, 0, uses rayon's global pool: every core.
    ///
    /// ```
    /// let on_this_thread = primehand::equity::Query::new(["AK", "22"]).threads(1);
    /// ```
    pub fn threads(mut self, threads: usize) -> Self {
        self.control.threads = threads;
        self
    }

    /// Whether to count how often each player makes each category.
    ///
    /// ```
    /// let report = primehand::equity::Query::new(["AA", "KK"]).categories(true).run()?;
    /// assert_eq!(report.players[0].categories[0], ("high card", 0.0));
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn categories(mut self, wanted: bool) -> Self {
        self.details.categories = wanted;
        self
    }

    /// Whether to work out each combo's equity, in a game whose hands are two cards.
    ///
    /// ```
    /// let report = primehand::equity::Query::new(["AKs", "KK"]).combos(true).run()?;
    /// assert_eq!(report.players[0].combos.len(), 4);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn combos(mut self, wanted: bool) -> Self {
        self.details.combos = wanted;
        self
    }

    /// Is told now and then, on the thread that runs the query, what fraction of it is done.
    ///
    /// ```
    /// let show = |done: f64| eprint!("\r{:.0}%", 100.0 * done);
    /// primehand::equity::Query::new(["AK", "22"]).on_progress(&show).run()?;
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn on_progress(mut self, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        self.control.progress = Some(progress);
        self
    }

    /// Stops the work once this flag is set. Sampling then reports what it has, marked as
    /// [`interrupted`](Report::interrupted); an exact run fails with [`EquityError::Cancelled`].
    ///
    /// ```
    /// # use primehand::equity::{Method, Query};
    /// let stop = std::sync::atomic::AtomicBool::new(true);
    /// let query = Query::new(["AK", "22"]).method(Method::Trials(u64::MAX)).cancel_on(&stop);
    /// assert!(query.run()?.interrupted);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.control.cancel = Some(flag);
        self
    }

    /// Checks the query and answers it.
    ///
    /// ```
    /// assert_eq!(primehand::equity::Query::new(["AdAh", "AcAs"]).run()?.players[0].equity, 0.5);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn run(&self) -> Result<Report, EquityError> {
        let spot = Spot::new(self)?;
        let (trials, precision) = match self.method {
            Method::Trials(trials) => (trials, None),
            Method::Precision(precision @ 1e-6..=1.0) => (u64::MAX, Some(precision)),
            Method::Precision(_) => return Err(EquityError::Precision),
            Method::Auto | Method::Exact => {
                let plan = Plan::new(&spot);
                match self.method {
                    Method::Auto if plan.seconds > SOON => (u64::MAX, Some(USUAL_PRECISION)),
                    _ if plan.seconds > EVER => {
                        return Err(EquityError::TooSlow { seconds: plan.seconds });
                    }
                    _ => return plan.run(&spot, &self.control).ok_or(EquityError::Cancelled),
                }
            }
        };
        let shards = Shards::new(spot, trials, self.seed)?;
        let shards = if self.method == Method::Auto { shards.within(SOON) } else { shards };
        Ok(shards.run_all(precision, &self.control))
    }

    /// Cuts a run of so many trials into shards for other threads or machines. Merged, they give
    /// just what [`Method::Trials`] does.
    ///
    /// ```
    /// assert_eq!(primehand::equity::Query::new(["AK", "22"]).shards(1_000_000)?.count(), 62);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn shards(&self, trials: u64) -> Result<Shards, EquityError> {
        Shards::new(Spot::new(self)?, trials, self.seed)
    }
}
