//! `primehand euler`.

use crate::failure::Failure;
use crate::input::{Source, TitleNotes, unreadable};
use crate::output::{Output, counted, names, spaced, tell};
use primehand::batch::Kernel;
use primehand::euler::{Deal, ReadError, Scorer};
use serde_json::json;
use std::cmp::Ordering;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Count player 1's wins in a file of deals (Project Euler, problem 54)
#[derive(clap::Args)]
pub struct Args {
    /// Ten cards a line: player 1's five, then player 2's [default: standard input]
    file: Option<PathBuf>,

    /// Print each deal's hands and winner first
    #[arg(long)]
    explain: bool,

    /// Report the scoring time, reading aside, on standard error
    #[arg(long)]
    time: bool,

    /// Let both players hold the same card
    #[arg(long)]
    multi_deck: bool,

    #[arg(help = format!("Force a kernel, if this CPU runs it: {}", Kernel::NAMES.join(", ")))]
    #[arg(long, default_value = Kernel::best().name())]
    kernel: Kernel,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let Source { name, reader } = Source::open(args.file.as_deref())?;
    let mut reader = Timed { reader, spent: Duration::ZERO };
    let mut titles = TitleNotes::new(&name);
    let mut on_title = |line| titles.note(line);
    let mut on_deal = |deal: &Deal| {
        if let Err(error) = explain(deal, args.json, out) {
            std::process::exit(Failure::from(error).report().into());
        }
    };
    let mut scorer =
        Scorer::new().multi_deck(args.multi_deck).kernel(args.kernel).on_title(&mut on_title);
    if args.explain {
        scorer = scorer.on_deal(&mut on_deal);
    }

    let start = Instant::now();
    let result = scorer.score_reader(&mut reader);
    let time = start.elapsed().saturating_sub(reader.spent);
    let tally = result.map_err(|error| match error {
        ReadError::Io(error) => unreadable(&name, &error),
        ReadError::Score(error) if error.shared_card().is_some() => {
            Failure::Input(format!("{name}, {error}; --multi-deck allows that"))
        }
        ReadError::Score(error) => Failure::Input(format!("{name}, {error}")),
    })?;

    if args.time {
        tell(format_args!(
            "scored {} in {time:.1?} with the {} kernel",
            counted(tally.deals(), "deal"),
            args.kernel
        ));
    }
    if args.json {
        out.json(&json!({ "deals": tally.deals(), "player1": tally.player1, "player2": tally.player2, "ties": tally.ties }))?;
    } else {
        writeln!(out, "{}", tally.player1)?;
    }
    Ok(())
}

fn explain(deal: &Deal, as_json: bool, out: &mut Output) -> io::Result<()> {
    let ([first, second], [first_rank, second_rank]) = (deal.hands, deal.ranks);
    let (winner, verdict) = match first_rank.cmp(&second_rank) {
        Ordering::Greater => (Some(1), "player 1"),
        Ordering::Less => (Some(2), "player 2"),
        Ordering::Equal => (None, "tie"),
    };
    if !as_json {
        let (line, first, second) = (deal.line, spaced(&first), spaced(&second));
        return writeln!(
            out,
            "{line:>4}  {verdict:8}  {first}  {first_rank:47}  {second}  {second_rank}"
        );
    }
    let player = |player: usize| {
        let rank = deal.ranks[player];
        json!({
            "cards": names(&deal.hands[player]),
            "category": rank.category().name(),
            "class": rank.class(),
            "description": rank.to_string(),
        })
    };
    out.json(&json!({ "line": deal.line, "winner": winner, "players": [player(0), player(1)] }))
}

/// Keeps count of the time spent in reading.
struct Timed<R> {
    reader: R,
    spent: Duration,
}

impl<R: Read> Read for Timed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = Instant::now();
        let result = self.reader.read(buffer);
        self.spent += start.elapsed();
        result
    }
}
