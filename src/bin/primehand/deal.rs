//! `primehand deal`.

use crate::arguments::{number, number_in};
use crate::failure::Failure;
use crate::output::{Output, names};
use primehand::{Card, Deck, request};
use serde_json::json;
use std::io::Write;

/// Deal random cards for simulation, one deal a line, in the form of Project Euler's file
#[derive(clap::Args)]
pub struct Args {
    /// How many deals
    #[arg(long, value_name = "N", required_unless_present = "every_class", value_parser = number::<u64>)]
    deals: Option<u64>,

    /// Deal two hands of every class, to try another evaluator on; see `verify --ranks`
    #[arg(long, conflicts_with = "deals")]
    every_class: bool,

    /// How many cards in each [default: 10, or 5 with --every-class]
    #[arg(long, value_parser = number_in(1..=52usize))]
    cards: Option<usize>,

    /// Gives the same deals on every platform and, but for --every-class, in every release [default: random]
    #[arg(long, value_parser = number::<u64>)]
    seed: Option<u64>,

    /// Print an object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let words = Card::ALL.map(|card| format!("{card} ").to_uppercase());
    let (seed, mut line) = (request::seed(args.seed), Vec::new());
    let mut print = |cards: &[Card]| {
        if args.json {
            return out.json(&json!({ "cards": names(cards) }));
        }
        line.clear();
        for card in cards {
            line.extend_from_slice(&words[usize::from(card.index())].as_bytes()[..3]);
        }
        line.pop();
        line.push(b'\n');
        out.write_all(&line)
    };
    let Some(deals) = args.deals else {
        let hands = request::every_class(args.cards.unwrap_or(5), seed);
        let hands = hands.map_err(|error| Failure::Input(format!("--cards: {error}")))?;
        return Ok(hands.iter().try_for_each(|hand| print(hand))?);
    };
    let (mut deck, mut cards) = (Deck::new(seed), Vec::new());
    for _ in 0..deals {
        deck.reset();
        cards.clear();
        cards.extend((0..args.cards.unwrap_or(10)).map_while(|_| deck.draw()));
        print(&cards)?;
    }
    Ok(())
}
