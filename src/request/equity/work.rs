//! The ways to work on an equity question: at once, under a watch, or in steps.

use super::EquityResult;
use crate::cards::Card;
use crate::equity::{EquityError, Estimate, Method, Query, Report, Steps};
use crate::games::Game;
use crate::request::Error;
use crate::request::money::Unit;
use crate::work::pauses;
use core::pin::Pin;
use core::sync::atomic::AtomicBool;
use serde::Serialize;
use std::boxed::Box;
use std::vec::Vec;

/// The size of the sample that stands in for an exact count that was interrupted.
const STAND_IN_TRIALS: u64 = 100_000;

/// A request that has been read. To work in shards, take its [`query`](Self::query),
/// and hand the report to [`result`](Self::result).
#[derive(Clone)]
pub struct EquityWork {
    pub(super) query: Query<'static>,
    pub(super) seed: u64,
    pub(super) game: Game,
    pub(super) board: Vec<Card>,
    pub(super) unit: Unit,
}

/// The work, a little at a time, for a caller with no threads.
pub struct EquitySteps {
    stage: Stage,
    work: EquityWork,
}

enum Stage {
    SettingUp(Pin<Box<dyn Future<Output = Result<Steps, EquityError>>>>),
    SetUp(Result<Steps, EquityError>),
}

/// How a question will be answered, and about how long that takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename = "Estimate")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct EstimateResult {
    /// Whether every deal will be counted, or a sample.
    pub exact: bool,
    /// The time on one thread of a recent desktop CPU.
    pub seconds: f64,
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
        EquityResult::new(report, self)
    }

    /// The forecast, before any of the work is done.
    pub fn estimate(&self) -> Result<EstimateResult, Error> {
        Ok(self.query.estimate()?.into())
    }

    /// The work in steps, the first of which check the question.
    pub fn steps(self) -> EquitySteps {
        let query = self.query.clone();
        let set_up = Box::pin(async move { query.set_up().await });
        EquitySteps { stage: Stage::SettingUp(set_up), work: self }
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

impl EquitySteps {
    /// Works for a few milliseconds at most, and tells whether more is left.
    pub fn step(&mut self) -> Result<bool, Error> {
        match &mut self.stage {
            Stage::SettingUp(set_up) => {
                if let Some(steps) = pauses::resume(set_up.as_mut()) {
                    self.stage = Stage::SetUp(steps);
                }
                Ok(true)
            }
            Stage::SetUp(Ok(steps)) => Ok(steps.resume()),
            Stage::SetUp(Err(error)) => Err(error.clone().into()),
        }
    }

    /// The fraction that is done.
    pub fn progress(&self) -> f64 {
        self.steps().map_or(0.0, Steps::progress)
    }

    /// The answer so far. A sample soon has one, marked as interrupted until its last step. An exact
    /// count has none until its last.
    pub fn result(&self) -> Option<EquityResult> {
        self.steps()?.report().map(|report| self.work.result(report))
    }

    fn steps(&self) -> Option<&Steps> {
        match &self.stage {
            Stage::SettingUp(_) => None,
            Stage::SetUp(steps) => steps.as_ref().ok(),
        }
    }
}

impl From<Estimate> for EstimateResult {
    fn from(Estimate { exact, seconds }: Estimate) -> Self {
        Self { exact, seconds }
    }
}
