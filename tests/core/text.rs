//! Files for the readers' tests: made, encoded, damaged and read in pieces.

// The path is spelt out for `.ci/kernels`, which includes this file by its own.
#[path = "text/bytes.rs"]
mod bytes;

pub use bytes::{Broken, encodings, mutate, trickle};

use fastrand::Rng;
use primehand::Card;
use primehand::euler::Tally;

use crate::oracle::Order;
use crate::support::{hand, written};

/// A file in Project Euler's form, with some ties, and the oracle's tally of it.
pub fn deals(rng: &mut Rng, count: usize) -> (String, Tally) {
    let (mut file, mut tally) = (String::new(), Tally::default());
    for _ in 0..count {
        let mut cards: [Card; 10] = hand(rng);
        let twins = cards.map(|card| Card::ALL[usize::from(card.index() ^ 1)]);
        if rng.u8(..8) == 0 && twins[..5].iter().all(|twin| !cards[..5].contains(twin)) {
            cards[5..].copy_from_slice(&twins[..5]);
        }
        let [first, second] = [&cards[..5], &cards[5..]].map(|hand| Order::Standard.worth(hand));
        tally.player1 += u64::from(first > second);
        tally.player2 += u64::from(first < second);
        tally.ties += u64::from(first == second);
        file += &(written(&cards).to_uppercase() + "\n");
    }
    (file, tally)
}
