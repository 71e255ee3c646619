//! The fuzz targets' checks, on seeded edits of the fuzzers' first inputs.

use fastrand::Rng;

use crate::bytes::{encodings, mutate};
use crate::checks;

/// Samples stand apart by a line of `=`.
fn run(check: fn(&[u8]) -> bool, samples: &str, is_file: bool) {
    const CASES: usize = 4000;
    let samples = Vec::from_iter(samples.split("=\n"));
    let (mut rng, mut good) = (Rng::with_seed(1), 0);
    for _ in 0..CASES {
        let mut text = rng.choice(&samples).unwrap().to_string();
        if rng.u8(..4) == 0 {
            let donor = Vec::from_iter(rng.choice(&samples).unwrap().chars());
            let (at, _) = text.char_indices().nth(rng.usize(..text.chars().count())).unwrap();
            text.insert_str(
                at,
                &String::from_iter(donor.iter().skip(rng.usize(..donor.len())).take(5)),
            );
        }
        let encoding = if is_file && rng.u8(..4) == 0 { rng.usize(..6) } else { 0 };
        let mut bytes = encodings(&text).swap_remove(encoding);
        mutate(&mut rng, &mut bytes);
        let result = std::panic::catch_unwind(|| check(&bytes));
        good += usize::from(result.unwrap_or_else(|_| panic!("{}", bytes.escape_ascii())));
    }
    assert!((CASES / 10..CASES * 9 / 10).contains(&good), "both results are common, not {good}");
}

#[test]
fn cards() {
    run(checks::cards, include_str!("samples/cards.txt"), false);
}

#[test]
fn ranges() {
    run(checks::range, include_str!("samples/range.txt"), true);
}

#[test]
fn omaha_ranges() {
    run(checks::omaha_range, include_str!("samples/omaha_range.txt"), true);
}

#[test]
fn euler_files() {
    run(checks::euler, include_str!("samples/euler.txt"), true);
}

#[test]
fn hand_files() {
    run(checks::hand_file, include_str!("samples/hand_file.txt"), true);
}
