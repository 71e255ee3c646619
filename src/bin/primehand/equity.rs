//! `primehand equity`.

use crate::failure::Failure;
use crate::input::{self, GameArgs};
use crate::output::{HEADING, Output, counted, percent, tell};
use crate::{grid, progress, table::Table};
use anstyle::Style;
use primehand::equity::{EquityError, Method, PlayerEquity, Query, Report};
use primehand::games::Game;
use primehand::parse_hand;
use primehand::range::{Range, StartingHand};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

/// Work out each player's share of the pot: exactly if that is quick, and otherwise by sampling
#[derive(clap::Args)]
pub struct Args {
    /// Each player's hand (AsKs; ? is an unknown card), range (QQ+,AK) or "random". One alone
    /// plays a random hand. "-" reads a range from standard input
    #[arg(value_name = "RANGE", required = true)]
    players: Vec<String>,

    /// The flop, turn or river
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,

    /// Cards that are out of play
    #[arg(long, value_name = "CARDS")]
    dead: Option<String>,

    /// Count every deal, unless that would take more than a day
    #[arg(long, group = "method")]
    exact: bool,

    /// Sample this many deals
    #[arg(long, group = "method", value_name = "N")]
    trials: Option<u64>,

    /// Sample until each standard error is at most this fraction, such as 0.001
    #[arg(long, group = "method", value_name = "E", allow_negative_numbers = true)]
    precision: Option<f64>,

    /// Repeats a sampled result, with any number of threads [default: random]
    #[arg(long)]
    seed: Option<u64>,

    /// How many threads [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Also give each combo's equity, as a heat map
    #[arg(long)]
    combos: bool,

    /// Also give how often each player makes each category
    #[arg(long)]
    categories: bool,

    #[command(flatten)]
    game: GameArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (game, players) = (args.game.get()?, players(&args.players)?);
    note_quoting(args, game);
    let method = args.trials.map(Method::Trials).or(args.precision.map(Method::Precision));
    let seed = input::seed(args.seed);
    let query = Query::new(&players)
        .game(game)
        .board(&input::board(args.board.as_deref())?)
        .dead(input::dead(args.dead.as_deref())?)
        .method(method.unwrap_or(if args.exact { Method::Exact } else { Method::Auto }))
        .seed(seed)
        .threads(args.threads.map_or(0, usize::from))
        .combos(args.combos)
        .categories(args.categories);
    let report = answer(query).map_err(Failure::input)?;

    report.notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    if args.json {
        out.json(&to_json(&report, seed))?;
    } else {
        print(&report, &players, seed, out)?;
    }
    if report.interrupted { Err(Failure::Interrupted) } else { Ok(()) }
}

/// Each player's text, with a random opponent for one who is alone.
fn players(arguments: &[String]) -> Result<Vec<String>, Failure> {
    if arguments.iter().filter(|text| *text == "-").count() > 1 {
        return Err(Failure::input("only one range can come from standard input (\"-\")"));
    }
    let texts = arguments.iter().map(|text| input::range_text(text));
    texts.chain((arguments.len() == 1).then(|| Ok("random".into()))).collect()
}

/// Notes arguments that are valid, but were likely meant as more players or fewer.
fn note_quoting(args: &Args, game: Game) {
    input::note_lone_cards(&args.players, args.dead.as_deref());
    if let Some(cut) = args.players.iter().rev().skip(1).rfind(|text| text.ends_with(',')) {
        tell(format_args!(
            "note: what follows {:?} is another player; put a range with spaces in quotes",
            shortened(cut)
        ));
    }
    if let [alone] = &args.players[..]
        && [Game::HOLDEM, Game::SHORT_DECK].map(Game::name).contains(&game.name())
        && alone.split_whitespace().count() > 1
        && alone.split_whitespace().all(|word| !word.contains(',') && parse_hand::<2>(word).is_ok())
    {
        tell("note: one argument is one player; give each player an argument of their own");
    }
}

/// Part of an exact count is no estimate, so if one is interrupted a quick sample stands in for it.
fn answer(query: Query<'_>) -> Result<Report, EquityError> {
    // Without the handler, Ctrl-C just ends the program; so does a second one.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(Failure::Interrupted.report().into());
        }
    });
    let bar = progress::bar();
    match query.clone().on_progress(&bar).cancel_on(&INTERRUPTED).run() {
        Err(EquityError::Cancelled) => {
            let mut report = query.method(Method::Trials(100_000)).run()?;
            report.interrupted = true;
            Ok(report)
        }
        result => result,
    }
}

