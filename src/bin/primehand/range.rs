//! `primehand range`.

use crate::failure::Failure;
use crate::output::{Output, counted, percent, tell};
use crate::{grid, input};
use primehand::range::{Range, StartingHand};
use serde_json::{Value, json};
use std::io::Write;

/// Draw a range on the 13 × 13 grid, and count its combos
#[derive(clap::Args)]
pub struct Args {
    /// Such as "QQ+,AKs,A5s-A2s:0.5" or "15%"; "-" reads standard input
    #[arg(default_value = "-")]
    range: Vec<String>,

    /// Leave out the combos that hold these cards
    #[arg(long, value_name = "CARDS")]
    dead: Option<String>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let dead = input::dead(args.dead.as_deref())?;
    let written: Range =
        input::range_text(&args.range.join(" "))?.parse().map_err(Failure::input)?;
    written.notes().iter().for_each(|note| tell(format_args!("note: {note}")));
    let blocked = || Failure::input("the range is wholly blocked: each combo holds a dead card");
    let range = written.without(dead).ok_or_else(blocked)?;
    let weight: f64 = range.iter().map(|(_, weight)| weight).sum();

    if args.json {
        let hands: Value = range
            .iter()
            .map(|([a, b], weight)| json!({ "cards": format!("{a}{b}"), "weight": weight }))
            .collect();
        return Ok(out.json(&json!({ "range": range.to_string(), "combos": range.len(), "weight": weight, "hands": hands }))?);
    }
    let part = |hand: StartingHand| {
        hand.combos().map(|cards| range.weight(cards)).sum::<f64>() / hand.combos().count() as f64
    };
    grid::draw(out, |hand| {
        let part = part(hand);
        (part > 0.0).then(|| (format!("{hand}{}", if part < 1.0 { "*" } else { "" }), part))
    })?;
    write!(out, "\n{range}\n{}", counted(range.len(), "combo"))?;
    if weight < range.len() as f64 {
        write!(out, ", weighing {}", (weight * 1000.0).round() / 1000.0)?;
    }
    let pairs = (!dead).len() * ((!dead).len() - 1) / 2;
    let legend = if StartingHand::all().map(part).any(|part| part > 0.0 && part < 1.0) {
        " (* = in part)"
    } else {
        ""
    };
    Ok(writeln!(out, ", {} of hands{legend}", percent(weight / pairs as f64, 1))?)
}
