//! An exact count under way: its jobs are added in order, so that rounding never differs.

use super::plan::Plan;
use crate::equity::counts::DealCounts;
use crate::equity::report::Report;
use crate::equity::scenario::Scenario;
use crate::work::{Control, ShouldStop};
use core::ops::ControlFlow;

pub struct Count {
    scenario: Scenario,
    plan: Plan,
    jobs_done: u64,
    counts: DealCounts,
}

impl Count {
    pub fn new(scenario: Scenario, plan: Plan) -> Self {
        Self { counts: DealCounts::new(&scenario), scenario, plan, jobs_done: 0 }
    }

    pub fn seconds(&self) -> f64 {
        self.plan.seconds
    }

    pub fn progress(&self) -> f64 {
        self.jobs_done as f64 / self.plan.jobs as f64
    }

    /// Does the next job.
    pub fn step(&mut self) {
        self.counts.add(&self.plan.count(&self.scenario, self.jobs_done, &|| false), 1.0);
        self.jobs_done += 1;
    }

    /// Does all the rest, unless it is cancelled.
    pub fn finish(&mut self, control: &Control<'_>) {
        let Self { scenario, plan, jobs_done, counts } = self;
        let first = *jobs_done;
        let job = |job: u64, should_stop: ShouldStop<'_>| {
            let counts = plan.count(scenario, first + job, should_stop);
            (!control.is_cancelled()).then_some(counts)
        };
        control.run(plan.jobs - first, job, |found| {
            if let Some(found) = found {
                counts.add(&found, 1.0);
                *jobs_done += 1;
            }
            ControlFlow::Continue(*jobs_done as f64 / plan.jobs as f64)
        });
    }

    /// Part of a count is no estimate, so there is no report until the end.
    pub fn report(&self) -> Option<Report> {
        (self.jobs_done == self.plan.jobs).then(|| Report::new(&self.scenario, &self.counts))
    }
}
