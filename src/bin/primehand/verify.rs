//! `primehand verify`.

use crate::arguments::{GameArgs, number};
use crate::failure::Failure;
use crate::output::{BAD, GOOD, Output, counted, grouped, percent};
use crate::{progress, table::Table};
use anstyle::Style;
use primehand::request;
use primehand::verify::{CategoryCount, Verdict, Verification};
use serde_json::{Value, json};
use std::io::{self, Write};

/// Count the categories of many hands, and compare them with the known totals
#[derive(clap::Args)]
pub struct Args {
    /// Cards in a hand: 5, 6 or 7 [default: as many as the game deals]
    #[arg(long, value_parser = number::<usize>)]
    cards: Option<usize>,

    /// Count every hand, and demand the totals exactly
    #[arg(long, conflicts_with_all = ["hands", "runs", "seed"])]
    exhaustive: bool,

    /// Random hands in each run
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = number::<u64>)]
    hands: u64,

    /// How many runs
    #[arg(long, value_name = "R", default_value_t = 10, value_parser = number::<u64>)]
    runs: u64,

    /// Repeats a run [default: random]
    #[arg(long, value_parser = number::<u64>)]
    seed: Option<u64>,

    #[command(flatten)]
    game: GameArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let seed = Some(request::seed(args.seed)).filter(|_| !args.exhaustive);
    let verdict = {
        let bar = progress::bar();
        let all = Verification::new(args.game.get()?).on_progress(&bar).exhaustive();
        let verification = seed.map_or(all, |seed| all.sampled(args.hands, args.runs).seed(seed));
        args.cards
            .map_or(verification, |cards| verification.cards(cards))
            .run()
            .map_err(Failure::input)?
    };

    if args.json {
        let category = |found: &CategoryCount| {
            let expected =
                if args.exhaustive { json!(found.expected as u64) } else { json!(found.expected) };
            json!({ "category": found.category, "count": found.count, "expected": expected, "passed": found.passed })
        };
        let categories: Value = verdict.categories.iter().map(category).collect();
        out.json(&json!({ "passed": verdict.passed, "hands": verdict.hands, "cards": verdict.cards, "seed": seed, "categories": categories }))?;
    } else {
        print(&verdict, out)?;
        let (hands, word) = (
            counted(verdict.hands, "hand"),
            if verdict.passed { out.paint(GOOD, "passed") } else { out.paint(BAD, "FAILED") },
        );
        match seed {
            None => writeln!(
                out,
                "\n{word}: all {hands} of {} cards, against the known totals",
                verdict.cards
            )?,
            Some(seed) => {
                let runs = counted(args.runs, "run");
                writeln!(
                    out,
                    "\n{word}: {hands} of {} cards in {runs} (seed {seed}); chance fails one check in a million",
                    verdict.cards
                )?;
            }
        }
    }
    if verdict.passed {
        Ok(())
    } else {
        Err(Failure::Fault("the counts do not match the known totals".into()))
    }
}

fn print(verdict: &Verdict, out: &mut Output) -> io::Result<()> {
    let most = verdict.categories.iter().map(|found| found.count).fold(1, u64::max) as f64;
    let mut table = Table::new(["category", ">count", ">observed", ">true", ">", ""]);
    for found in verdict.categories.iter().rev() {
        let frequency = |count: f64| percent(count / verdict.hands as f64, 5);
        let eighths = (found.count as f64 / most * 24.0 * 8.0).ceil() as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        let (style, mark) = if found.passed { (Style::new(), "") } else { (BAD, "wrong") };
        table.row(
            style,
            [
                found.category.into(),
                grouped(found.count),
                frequency(found.count as f64),
                frequency(found.expected),
                mark.into(),
                bar,
            ],
        );
    }
    table.print(out)
}
