//! The progress bar, and a forecast for those who see none.

use crate::output::note;
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::Once;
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

/// A callback that notes once how long an exact count will take, if that is long: at once if it is
/// expected to be, or else when its pace shows this machine to be slower than that.
pub fn forecast(expected: Duration) -> impl Fn(f64) + Sync {
    const WATCHED: Duration = Duration::from_secs(1);
    const LONG: Duration = Duration::from_secs(5);
    let told = Once::new();
    let tell = move |whole: Duration| {
        if whole >= LONG {
            told.call_once(|| {
                note(format_args!(
                    "an exact answer will take about {}; Ctrl-C gives an estimate instead",
                    HumanDuration(whole)
                ));
            });
        }
    };
    tell(expected);
    let start = Instant::now();
    move |done| {
        let spent = start.elapsed();
        if spent >= WATCHED
            && let Ok(whole) = Duration::try_from_secs_f64(spent.as_secs_f64() / done)
        {
            tell(whole);
        }
    }
}
