//! `primehand range`.

mod bars;
mod holdem;
mod omaha;

use crate::arguments::{self, GameArgs, number};
use crate::failure::Failure;
use crate::input;
use crate::output::{Output, counted, percent};
use primehand::request::{Error, ErrorKind, WeightedCombo, has_omaha_ranges};
use std::io::{self, Write};

/// Count a range's combos, and show what they are: on the 13 × 13 grid, and by class on a board
#[derive(clap::Args)]
pub struct Args {
    /// Such as "QQ+,AKs,A5s-A2s:0.5" or "15%", or in Omaha "AA$ds,KKQQ"; @FILE reads a file, and
    /// "-" standard input
    #[arg(default_value = "-")]
    range: Vec<String>,

    /// The flop, turn or river
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,

    /// Leave out the combos that hold these cards
    #[arg(long, value_name = "CARDS")]
    dead: Option<String>,

    /// Keep only these classes and draws, such as set,top-pair,flush-draw
    #[arg(long, value_name = "NAMES")]
    keep: Vec<String>,

    /// How many cards an Omaha hand has [default: those of a whole hand or a file, or 4]
    #[arg(long, value_name = "N", value_parser = number::<usize>)]
    hole: Option<usize>,

    /// List the hands, one a line
    #[arg(long)]
    list: bool,

    #[command(flatten)]
    game: GameArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let game = args.game.get()?;
    let board = arguments::board(args.board.as_deref(), game)?;
    if args.keep.iter().any(|names| names.trim_matches([',', ' ']).is_empty()) {
        return Err(Failure::input("--keep needs the name of a class or a draw, such as top-pair"));
    }
    // The request for two-card ranges is the one that refuses a game for having no classes.
    if has_omaha_ranges(game) && args.keep.is_empty() {
        return omaha::run(args, board, out);
    }
    if args.hole.is_some_and(|hole| !game.hole_sizes().contains(&hole)) {
        return Err(Failure::input(format_args!("--hole does not suit {game}: try --game omaha")));
    }
    holdem::run(args, board, out)
}

impl Args {
    fn text(&self) -> Result<String, Failure> {
        let texts: Vec<_> =
            self.range.iter().map(|text| input::range_text(text)).collect::<Result<_, _>>()?;
        // A file may end in a comment, which must not swallow what follows.
        let has_file = self.range.iter().any(|text| input::range_file(text).is_some());
        Ok(texts.join(if has_file { "\n" } else { " " }))
    }

    fn failure(&self, error: Error) -> Failure {
        match &self.range[..] {
            [only] if error.kind == ErrorKind::BadRange => input::in_range(only, error),
            _ => error.into(),
        }
    }
}

fn rounded(weight: f64) -> f64 {
    (weight * 1000.0).round() / 1000.0
}

/// "28 combos, weighing 22, 1.7% of hands".
fn size(combos: usize, weight: f64, fraction: f64) -> String {
    let weighing = match weight < combos as f64 {
        true => format!(", weighing {}", rounded(weight)),
        false => String::new(),
    };
    // One hand of six cards is five millionths of a percent.
    let decimals = (-(100.0 * fraction).log10()).ceil().clamp(1.0, 6.0) as usize;
    format!("{}{weighing}, {} of hands", counted(combos, "combo"), percent(fraction, decimals))
}

/// Each hand with its weight, and its class if it has one, apart by tabs.
fn list(hands: impl IntoIterator<Item = WeightedCombo>, out: &mut Output) -> io::Result<()> {
    hands.into_iter().try_for_each(|WeightedCombo { cards, weight, made, draws }| {
        let class: Vec<&str> = made.into_iter().chain(draws.into_iter().flatten()).collect();
        let gap = if class.is_empty() { "" } else { "\t" };
        writeln!(out, "{cards}\t{weight}{gap}{}", class.join(", "))
    })
}
