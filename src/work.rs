//! Runs numbered jobs on several threads, and hands their results over in order, so that no total
//! depends on the number of threads.

use core::ops::ControlFlow;
use core::sync::atomic::{AtomicBool, Ordering};
use once_cell::unsync::Lazy;
use rayon::prelude::*;
use std::vec::Vec;

/// The most results held at once, unless there are more threads than that.
const LARGEST_WAVE: usize = 64;

/// How a caller steers long work.
#[derive(Clone, Copy, Default)]
pub struct Control<'a> {
    /// 0 for rayon's global pool.
    pub threads: usize,
    pub progress: Option<&'a (dyn Fn(f64) + Sync)>,
    pub cancel: Option<&'a AtomicBool>,
}

impl Control<'_> {
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }

    /// Runs jobs 0, 1, 2… up to `count`. `gather` gets each result in turn, and either ends the
    /// work or says what fraction of it is done. After a cancellation no more jobs start.
    pub fn run<T: Send>(
        &self,
        count: u64,
        job: impl Fn(u64) -> T + Sync,
        mut gather: impl FnMut(u64, T) -> ControlFlow<(), f64>,
    ) {
        // Threads are not worth waking for the first job, which is often the only one. More of them
        // than cores only get in each other's way. And where none can start, the work is still done.
        let threads = Lazy::new(|| match self.threads {
            0 => rayon::current_num_threads(),
            asked => asked.min(std::thread::available_parallelism().map_or(1, usize::from)),
        });
        let pool = Lazy::new(|| rayon::ThreadPoolBuilder::new().num_threads(*threads).build().ok());
        let (mut next, mut wave) = (0, 1);
        while next < count {
            let jobs: Vec<u64> = (next..count).take(wave).collect();
            let in_parallel =
                || jobs.par_iter().with_max_len(1).map(|&number| job(number)).collect();
            let in_turn = || jobs.iter().map(|&number| job(number)).collect();
            let results: Vec<T> = match self.threads {
                _ if jobs.len() == 1 => in_turn(),
                0 => in_parallel(),
                1 => in_turn(),
                _ => pool.as_ref().map_or_else(in_turn, |pool| pool.install(in_parallel)),
            };
            let mut done = 0.0;
            for (&number, result) in jobs.iter().zip(results) {
                match gather(number, result) {
                    ControlFlow::Continue(fraction) => done = fraction,
                    ControlFlow::Break(()) => return self.report(1.0),
                }
            }
            if self.is_cancelled() {
                return;
            }
            self.report(done);
            next += jobs.len() as u64;
            // Waves grow, so that little is wasted on work that ends early.
            if next < count {
                let threads = *threads;
                wave = (2 * wave).clamp(threads, threads * (LARGEST_WAVE / threads).clamp(1, 32));
            }
        }
    }

    /// Runs every job, and tells whether it did so without being cancelled.
    pub fn run_all<T: Send>(
        &self,
        count: u64,
        job: impl Fn(u64) -> T + Sync,
        mut gather: impl FnMut(T),
    ) -> bool {
        self.run(count, job, |number, result| {
            gather(result);
            ControlFlow::Continue((number + 1) as f64 / count as f64)
        });
        !self.is_cancelled()
    }

    fn report(&self, done: f64) {
        self.progress.inspect(|progress| progress(done.clamp(0.0, 1.0)));
    }
}
