//! primehand beside its peers. `docs/speed.md` has the method and the results.
//!
//! `PEERS=tables,solver` runs only those groups, and spares the others' set-up.
//! `PEERS=for-python` is for the Python package's benchmarks.

mod best_five;
mod chart;
mod classes;
mod deals;
mod equity;
mod euler;
mod for_python;
mod games;
mod hands;
mod omaha_ranges;
mod plain_loop;
mod race;
mod rivals;
mod solver;
mod tables;
mod video_poker;
mod wild;

use criterion::Criterion;
use std::time::Duration;

type Group = (&'static str, fn(&mut Criterion));

const GROUPS: [Group; 11] = [
    ("hands", hands),
    ("euler", euler::run),
    ("games", games::run),
    ("best-five", best_five::run),
    ("video-poker", video_poker::run),
    ("tables", tables::run),
    ("equity", equity::run),
    ("solver", solver::run),
    ("classes", classes::run),
    ("wild", wild::run),
    ("omaha-ranges", omaha_ranges::run),
];

fn main() {
    if std::env::var("PEERS").is_ok_and(|wanted| wanted == "for-python") {
        return for_python::serve().expect("the Python benchmark asks for what is here");
    }
    let criterion = &mut Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .configure_from_args();
    let names = GROUPS.map(|(name, _)| name).join(",");
    for wanted in std::env::var("PEERS").unwrap_or(names.clone()).split(',') {
        match GROUPS.iter().find(|(name, _)| *name == wanted) {
            Some((_, run)) => run(criterion),
            None => panic!("PEERS names {wanted:?}, but the groups are {names}"),
        }
    }
}

fn hands(criterion: &mut Criterion) {
    let five = hands::five(criterion);
    let seven = hands::seven(criterion);
    hands::on_board(criterion);
    hands::exhaustive(criterion);
    // A filtered run, or `cargo test`'s single pass, leaves the chart as it is.
    if std::env::args().skip(1).eq(["--bench"]) {
        chart::draw(&[("Five cards", five), ("Seven cards", seven)]);
    }
}
