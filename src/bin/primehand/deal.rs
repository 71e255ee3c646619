//! `primehand deal`.

use crate::arguments::{number, number_in};
use crate::failure::Failure;
use crate::output::{Output, names};
use primehand::{Card, Deck, request};
use serde_json::json;
use std::io::Write;

/// Deal random cards, one deal a line, in the form of Project Euler's file
#[derive(clap::Args)]
pub struct Args {
    /// How many deals
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    deals: u64,

    /// How many cards in each
    #[arg(long, default_value_t = 10, value_parser = number_in(1..=52u8))]
    cards: u8,

    /// Gives the same deals on every platform and in every release [default: random]
    #[arg(long, value_parser = number::<u64>)]
    seed: Option<u64>,

    /// Print an object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let words = Card::ALL.map(|card| format!("{card} ").to_uppercase());
    let mut deck = Deck::new(request::seed(args.seed));
    let mut line = Vec::new();
    for _ in 0..args.deals {
        deck.reset();
        let cards = (0..args.cards).map_while(|_| deck.draw());
        if args.json {
            out.json(&json!({ "cards": names(&cards.collect::<Vec<_>>()) }))?;
            continue;
        }
        line.clear();
        cards.for_each(|card| {
            line.extend_from_slice(&words[usize::from(card.index())].as_bytes()[..3])
        });
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
