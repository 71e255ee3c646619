//! The progress bar.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};

/// A callback that draws a bar on a terminal once work has gone on for a while. Dropping it clears
/// the bar.
pub fn bar() -> impl Fn(f64) + Sync {
    const STEPS: u64 = 10_000;
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left")
        .expect("the template is valid");
    let bar = ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear);
    let start = Instant::now();
    move |done| {
        if start.elapsed() > Duration::from_millis(300) {
            bar.set_position((done * STEPS as f64) as u64);
        }
    }
}
