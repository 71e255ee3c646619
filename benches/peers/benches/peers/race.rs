//! Times contestants side by side.
//!
//! A shared machine's speed drifts from one second to the next. So within each of criterion's
//! iterations every contestant takes its turn, and each is credited with its best time.
//! Criterion's own statistics are those of the first contestant.

use criterion::{Criterion, SamplingMode, Throughput};
use std::time::{Duration, Instant};

/// A shorter turn is taken twice, as the first goes on refilling the caches that others used.
const SHORT: Duration = Duration::from_millis(10);

pub struct Race<'a> {
    name: String,
    items: u64,
    contestants: Vec<(String, Box<dyn FnMut() + 'a>)>,
}

/// Each contestant's best time for one item, in nanoseconds.
pub type Times = Vec<(String, f64)>;

impl<'a> Race<'a> {
    /// A race in which each contestant works through `items` things a turn.
    pub fn new(name: &str, items: usize) -> Self {
        Self { name: name.into(), items: items as u64, contestants: Vec::new() }
    }

    pub fn with<T>(mut self, name: &str, mut work: impl FnMut() -> T + 'a) -> Self {
        let turn = move || drop(std::hint::black_box(work()));
        self.contestants.push((name.into(), Box::new(turn)));
        self
    }

    /// Runs the race and prints its table. Returns nothing if criterion's filter left it out.
    pub fn run(self, criterion: &mut Criterion) -> Times {
        let name = self.name.clone();
        let times = self.run_for(criterion, Duration::from_secs(4));
        for (contestant, time) in &times {
            let ratio = time / times[0].1;
            println!(
                "  | {name:<22} | {contestant:<28} | {:>10} | {ratio:>8.3}× |",
                readable(*time)
            );
        }
        times
    }

    /// Runs the race for about this long, and prints no table.
    pub fn run_for(mut self, criterion: &mut Criterion, time: Duration) -> Times {
        let mut best = vec![Duration::MAX; self.contestants.len()];
        let mut group = criterion.benchmark_group(&self.name);
        group.measurement_time(time);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(self.items));
        group.bench_function(self.contestants[0].0.clone(), |bencher| {
            bencher.iter_custom(|turns| {
                let mut first = Duration::ZERO;
                for _ in 0..turns {
                    for (place, (_, work)) in self.contestants.iter_mut().enumerate() {
                        let mut time = timed(work);
                        if time < SHORT {
                            time = timed(work);
                        }
                        best[place] = best[place].min(time);
                        first += if place == 0 { time } else { Duration::ZERO };
                    }
                }
                first
            })
        });
        group.finish();
        if best[0] == Duration::MAX {
            return Times::new();
        }

        let each = best.iter().map(|time| time.as_secs_f64() * 1e9 / self.items as f64);
        self.contestants.into_iter().map(|(name, _)| name).zip(each).collect()
    }
}

fn timed(work: &mut dyn FnMut()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn readable(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.2} ns"),
        ..1e6 => format!("{:.2} µs", nanoseconds / 1e3),
        _ => format!("{:.2} ms", nanoseconds / 1e6),
    }
}
