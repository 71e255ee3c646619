//! An equity question, and all its options.

use super::error::EquityError;
use super::method::{Estimate, Method};
#[cfg(feature = "omaha")]
use super::omaha_players;
use super::player::{Holding, Player, settle_size};
use super::report::Report;
use super::sampled::Shards;
use super::scenario::{Details, Scenario};
use super::steps::Steps;
use crate::cards::{Card, CardSet};
use crate::games::Game;
use crate::games::betting::{Betting, betting};
use crate::games::seen::check_player_count;
use crate::work::Control;
use crate::work::pauses::finish;
use core::sync::atomic::AtomicBool;
use std::borrow::Cow;
use std::string::String;
use std::vec::Vec;

/// Two to ten players, and all else that is known. By default: hold'em, before the flop.
///
/// ```
/// use primehand::{equity::Query, parse_hand};
///
/// let report = Query::new(["AhKh", "QQ+,JJ:0.5"]).board(&parse_hand::<3>("Qh 7h 2c")?).run()?;
/// assert!(report.players[0].equity < 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With [`bets`](Self::bets), each player also has an expected payout, side pots and all. A player
/// who has [`folded`](Self::folded) is cards, with a `?` for each that was not shown.
///
/// ```
/// use primehand::{equity::Query, parse_hand};
///
/// let query = Query::new(["AhKh", "QsQc", "9h8h"]).board(&parse_hand::<4>("7h 4h 2c 9d")?);
/// let short_stack = &query.bets([100, 100, 30]).run()?.players[2];
/// assert_eq!(format!("{:.2?}", short_stack.expected_payout), "Some(10.71)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Query<'a> {
    players: Vec<Player>,
    game: Game,
    hole: Option<usize>,
    board: Vec<Card>,
    dead: CardSet,
    pub(crate) betting: Betting,
    details: Details,
    method: Method,
    seed: u64,
    control: Control<'a>,
}

impl<'a> Query<'a> {
    /// A query about these [`Player`]s.
    pub fn new(players: impl IntoIterator<Item: Into<Player>>) -> Self {
        Self { players: players.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Sets the game.
    pub fn game(self, game: Game) -> Self {
        Self { game, ..self }
    }

    /// Sets how many cards each hand has, in a game where that varies. Otherwise Omaha's patterns and
    /// random hands take the size of the known hands, or four.
    pub fn hole(self, cards: usize) -> Self {
        Self { hole: Some(cards), ..self }
    }

    /// Sets the board so far: 0, 3, 4 or 5 cards.
    pub fn board(self, cards: &[Card]) -> Self {
        Self { board: cards.into(), ..self }
    }

    /// Sets the cards that are out of play.
    pub fn dead(self, dead: CardSet) -> Self {
        Self { dead, ..self }
    }

    betting!();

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

    /// Sets the number of threads, the caller's among them, up to one a core. None outlives the
    /// call. The default, 0, uses rayon's global pool: every core. Short work starts no thread, and
    /// where none can start the caller's does it all.
    pub fn threads(mut self, threads: usize) -> Self {
        self.control.threads = threads;
        self
    }

    /// Whether to count how often each player makes each category, and each low in a game with lows.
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

    /// Whether to work out everyone's equity after each next card, on a flop or a turn.
    ///
    /// ```
    /// use primehand::{equity::Query, parse_hand};
    ///
    /// let turn = parse_hand::<4>("7h 4h 2c 9d")?;
    /// let report = Query::new(["AhKh", "QsQc"]).board(&turn).next_cards(true).run()?;
    /// assert_eq!(report.next_cards.iter().filter(|next| next.equities[0] == 1.0).count(), 15);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_cards(mut self, wanted: bool) -> Self {
        self.details.next_cards = wanted;
        self
    }

    /// Is told what fraction of the work is done: many times a second, and only on the thread that
    /// runs the query.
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
        self.steps()?.finish(&self.control)
    }

    /// Checks the query, and tells how [`run`](Self::run) would answer it and in about what time.
    pub fn estimate(&self) -> Result<Estimate, EquityError> {
        Ok(self.steps()?.estimate())
    }

    /// Checks the query, and gives its work to be done a little at a time on the caller's thread.
    pub fn steps(&self) -> Result<Steps, EquityError> {
        finish(self.set_up())
    }

    /// Crowded ranges take up to a second to check and to find a dealer for, so this pauses.
    pub(crate) async fn set_up(&self) -> Result<Steps, EquityError> {
        Steps::new(self.scenario().await?, self.method, self.seed).await
    }

    /// Cuts a run of so many trials into shards for other threads or machines. Merged, they give
    /// just what [`Method::Trials`] does.
    ///
    /// ```
    /// assert_eq!(primehand::equity::Query::new(["AK", "22"]).shards(1_000_000)?.count(), 62);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn shards(&self, trials: u64) -> Result<Shards, EquityError> {
        finish(Shards::new(finish(self.scenario())?, trials, self.seed))
    }

    /// Checks the bets, the folds and the rake, without the cards.
    #[cfg(feature = "request")]
    pub(crate) fn check_betting(&self) -> Result<(), crate::games::GameError> {
        check_player_count(2, self.players.len())?;
        let live = self.betting.live_players(self.players.len())?;
        Ok(self.betting.pots(self.players.len()).divide(live).map(drop)?)
    }

    pub(super) async fn scenario(&self) -> Result<Scenario, EquityError> {
        check_player_count(2, self.players.len())?;
        if let Some(hole) = self.hole.filter(|hole| !self.game.hole_sizes().contains(hole)) {
            return Err(EquityError::Hole { game: self.game, hole });
        }
        let (mut holdings, notes) = self.read_players().await?;
        settle_size(&mut holdings, self.game, self.hole)?;
        let mut scenario =
            Scenario::new(self.game, &holdings, &self.board, self.dead, self.details)?;
        if self.betting.bets.is_some() {
            scenario.bet(self.betting.pots(self.players.len()))?;
        }
        scenario.check_ranges().await?;
        scenario.notes.extend(notes);
        Ok(scenario)
    }

    /// The holdings, and any notes that the scenario will not find in them.
    async fn read_players(&self) -> Result<(Vec<Holding>, Vec<String>), EquityError> {
        let mut players = Cow::Borrowed(&self.players);
        let live = self.betting.live_players(players.len())?;
        for folded in (0..players.len()).filter(|&player| !live.contains(player)) {
            players.to_mut()[folded] = self.players[folded].folded(folded)?;
        }
        #[cfg(feature = "omaha")]
        if self.game.range_kind() == Some(crate::games::RangeKind::Omaha) {
            return omaha_players::read(&players, self.game, self.hole).await;
        }
        let players = players.iter().enumerate();
        let holdings = players.map(|(number, player)| player.read(number, self.game));
        Ok((holdings.collect::<Result<_, _>>()?, Vec::new()))
    }
}
