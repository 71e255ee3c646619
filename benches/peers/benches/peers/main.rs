//! primehand beside its peers. `docs/speed.md` has the method and the results.

mod deals;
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
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    let five = hands::five(criterion);
    let seven = hands::seven(criterion);
    hands::on_board(criterion);
    hands::exhaustive(criterion);
    euler::run(criterion);
    games::run(criterion);
}
