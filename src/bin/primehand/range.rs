//! `primehand range`.

use crate::failure::Failure;
use crate::output::{Output, counted, note, percent};
use crate::{grid, input, json};
use primehand::range::StartingHand;
use primehand::request::{ErrorKind, RangeRequest, RangeResult};
use std::io::Write;

/// Draw a range on the 13 × 13 grid, and count its combos
#[derive(clap::Args)]
pub struct Args {
    /// Such as "QQ+,AKs,A5s-A2s:0.5" or "15%"; @FILE reads a file, and "-" standard input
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
    let texts: Vec<_> =
        args.range.iter().map(|text| input::range_text(text)).collect::<Result<_, _>>()?;
    // A file may end in a comment, which must not swallow what follows.
    let has_file = args.range.iter().any(|text| input::range_file(text).is_some());
    let range = texts.join(if has_file { "\n" } else { " " });
    let request =
        RangeRequest { range, dead: args.dead.as_deref().into(), ..RangeRequest::default() };
    let found = request.run().map_err(|error| match &args.range[..] {
        [only] if error.kind == ErrorKind::BadRange => input::in_range(only, error),
        _ => error.into(),
    })?;
    found.notes.iter().for_each(note);
    if args.json {
        return Ok(out.json(&json::range(&found))?);
    }
    let RangeResult { range, weight, fraction, .. } = found;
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
    let legend = if StartingHand::all().map(part).any(|part| part > 0.0 && part < 1.0) {
        " (* = in part)"
    } else {
        ""
    };
    Ok(writeln!(out, ", {} of hands{legend}", percent(fraction, 1))?)
}
