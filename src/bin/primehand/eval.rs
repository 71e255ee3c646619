//! `primehand eval`.

use crate::failure::Failure;
use crate::input::{self, GameArgs, Source, TitleNotes, unreadable};
use crate::output::{Output, evaluation_json, spaced};
use primehand::Card;
use primehand::games::{Evaluation, Game, HandFile, HandLine};
use primehand::range::StartingHand;
use serde_json::json;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Say what a hand is, and which cards play
#[derive(clap::Args)]
pub struct Args {
    /// The cards, apart or run together; "/" precedes a board [default: lines of standard input]
    cards: Vec<String>,

    /// The flop, turn or river
    #[arg(long, value_name = "CARDS", requires = "cards")]
    board: Option<String>,

    /// Read a hand from each line of this file; "/" precedes a board
    #[arg(long, conflicts_with_all = ["cards", "board"])]
    file: Option<PathBuf>,

    #[command(flatten)]
    game: GameArgs,

    /// Print an object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let game = args.game.get()?;
    if args.cards.is_empty() || args.cards == ["-"] && args.board.is_none() {
        return from_file(args.file.as_deref(), game, args.json, out);
    }
    let text = args.cards.join(" ");
    let (hole, board) = match (text.split_once('/'), &args.board) {
        (Some(_), Some(_)) => {
            return Err(Failure::input("give the board once: after \"/\", or with --board"));
        }
        (Some((hole, board)), None) => {
            (input::cards("the hand", hole)?, input::cards("the board", board)?)
        }
        (None, board) => (input::cards("the hand", &text)?, input::board(board.as_deref())?),
    };
    let evaluation = game.evaluate(&hole, &board).map_err(Failure::input)?;
    Ok(print(game, &evaluation, args.json, out)?)
}

fn from_file(
    path: Option<&Path>,
    game: Game,
    as_json: bool,
    out: &mut Output,
) -> Result<(), Failure> {
    let Source { name, reader } = Source::open(path)?;
    let mut titles = TitleNotes::new(&name);
    for line in HandFile::new(reader, game) {
        match line {
            Ok(HandLine::Hand { evaluation, .. }) => print(game, &evaluation, as_json, out)?,
            Ok(HandLine::Title { line, .. }) => titles.note(line),
            Ok(_) => {}
            Err(error) => {
                let bad_text = || Failure::Input(format!("{name}, {error}"));
                return Err(error
                    .io_error()
                    .map_or_else(bad_text, |error| unreadable(&name, error)));
            }
        }
    }
    Ok(())
}

fn print(game: Game, evaluation: &Evaluation, as_json: bool, out: &mut Output) -> io::Result<()> {
    let hand = &evaluation.hand;
    let two_cards = <[Card; 2]>::try_from(&hand.best[..]).ok();
    let starting =
        two_cards.filter(|_| game.name() == Game::HOLDEM.name()).and_then(StartingHand::of);
    if as_json {
        let mut value = evaluation_json(game, Some(evaluation));
        if let Some(starting) = starting {
            value["starting_hand"] =
                json!({ "name": starting.to_string(), "place": starting.place() });
        }
        return out.json(&value);
    }
    if let Some(starting) = starting {
        let (words, place) = (starting.description(), starting.place());
        return writeln!(out, "{starting}, {words}: number {place} of the 169 starting hands");
    }
    write!(out, "{}: {}", hand.description, spaced(&hand.best))?;
    match &evaluation.low {
        Some(low) => writeln!(out, "; {}: {}", low.description, spaced(&low.best)),
        None => writeln!(out, "{}", if game.is_split() { "; no low" } else { "" }),
    }
}
