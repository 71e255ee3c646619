//! Races the best kernel against the scalar one, in short turns, and keeps the best turn of each.
//!
//! It needs no operating system, so it serves WebAssembly too.

#[path = "../host.rs"]
mod host;

use primehand::batch::Kernel;
use primehand::euler::Scorer;
use primehand::{Card, Deck, HandRank};
use std::hint::black_box;

/// Too many for a branch predictor to learn.
const HANDS: usize = 1 << 17;
const TURNS: usize = 200;

fn race(work: &str, mut run: impl FnMut(Kernel)) {
    // A call of its own, as an engine swaps in optimised code only when a function is entered.
    let run: &mut dyn FnMut(Kernel) = black_box(&mut run);
    let mut best = [f64::MAX; 2];
    for _ in 0..TURNS {
        for (best, kernel) in best.iter_mut().zip([Kernel::SCALAR, Kernel::best()]) {
            let start = host::seconds();
            run(black_box(kernel));
            *best = best.min(host::seconds() - start);
        }
    }
    let [scalar, vector] = best.map(|seconds| 1e9 * seconds / HANDS as f64);
    let (name, ratio) = (Kernel::best(), scalar / vector);
    host::print(&format!("{work:<26} scalar {scalar:5.2} ns, {name} {vector:5.2} ns: {ratio:.2}x"));
}

fn hands<const N: usize>(mut deck: Deck) -> Vec<[Card; N]> {
    let mut deal = || {
        deck.reset();
        deck.deal().expect("the deck is full")
    };
    (0..HANDS).map(|_| deal()).collect()
}

fn main() {
    let (five, seven) = (hands(Deck::new(5)), hands(Deck::new(7)));
    let (mut ranks, mut strengths) = (vec![HandRank::MIN; HANDS], vec![0; HANDS]);
    race("five cards", |kernel| kernel.eval5(&five, black_box(&mut ranks)));
    race("seven cards", |kernel| kernel.eval7(&seven, black_box(&mut ranks)));

    let rows: Vec<_> = seven.iter().map(|hand| hand.map(Card::index)).collect();
    race("seven indices, checked", |kernel| {
        kernel.eval_indices(&rows, black_box(&mut strengths)).expect("they are hands");
    });

    let holes = hands(Deck::new(2).without(five[0].iter().collect()));
    race("hole cards on a board", |kernel| {
        kernel.eval_on_board(&five[0], &holes, black_box(&mut ranks));
    });

    let line = |deal: &[Card; 10]| deal.map(|card| card.to_string()).join(" ") + "\n";
    let file: String = hands(Deck::new(10)).iter().map(line).collect();
    race("a line of an Euler file", |kernel| {
        black_box(Scorer::new().kernel(kernel).score(file.as_bytes())).expect("they are deals");
    });
}
