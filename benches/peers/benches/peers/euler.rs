//! A file of 1,000 deals, from bytes in memory to the count.

use crate::deals::random;
use crate::race::Race;
use criterion::Criterion;
use primehand::batch::Kernel;
use primehand::euler::{Scorer, score};
use primehand::{Card, CardSet, naive};
use std::hint::black_box;

/// Project Euler's own file if `PRIMEHAND_DATA` names a folder with it, or else one like it.
fn file() -> String {
    if let Some(folder) = std::env::var_os("PRIMEHAND_DATA") {
        let path = std::path::Path::new(&folder).join("p054_poker.txt");
        return std::fs::read_to_string(path).expect("PRIMEHAND_DATA holds p054_poker.txt");
    }
    let line =
        |deal: &[Card; 10]| deal.map(|card| card.to_string()).join(" ").to_uppercase() + "\n";
    random(1000, CardSet::EMPTY).iter().map(line).collect()
}

/// The usual solution: split, read two letters a card, sort and count. It checks less than we do.
fn plainly(file: &str) -> usize {
    let card = |word: &str| {
        let place = |letters: &[u8], at: usize| {
            letters.iter().position(|&letter| letter == word.as_bytes()[at])
        };
        Card::ALL
            [4 * place(b"23456789TJQKA", 0).expect("a rank") + place(b"CDHS", 1).expect("a suit")]
    };
    let first_wins = |line: &&str| {
        let mut cards = line.split_ascii_whitespace().map(card);
        let [first, second] = [(); 2].map(|()| [(); 5].map(|()| cards.next().expect("ten cards")));
        naive::eval5(&first) > naive::eval5(&second)
    };
    file.lines().filter(first_wins).count()
}

pub fn run(criterion: &mut Criterion) {
    let file = file();
    let untidy = file.replace(' ', ", ");
    assert_eq!(score(file.as_bytes()).map(|tally| tally.player1), Ok(plainly(&file) as u64));
    Race::new("Euler 54", 1)
        .with("primehand euler::score", || score(black_box(file.as_bytes())))
        .with("primehand, scalar", || {
            Scorer::new().kernel(Kernel::SCALAR).score(black_box(file.as_bytes()))
        })
        .with("primehand, tolerant reader", || score(black_box(untidy.as_bytes())))
        .with("plain parse, naive", || plainly(black_box(&file)))
        .run(criterion);
}
