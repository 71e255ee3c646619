//! The native side of race.js: `native REQUEST` prints the least time of some runs of an equity
//! request, in seconds, and the first player's equity.

use primehand::request::EquityRequest;
use std::error::Error;
use std::time::{Duration, Instant};

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args().nth(1).ok_or("usage: native REQUEST")?;
    let request: EquityRequest = serde_json::from_str(&json)?;
    let (first, mut best) = (Instant::now(), Duration::MAX);
    loop {
        let start = Instant::now();
        let equity = request.clone().run()?.players[0].equity;
        best = best.min(start.elapsed());
        if first.elapsed() > Duration::from_millis(100) {
            println!("{} {equity}", best.as_secs_f64());
            return Ok(());
        }
    }
}
