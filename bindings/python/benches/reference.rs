//! Rust's own `batch::eval7`, as a contestant in `peers.py`, which starts it.
//!
//! It reads seven-card hands, a byte a card, from the file named. For each line on standard input
//! it ranks them all, and prints the nanoseconds that took and the sum of their classes.

use primehand::{Card, HandRank, batch};
use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let Some(path) = env::args().nth(1).filter(|argument| !argument.starts_with('-')) else {
        eprintln!("This is part of another benchmark: run bindings/python/benches/peers.py.");
        return Ok(());
    };
    let cards: Option<Vec<Card>> = fs::read(path)?.into_iter().map(Card::from_index).collect();
    let cards = cards.ok_or("the file holds a byte that is no card")?;
    let (hands, _) = cards.as_chunks();
    let mut ranks = vec![HandRank::MIN; hands.len()];
    for request in io::stdin().lines() {
        request?;
        let start = Instant::now();
        batch::eval7(black_box(hands), black_box(&mut ranks));
        let nanoseconds = start.elapsed().as_nanos();
        println!("{nanoseconds} {}", ranks.iter().map(|rank| u64::from(rank.class())).sum::<u64>());
    }
    Ok(())
}