fn to_json(report: &Report, seed: u64) -> Value {
    let player = |player: &PlayerEquity| {
        let mut value = json!({ "equity": player.equity, "win": player.win, "tie": player.tie });
        if let Some(error) = player.std_error {
            value["std_error"] = error.into();
        }
        if !player.categories.is_empty() {
            value["categories"] = player
                .categories
                .iter()
                .map(|(name, made)| json!({ "category": name, "frequency": made }))
                .collect();
        }
        if !player.combos.is_empty() {
            let combos = player.combos.iter().map(|combo| {
                let [a, b] = combo.cards;
                json!({ "cards": format!("{a}{b}"), "frequency": combo.frequency, "equity": combo.equity })
            });
            value["combos"] = combos.collect();
        }
        value
    };
    let players: Value = report.players.iter().map(player).collect();
    match report.trials {
        None => json!({ "method": "exact", "deals": report.deals, "players": players }),
        Some(trials) => {
            json!({ "method": "monte-carlo", "trials": trials, "seed": seed, "interrupted": report.interrupted, "players": players })
        }
    }
}

fn print(report: &Report, names: &[String], seed: u64, out: &mut Output) -> io::Result<()> {
    let decimals = if report.trials.is_none() { 4 } else { 3 };
    let mut table = Table::new([">player", "hand", ">equity", ">± error", ">win", ">tie"]);
    for ((player, name), number) in report.players.iter().zip(names).zip(1..) {
        let [equity, win, tie] =
            [player.equity, player.win, player.tie].map(|fraction| percent(fraction, decimals));
        let error = player.std_error.map(|error| percent(error, decimals)).unwrap_or_default();
        table.row(Style::new(), [format!("{number}"), shortened(name), equity, error, win, tie]);
    }
    table.print(out)?;
    let is_weighted = |text: &String| {
        text.parse::<Range>().is_ok_and(|range| range.iter().any(|(_, weight)| weight < 1.0))
    };
    match report.trials {
        None if names.iter().any(is_weighted) => writeln!(out, "\nexact, over all weighted deals")?,
        None => writeln!(out, "\nexact, over {}", counted(report.deals.round(), "deal"))?,
        Some(trials) => {
            let mark = if report.interrupted { "interrupted: a partial " } else { "" };
            writeln!(
                out,
                "\n{mark}Monte Carlo estimate from {} (seed {seed})",
                counted(trials, "trial")
            )?;
        }
    }
    print_categories(&report.players, out)?;
    report
        .players
        .iter()
        .zip(1..)
        .try_for_each(|(player, number)| print_combos(player, number, out))
}

fn shortened(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().count() <= 40 { text } else { text.chars().take(39).chain(['…']).collect() }
}

fn print_categories(players: &[PlayerEquity], out: &mut Output) -> io::Result<()> {
    if players[0].categories.is_empty() {
        return Ok(());
    }
    let numbers = (1..=players.len()).map(|number| format!(">player {number}"));
    let mut table = Table::new(["makes".into()].into_iter().chain(numbers));
    for (place, (name, _)) in players[0].categories.iter().enumerate().rev() {
        let made = players.iter().map(|player| percent(player.categories[place].1, 3));
        table.row(Style::new(), [name.to_string()].into_iter().chain(made));
    }
    writeln!(out)?;
    table.print(out)
}

fn print_combos(player: &PlayerEquity, number: usize, out: &mut Output) -> io::Result<()> {
    if player.combos.len() < 2 {
        return Ok(());
    }
    writeln!(
        out,
        "\n{}",
        out.paint(HEADING, format_args!("player {number}'s equity by hand, in percent"))
    )?;
    grid::draw(out, |hand| {
        let combos =
            player.combos.iter().filter(|combo| StartingHand::of(combo.cards) == Some(hand));
        let (held, won) = combos.fold((0.0, 0.0), |(held, won), combo| {
            (held + combo.frequency, won + combo.frequency * combo.equity)
        });
        (held > 0.0).then(|| (format!("{hand:3}{:>3.0}", 100.0 * won / held), won / held))
    })
}
