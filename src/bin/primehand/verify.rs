//! `primehand verify`.

use crate::arguments::{GameArgs, number};
use crate::failure::Failure;
use crate::input::{Source, unreadable};
use crate::output::{BAD, GOOD, Output, bar, counted, grouped, names, note, percent};
use crate::{progress, text_table::TextTable};
use anstyle::Style;
use primehand::request::{self, RankFile, RankFileError};
use primehand::verify::{CategoryCount, Verdict, Verification};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Compare the categories of many hands with the known totals, or check another evaluator
#[derive(clap::Args)]
pub struct Args {
    /// Cards in a hand: 5, 6 or 7, or up to 13 in best-five [default: as many as the game deals]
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

    /// Check another evaluator: each line is a hand, a tab and its number ("-" is standard input).
    /// `deal --every-class` gives the hands
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cards", "exhaustive", "hands", "runs", "seed", "game", "rules"])]
    ranks: Option<PathBuf>,

    #[command(flatten)]
    game: GameArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    if let Some(path) = &args.ranks {
        return check_ranks(path, args.json, out);
    }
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
        let (hands, word) = (counted(verdict.hands, "hand"), word(verdict.passed, out));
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

fn word(passed: bool, out: &Output) -> String {
    if passed { out.paint(GOOD, "passed") } else { out.paint(BAD, "FAILED") }
}

fn check_ranks(path: &Path, as_json: bool, out: &mut Output) -> Result<(), Failure> {
    let Source { name, reader } = Source::open(Some(path))?;
    let RankFile { hands, classes, missing_classes, counterexample } = RankFile::read(reader)
        .map_err(|error| match error {
            RankFileError::Line(line, cause) => {
                Failure::Input(format!("{name}, line {line}: {cause}"))
            }
            RankFileError::Empty => Failure::Input(format!("{name} has no hands")),
            RankFileError::Io(error) => unreadable(&name, &error),
        })?;
    if missing_classes > 0 {
        note(format_args!(
            "{name} lacks {} of the {} classes that its hands could have; `deal --every-class` gives them all",
            grouped(missing_classes),
            grouped(classes + missing_classes)
        ));
    }
    let passed = counterexample.is_none();
    let word = word(passed, out);
    match &counterexample {
        found if as_json => out.json(&json!({
            "passed": passed,
            "hands": hands,
            "classes": classes,
            "missing_classes": missing_classes,
            "counterexample": found.as_ref().map(|found| found.hands.each_ref().map(|hand| names(hand))),
            "reason": found.as_ref().map(ToString::to_string),
        }))?,
        Some(found) => writeln!(out, "{word}: {found}")?,
        None => writeln!(out, "{word}: {} in the right order", counted(hands, "hand"))?,
    }
    passed
        .then_some(())
        .ok_or_else(|| Failure::Fault("the evaluator orders two hands wrongly".into()))
}

fn print(verdict: &Verdict, out: &mut Output) -> io::Result<()> {
    let most = verdict.categories.iter().map(|found| found.count).fold(1, u64::max) as f64;
    let mut table = TextTable::new(["category", ">count", ">observed", ">true", ">", ""]);
    for found in verdict.categories.iter().rev() {
        let frequency = |count: f64| percent(count / verdict.hands as f64, 5);
        let (style, mark) = if found.passed { (Style::new(), "") } else { (BAD, "wrong") };
        table.row(
            style,
            [
                found.category.into(),
                grouped(found.count),
                frequency(found.count as f64),
                frequency(found.expected),
                mark.into(),
                bar(found.count as f64 / most, 24),
            ],
        );
    }
    table.print(out)
}
