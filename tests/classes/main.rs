//! Made hands and draws.

mod calls;
mod definitions;
mod oracle;

use primehand::Card;

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

fn hole(text: &str) -> [Card; 2] {
    primehand::parse_hand(text).unwrap()
}
