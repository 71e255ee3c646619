//! primehand beside its peers. `docs/speed.md` has the method and the results.

mod chart;
mod deals;
mod equity;
mod euler;
mod games;
mod hands;
mod race;
mod rivals;

use criterion::Criterion;
use std::time::Duration;

fn main() {
    let criterion = &mut Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .configure_from_args();
    let five = hands::five(criterion);
    let seven = hands::seven(criterion);
    hands::on_board(criterion);
    hands::exhaustive(criterion);
    euler::run(criterion);
    games::run(criterion);
    equity::exact(criterion);
    equity::omaha(criterion);
    equity::sampled(criterion);
    equity::threads(criterion);
    // A filtered run, or `cargo test`'s single pass, leaves the chart as it is.
    if std::env::args().skip(1).eq(["--bench"]) {
        chart::draw(&[("Five cards", five), ("Seven cards", seven)]);
    }
}
