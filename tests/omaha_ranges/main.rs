//! Omaha ranges: their notation, their counts and their equities.

mod brute_force;
mod counts;
mod dialects;
mod errors;
mod exact;
mod limits;
mod order;
mod plain;
mod players;
mod random_patterns;
mod sampled;

use primehand::range::omaha::OmahaRange;
use primehand::{Card, parse_cards};

fn range(text: &str) -> OmahaRange {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn sized(text: &str, hole: usize) -> OmahaRange {
    OmahaRange::parse(text, hole).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).collect::<Result<_, _>>().unwrap()
}

/// Every choice of so many of these cards.
fn choices(cards: &[Card], size: usize) -> Vec<Vec<Card>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        choices(&cards[..last], size - 1)
            .into_iter()
            .map(move |rest| [rest, vec![cards[last]]].concat())
    };
    (0..cards.len()).flat_map(ending_at).collect()
}
