//! `primehand equity`.

mod details;

use crate::arguments::{self, GameArgs, number, number_in};
use crate::bets::BetArgs;
use crate::failure::Failure;
use crate::output::{Output, counted, grouped, note, percent};
use crate::{input, interrupt, json, progress, text_table::TextTable};
use anstyle::Style;
use primehand::CardSet;
use primehand::games::{Game, RangeKind};
use primehand::parse_hand;
use primehand::range::{Range, omaha::OmahaRange};
use primehand::request::{
    Cards, EquityRequest, EquityResult, EquityWork, Error, ErrorKind, PlayerEquityResult, escaped,
};
use std::io::{self, Write};
use std::thread::available_parallelism;
use std::time::Duration;

/// Work out each player's share of the pot, and with --bets of the chips: exactly if that is quick, and otherwise by sampling
#[derive(clap::Args)]
pub struct Args {
    /// Each player's hand (AsKs; ? is an unknown card), range (QQ+,AK; in Omaha, AA$ds) or "random". One alone
    /// plays a random hand. @FILE reads a range from a file, and "-" from standard input
    #[arg(value_name = "RANGE", required = true)]
    players: Vec<String>,

    /// The flop, turn or river
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,

    /// Cards that are out of play
    #[arg(long, value_name = "CARDS")]
    dead: Option<String>,

    /// How many cards an Omaha hand has [default: those of the known hands, or 4]
    #[arg(long, value_name = "N", value_parser = number::<usize>)]
    hole: Option<usize>,

    #[command(flatten)]
    bets: BetArgs,

    /// Count every deal, unless that would take more than a day
    #[arg(long, group = "method")]
    exact: bool,

    /// Sample this many deals
    #[arg(long, group = "method", value_name = "N", value_parser = number::<u64>)]
    trials: Option<u64>,

    /// Sample until each standard error is at most this fraction, such as 0.001
    #[arg(long, group = "method", value_name = "E", allow_negative_numbers = true, value_parser = fraction)]
    precision: Option<f64>,

    /// Repeats a sampled result, with any number of threads [default: random]
    #[arg(long, value_parser = number::<u64>)]
    seed: Option<u64>,

    /// How many threads [default: one for each core]
    #[arg(long, value_name = "T", value_parser = number_in(1..=1024usize))]
    threads: Option<usize>,

    /// Also give each combo's equity, as a heat map, and on a board each class's
    #[arg(long)]
    combos: bool,

    /// Also give the equities after each next card, as a heat map
    #[arg(long)]
    next_cards: bool,

    /// Also give how often each player makes each category, and each low
    #[arg(long)]
    categories: bool,

    #[command(flatten)]
    game: GameArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn fraction(text: &str) -> Result<f64, &'static str> {
    text.parse().map_err(|_| "expected a fraction, such as 0.001")
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (game, texts) = (args.game.get()?, texts(&args.players)?);
    note_quoting(args, game);
    if args.combos && game.range_kind() == Some(RangeKind::Omaha) {
        return Err(Failure::input("--combos is for games in which a hand is two cards"));
    }
    let request = EquityRequest {
        players: texts.iter().map(|text| Cards::from(text.as_str()).into()).collect(),
        board: arguments::board(args.board.as_deref(), game)?,
        dead: args.dead.as_deref().into(),
        game: args.game.game.clone(),
        rules: args.game.rules.clone(),
        betting: args.bets.read(),
        exact: args.exact,
        trials: args.trials,
        precision: args.precision,
        seed: args.seed,
        threads: args.threads.unwrap_or(0),
        categories: args.categories,
        combos: args.combos,
        next_cards: args.next_cards,
        hole: args.hole,
    };
    let report = answer(&request.prepare()?, args).map_err(|error| match error.player {
        Some(player) => input::in_range(&args.players[player], error),
        None => error.into(),
    })?;

    report.notes.iter().for_each(note);
    if args.json {
        out.json(&json::equity(&report))?;
    } else {
        print(&report, &args.players, &texts, game, out)?;
    }
    if report.interrupted { Err(Failure::Interrupted) } else { Ok(()) }
}

/// Each player's text.
fn texts(arguments: &[String]) -> Result<Vec<String>, Failure> {
    if arguments.iter().filter(|text| input::range_file(text) == Some("-")).count() > 1 {
        return Err(Failure::input("only one range can come from standard input (\"-\")"));
    }
    arguments.iter().map(|text| input::range_text(text)).collect()
}

