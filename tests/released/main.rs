//! Programs written against the releases: `second` at commit 7fa5f05, `third` at the next one, and
//! the rest at 11b000b. README.md says what may change here.

mod cards;
#[cfg(feature = "cli")]
mod command_line;
mod dealer;
mod equity;
mod euler;
mod evaluators;
mod games;
mod ranges;
#[path = "7fa5f05/rust/mod.rs"]
mod second;
mod stored;
#[path = "third/rust/mod.rs"]
mod third;
mod traits;

use primehand::{Card, CardSet};

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn cards(text: &str) -> Vec<Card> {
    primehand::parse_cards(text).collect::<Result<_, _>>().unwrap()
}

fn hand<const N: usize>(text: &str) -> [Card; N] {
    primehand::parse_hand(text).unwrap()
}

fn set(text: &str) -> CardSet {
    text.parse().unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// Asserts that a result is an error of this pattern.
macro_rules! assert_fails {
    ($result:expr, $($pattern:tt)+) => {
        match $result.err().expect("it should fail") {
            $($pattern)+ => (),
            other => panic!("the wrong error: {other:?}"),
        }
    };
}
use assert_fails;
