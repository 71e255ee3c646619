//! Chooses the cheapest engine that applies, and cuts its work into jobs.

use super::by_ranks::ByRanks;
use super::each_next_card::EachNextCard;
use super::engine::{Engine, Part};
use super::enumerate::Enumerate;
#[cfg(feature = "omaha")]
use super::omaha::{self, ByBoards, EachHand, SharedCards};
use super::preflop::Preflop;
use super::sweep::Sweep;
use crate::equity::counts::DealCounts;
use crate::equity::error::EquityError;
use crate::equity::scenario::Scenario;
use crate::work::ShouldStop;
use std::boxed::Box;

/// Long enough to be worth a thread, and short enough to share well and to be a step.
pub const JOB_SECONDS: f64 = 0.004;

const DAY: f64 = 86_400.0;

pub struct Plan {
    engine: Box<dyn Engine>,
    /// The estimated time on one thread.
    pub seconds: f64,
    pub jobs: u64,
}

/// How an engine is made, and the nanoseconds that it takes at the very least. Making one takes
/// time too, which that saves where another has already offered less.
struct Offer {
    least: fn(&Scenario) -> f64,
    make: fn(&Scenario) -> Option<Box<dyn Engine>>,
}

const OFFERS: &[Offer] = &[
    Offer { least: |_| 0.0, make: |scenario| boxed(Preflop::new(scenario)) },
    Offer { least: Sweep::least, make: |scenario| boxed(Sweep::new(scenario)) },
    Offer { least: Enumerate::least, make: |scenario| boxed(Enumerate::new(scenario)) },
    #[cfg(feature = "omaha")]
    Offer { least: omaha::least, make: |scenario| boxed(ByBoards::<EachHand>::new(scenario)) },
    #[cfg(feature = "omaha")]
    Offer { least: omaha::least, make: |scenario| boxed(ByBoards::<SharedCards>::new(scenario)) },
    Offer { least: ByRanks::least, make: |scenario| boxed(ByRanks::new(scenario)) },
    Offer { least: EachNextCard::least, make: |scenario| boxed(EachNextCard::new(scenario)) },
];

fn boxed(engine: Option<impl Engine + 'static>) -> Option<Box<dyn Engine>> {
    Some(Box::new(engine?))
}

impl Plan {
    /// The cheapest plan, unless it takes longer than so many seconds or no engine applies.
    pub fn within(scenario: &Scenario, seconds: f64) -> Result<Self, EquityError> {
        let (mut best, mut least) = (None, f64::INFINITY);
        for offer in OFFERS {
            if (offer.least)(scenario) * 1e-9 < least
                && let Some(plan) = offer.plan(scenario).filter(|plan| plan.seconds < least)
            {
                (least, best) = (plan.seconds, Some(plan));
            }
        }
        best.filter(|_| least <= seconds).ok_or(EquityError::TooSlow { seconds: least })
    }

    pub fn within_a_day(scenario: &Scenario) -> Result<Self, EquityError> {
        Self::within(scenario, DAY)
    }

    pub fn count(&self, scenario: &Scenario, job: u64, should_stop: ShouldStop<'_>) -> DealCounts {
        self.engine.count(scenario, Part { number: job, of: self.jobs }, should_stop)
    }

    /// Does all the jobs on this thread.
    pub fn count_all(&self, scenario: &Scenario, should_stop: ShouldStop<'_>) -> DealCounts {
        let mut counts = self.count(scenario, 0, should_stop);
        for job in (1..self.jobs).take_while(|_| !should_stop()) {
            counts.add(&self.count(scenario, job, should_stop), 1.0);
        }
        counts
    }
}

impl Offer {
    fn plan(&self, scenario: &Scenario) -> Option<Plan> {
        let engine = (self.make)(scenario)?;
        let seconds = engine.nanoseconds(scenario) * 1e-9;
        let jobs = engine.parts((seconds.min(DAY) / JOB_SECONDS) as u64 + 1);
        Some(Plan { engine, seconds, jobs })
    }
}

#[cfg(test)]
mod tests;
