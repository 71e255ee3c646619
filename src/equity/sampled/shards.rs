//! A sampled run, cut into pieces that can be played anywhere.

use super::ranges::Ranges;
use super::tally::Tally;
use super::trials;
use crate::cards::shuffle::Random;
use crate::equity::counts::DealCounts;
use crate::equity::deal_cost;
use crate::equity::error::EquityError;
use crate::equity::report::Report;
use crate::equity::scenario::Scenario;
use crate::work::pauses::finish;
use once_cell::sync::OnceCell;
use std::vec::Vec;

/// The trials in a shard: as a rule the most, which is under a millisecond's work. Where the ranges
/// seldom fit together there are fewer, so that a shard takes about [`LONGEST_SHARD`] seconds.
const MOST_TRIALS: u64 = 1 << 14;
const FEWEST_TRIALS: u64 = 1 << 6;
const LONGEST_SHARD: f64 = 0.02;

/// A sampled run as numbered shards. Each depends only on the query, the seed and its number, so
/// any machine can play any of them, and play it again if its result is lost.
///
/// ```
/// use primehand::equity::{Method, Query};
///
/// let query = Query::new(["AK", "22"]).seed(7);
/// let shards = query.shards(50_000)?;
/// let mut tally = shards.run(0)?;
/// for shard in 1..shards.count() {
///     tally = tally.merge(&shards.run(shard)?)?;
/// }
/// assert_eq!(shards.report(&tally)?, query.method(Method::Trials(50_000)).run()?);
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shards {
    pub(super) scenario: Scenario,
    dealer: Ranges,
    pub(super) trials: u64,
    /// The estimated time of one trial.
    pub(super) seconds_each: f64,
    seed: u64,
    fingerprint: OnceCell<u128>,
}

impl Shards {
    pub(in crate::equity) async fn new(
        scenario: Scenario,
        trials: u64,
        seed: u64,
    ) -> Result<Self, EquityError> {
        if trials == 0 {
            return Err(EquityError::NoTrials);
        }
        let dealer = Ranges::new(&scenario).await?;
        let seconds_each = (dealer.nanoseconds() + deal_cost::sampled(&scenario)) * 1e-9;
        Ok(Self { scenario, dealer, trials, seconds_each, seed, fingerprint: OnceCell::new() })
    }

    /// How many shards there are.
    ///
    /// ```
    /// assert_eq!(primehand::equity::Query::new(["AK", "22"]).shards(1)?.count(), 1);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn count(&self) -> u64 {
        self.trials.div_ceil(self.shard_trials())
    }

    /// Plays one shard, numbered from 0, on this thread.
    ///
    /// ```
    /// assert!(primehand::equity::Query::new(["AK", "22"]).shards(1)?.run(1).is_err());
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn run(&self, shard: u64) -> Result<Tally, EquityError> {
        if shard >= self.count() {
            return Err(EquityError::ForeignShard);
        }
        let runs = std::vec![[shard, shard + 1].map(u128::from)];
        let counts = finish(self.play(shard, || false));
        Ok(Tally { fingerprint: self.fingerprint(), runs, counts })
    }

    /// The answer from some shards' merged tallies. With any missing, it is marked as interrupted.
    ///
    /// ```
    /// let shards = primehand::equity::Query::new(["AK", "22"]).shards(1_000_000)?;
    /// assert!(shards.report(&shards.run(5)?)?.interrupted);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn report(&self, tally: &Tally) -> Result<Report, EquityError> {
        let is_ours =
            (tally.fingerprint, tally.counts.len()) == (self.fingerprint(), self.counts_len());
        if !is_ours || tally.trials() > self.trials {
            return Err(EquityError::ForeignShard);
        }
        Ok(self.summarise(tally, tally.trials() < self.trials))
    }

    fn shard_trials(&self) -> u64 {
        let affordable = (LONGEST_SHARD / self.seconds_each) as u64;
        1 << affordable.clamp(FEWEST_TRIALS, MOST_TRIALS).ilog2()
    }

    pub(super) fn counts_len(&self) -> usize {
        DealCounts::new(&self.scenario).into_whole().len()
    }

    pub(super) async fn play(&self, shard: u64, should_stop: impl Fn() -> bool) -> Vec<u128> {
        let full = self.shard_trials();
        let count = full.min(self.trials - shard * full) as usize;
        let random = Random::new(self.seed, shard);
        let Self { scenario, dealer, seconds_each, .. } = self;
        trials::play(scenario, dealer, count, *seconds_each, random, should_stop).await.into_whole()
    }

    pub(super) fn summarise(&self, tally: &Tally, interrupted: bool) -> Report {
        let counts = DealCounts::new(&self.scenario).with_whole(&tally.counts);
        let report = Report::new(&self.scenario, &counts).with_errors(&self.scenario, &counts);
        Report { trials: Some(tally.trials()), interrupted, ..report }
    }

    /// FNV-1a over the query as text, which is the same on every platform.
    fn fingerprint(&self) -> u128 {
        *self.fingerprint.get_or_init(|| {
            // The notes depend on how a range was spelt.
            let scenario = Scenario { notes: Vec::new(), ..self.scenario.clone() };
            let text = std::format!(
                "{} {scenario:?} {} {}",
                env!("CARGO_PKG_VERSION"),
                self.trials,
                self.seed
            );
            let step =
                |hash: u128, byte: u8| (hash ^ u128::from(byte)).wrapping_mul((1 << 88) + 0x13b);
            text.bytes().fold(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d, step)
        })
    }
}