/// Notes arguments that are valid, but were likely meant as more players or fewer.
fn note_quoting(args: &Args, game: Game) {
    arguments::note_lone_cards(&args.players, args.dead.as_deref());
    if let Some(cut) = args.players.iter().rev().skip(1).rfind(|text| text.ends_with(',')) {
        note(format_args!(
            "what follows {:?} is another player; put a range with spaces in quotes",
            shortened(cut)
        ));
    }
    if let [alone] = &args.players[..]
        && game.range_kind() == Some(RangeKind::Holdem)
        && alone.split_whitespace().count() > 1
        && alone.split_whitespace().all(|word| !word.contains(',') && parse_hand::<2>(word).is_ok())
    {
        note("one argument is one player; give each player an argument of their own");
    }
}

fn answer(work: &EquityWork, args: &Args) -> Result<EquityResult, Error> {
    let stop = interrupt::catch();
    let expected = args.exact.then(|| expected_time(work, args.threads)).transpose()?;
    let (bar, forecast) = (progress::bar(), expected.map(progress::forecast));
    let tell = |done| {
        forecast.iter().for_each(|forecast| forecast(done));
        bar(done);
    };
    match work.run(&tell, stop) {
        Err(error) if error.kind == ErrorKind::Cancelled => work.stand_in(),
        result => result,
    }
}

fn expected_time(work: &EquityWork, threads: Option<usize>) -> Result<Duration, Error> {
    let cores = available_parallelism().map_or(1, usize::from);
    let threads = threads.unwrap_or(cores).min(cores);
    Ok(Duration::from_secs_f64(work.estimate()?.seconds / threads as f64))
}

fn print(
    report: &EquityResult,
    arguments: &[String],
    texts: &[String],
    game: Game,
    out: &mut Output,
) -> io::Result<()> {
    let given =
        arguments.iter().zip(texts).map(|(name, text)| if name == "-" { text } else { name });
    let names = given.map(String::as_str).chain(["random"]);
    let decimals = if report.trials.is_none() { 4 } else { 3 };
    let fractions = [">equity", ">± error", ">high", ">low", ">win", ">tie"];
    let payouts = [">expected payout", ">± error"];
    let mut table =
        TextTable::new([">player", "hand"].iter().chain(&fractions).chain(&payouts).copied());
    for ((player, name), number) in report.players.iter().zip(names).zip(1..) {
        let &PlayerEquityResult { equity, std_error, high, low, win, tie, .. } = player;
        let fractions = [Some(equity), std_error, high, low, Some(win), Some(tie)]
            .map(|fraction| fraction.map(|fraction| percent(fraction, decimals)));
        let payouts = [player.expected_payout, player.payout_std_error]
            .map(|chips| chips.map(|chips| grouped(format_args!("{chips:.decimals$}"))));
        let figures = fractions.into_iter().chain(payouts).map(Option::unwrap_or_default);
        table.row(Style::new(), [format!("{number}"), shortened(name)].into_iter().chain(figures));
    }
    table.print(out)?;
    match report.trials.zip(report.seed) {
        None if texts.iter().any(|text| is_weighted(text, game)) => {
            writeln!(out, "\nexact, over all weighted deals")?
        }
        None => writeln!(out, "\nexact, over {}", counted(report.deals.round(), "deal"))?,
        Some((trials, seed)) => {
            let mark = if report.interrupted { "interrupted: a partial " } else { "" };
            writeln!(
                out,
                "\n{mark}Monte Carlo estimate from {} (seed {seed})",
                counted(trials, "trial")
            )?;
        }
    }
    details::print(report, out)
}

fn is_weighted(text: &str, game: Game) -> bool {
    if game.range_kind() == Some(RangeKind::Omaha) {
        let range = game.hole_sizes().find_map(|hole| OmahaRange::parse(text, hole).ok());
        let count = range.map(|range| range.count(CardSet::EMPTY));
        return count.is_some_and(|count| count.weight < count.combos as f64);
    }
    text.parse::<Range>().is_ok_and(|range| range.iter().any(|(_, weight)| weight < 1.0))
}

fn shortened(text: &str) -> String {
    let text = escaped(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    if text.chars().count() <= 40 { text } else { text.chars().take(39).chain(['…']).collect() }
}
