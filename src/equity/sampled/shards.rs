//! A sampled run, cut into pieces that can be played anywhere.

use super::Tally;
use super::dealer::Dealer;
use super::trials::Trials;
use crate::cards::shuffle::Random;
use crate::equity::spot::{Combo, Spot};
use crate::equity::{EquityError, Report, ledger};
use crate::work::Control;
use core::ops::ControlFlow;
use once_cell::sync::OnceCell;
use std::vec::Vec;

/// Trials in a shard: under a millisecond's work, as a rule.
const SHARD: u64 = 1 << 14;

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
    spot: Spot,
    dealer: Dealer,
    trials: u64,
    seed: u64,
    fingerprint: OnceCell<u128>,
}

impl Shards {
    pub(in crate::equity) fn new(spot: Spot, trials: u64, seed: u64) -> Result<Self, EquityError> {
        if trials == 0 {
            return Err(EquityError::NoTrials);
        }
        let ranges: Vec<&[Combo]> = spot
            .seats
            .iter()
            .map(|seat| &seat.range[..])
            .filter(|range| !range.is_empty())
            .collect();
        Ok(Self { dealer: Dealer::new(&ranges)?, spot, trials, seed, fingerprint: OnceCell::new() })
    }

    /// How many shards there are.
    ///
    /// ```
    /// assert_eq!(primehand::equity::Query::new(["AK", "22"]).shards(1)?.count(), 1);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn count(&self) -> u64 {
        self.trials.div_ceil(SHARD)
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
        Ok(Tally {
            fingerprint: self.fingerprint(),
            runs,
            counts: self.play(shard, &Control::default()),
        })
    }

    /// The answer from some shards' merged tallies. With any missing, it is marked as interrupted.
    ///
    /// ```
    /// let shards = primehand::equity::Query::new(["AK", "22"]).shards(1_000_000)?;
    /// assert!(shards.report(&shards.run(5)?)?.interrupted);
    /// # Ok::<(), primehand::equity::EquityError>(())
    /// ```
    pub fn report(&self, tally: &Tally) -> Result<Report, EquityError> {
        let is_ours = (tally.fingerprint, tally.counts.len())
            == (self.fingerprint(), ledger::counts_len(&self.spot));
        if !is_ours || tally.trials() > self.trials {
            return Err(EquityError::ForeignShard);
        }
        Ok(self.summarise(tally, tally.trials() < self.trials))
    }

    /// The same run, cut down to the trials that can be dealt in about so many seconds.
    pub(in crate::equity) fn within(self, seconds: f64) -> Self {
        Self {
            trials: self.trials.min(((seconds * 1e9 / self.dealer.nanoseconds) as u64).max(1)),
            ..self
        }
    }

    /// Plays the shards in order, and stops at the first after which the precision is reached.
    pub(in crate::equity) fn run_all(
        &self,
        precision: Option<f64>,
        control: &Control<'_>,
    ) -> Report {
        let mut tally = Tally {
            fingerprint: 0,
            runs: Vec::new(),
            counts: std::vec![0; ledger::counts_len(&self.spot)],
        };
        let mut is_done = false;
        control.run(
            self.count(),
            |shard, _| self.play(shard, control),
            |counts| {
                tally.add(&counts);
                let worst = || ledger::std_errors(&self.spot, &tally.counts).fold(0.0, f64::max);
                let precise = precision.map_or(0.0, |goal| (goal / worst()).powi(2));
                is_done = precise >= 1.0 || tally.trials() == self.trials;
                let done = precise.max(tally.trials() as f64 / self.trials as f64);
                if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(done) }
            },
        );
        self.summarise(&tally, !is_done)
    }

    fn play(&self, shard: u64, control: &Control<'_>) -> Vec<u128> {
        let (count, random) =
            (SHARD.min(self.trials - shard * SHARD) as usize, Random::new(self.seed, shard));
        self.spot.game.dispatch(Trials {
            spot: &self.spot,
            dealer: &self.dealer,
            count,
            random,
            control,
        })
    }

    fn summarise(&self, tally: &Tally, interrupted: bool) -> Report {
        let mut report = ledger::sums(&self.spot, &tally.counts).report(&self.spot);
        for (player, error) in
            report.players.iter_mut().zip(ledger::std_errors(&self.spot, &tally.counts))
        {
            player.std_error = Some(error);
        }
        Report { trials: Some(tally.trials()), interrupted, ..report }
    }

    /// FNV-1a over the query as text, which is the same on every platform.
    fn fingerprint(&self) -> u128 {
        *self.fingerprint.get_or_init(|| {
            // The notes depend on how a range was spelt.
            let spot = Spot { notes: Vec::new(), ..self.spot.clone() };
            let text = std::format!(
                "{} {spot:?} {} {}",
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
