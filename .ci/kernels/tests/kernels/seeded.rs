//! What seeds give, which must be the same on every platform.

use primehand::{CardSet, Deck};
use std::fmt::Write;

pub fn deals() -> String {
    let mut text = String::new();
    for seed in [0, 1, 54, 1 << 32, u64::MAX] {
        for dead in [CardSet::EMPTY, "As 2c 7h".parse().unwrap()] {
            let mut deck = Deck::new(seed).without(dead);
            for _ in 0..100 {
                writeln!(text, "seed {seed}: {:?}", deck.deal::<49>().unwrap()).unwrap();
                deck.reset();
            }
        }
    }
    text
}
