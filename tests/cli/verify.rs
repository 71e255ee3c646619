//! `primehand verify`.

use crate::run::{assert_refused, each, json, run, sum};
use serde_json::json;

#[test]
fn an_exhaustive_count_gives_the_known_totals() {
    let verdict = json("verify --cards 5 --exhaustive");
    let totals = json!([1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]);
    assert_eq!(verdict["passed"], true);
    assert_eq!(verdict["categories"][9]["category"], "royal flush");
    assert_eq!(each(&verdict["categories"], "count"), totals);
    assert_eq!(each(&verdict["categories"], "expected"), totals);
}

#[test]
fn a_sample_counts_over_all_runs_and_repeats_with_its_seed() {
    for cards in 5..=7 {
        let sample =
            |seed| json(&format!("verify --cards {cards} --hands 5000 --runs 3 --seed {seed}"));
        let verdict = sample(1);
        assert_eq!(verdict["passed"], true);
        assert_eq!(sum(&verdict["categories"], "count"), 15_000.0);
        assert_eq!(sum(&verdict["categories"], "expected").round(), 15_000.0);
        assert_eq!(sample(1), verdict);
        assert_ne!(sample(2)["categories"], verdict["categories"]);
    }
}

#[test]
fn the_table_has_the_true_frequencies_and_the_verdict() {
    let text = run("verify --seed 1").text();
    for part in ["observed", "43.82255%", "█", "passed: 10,000,000 hands of 7 cards in 10 runs"] {
        assert!(text.contains(part), "{part:?} is not in {text}");
    }
}

#[test]
fn errors() {
    assert_refused(&[
        ("verify --cards 4", "not 4"),
        ("verify --hands 0", "hands × runs"),
        ("verify --runs 18446744073709551615", "hands × runs"),
        ("verify --exhaustive --seed 1", "cannot be used with"),
    ]);
}
