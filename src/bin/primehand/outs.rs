//! `primehand outs`.

use crate::failure::Failure;
use crate::input::{self, GameArgs};
use crate::output::{HEADING, Output, counted, from_one, names, percent, players, spaced, tell};
use primehand::Card;
use primehand::equity::{Out, Outs, PlayerOuts, outs};
use primehand::games::Game;
use serde_json::{Value, json};
use std::io::{self, Write};

/// List the next cards after which each player leads
#[derive(clap::Args)]
pub struct Args {
    /// Each player's cards
    #[arg(value_name = "HAND", required = true)]
    hands: Vec<String>,

    /// The flop or turn. In a game with no board, the next card goes to each hand in turn
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,

    /// Cards that are out of play
    #[arg(long, value_name = "CARDS")]
    dead: Option<String>,

    #[command(flatten)]
    game: GameArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    input::note_lone_cards(&args.hands, args.dead.as_deref());
    let (hands, board) = (input::hands(&args.hands)?, input::board(args.board.as_deref())?);
    let (game, dead) = (args.game.get()?, input::dead(args.dead.as_deref())?);
    let found = outs(game, &hands, &board, dead).map_err(Failure::input)?;
    let is_low = [Game::RAZZ, Game::DEUCE_TO_SEVEN].contains(&game);
    if is_low && hands.iter().all(|hand| hand.len() < 5) {
        tell(format_args!(
            "note: in {game} any card beats a missing one, so outs say little before a hand has five cards; try equity"
        ));
    }
    if !args.json {
        return Ok(print(&found, &hands, out)?);
    }
    let player = |player: &PlayerOuts| {
        let cards = |list: &[Out]| names(&list.iter().map(|out| out.card).collect::<Vec<_>>());
        let group = |(category, cards): &(&str, Vec<Card>)| json!({ "category": category, "cards": names(cards) });
        let groups: Value = by_category(&player.outs).iter().map(group).collect();
        json!({ "outs": cards(&player.outs), "ties": cards(&player.ties), "groups": groups })
    };
    let players: Value = found.players.iter().map(player).collect();
    Ok(out.json(&json!({ "unseen": found.unseen.len(), "leaders": from_one(&found.leaders), "players": players }))?)
}

/// The largest group first.
fn by_category(list: &[Out]) -> Vec<(&'static str, Vec<Card>)> {
    let mut groups: Vec<(&str, Vec<Card>)> = Vec::new();
    for out in list {
        match groups.iter_mut().find(|group| group.0 == out.category) {
            Some(group) => group.1.push(out.card),
            None => groups.push((out.category, vec![out.card])),
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.1.len()));
    groups
}

fn print(found: &Outs, hands: &[Vec<Card>], out: &mut Output) -> io::Result<()> {
    let unseen = found.unseen.len();
    writeln!(out, "ahead now: {}; {} unseen", players(&found.leaders), counted(unseen, "card"))?;
    for ((player, hand), number) in found.players.iter().zip(hands).zip(1..) {
        let heading = out.paint(HEADING, format_args!("player {number}, {}", spaced(hand)));
        let chance = percent(player.outs.len() as f64 / unseen.max(1) as f64, 1);
        writeln!(
            out,
            "\n{heading} ({}): {}, {chance}",
            player.now.hand.description,
            counted(player.outs.len(), "out")
        )?;
        for (list, suffix) in [(&player.outs, ""), (&player.ties, ", shared")] {
            for (category, cards) in by_category(list) {
                writeln!(
                    out,
                    "  {:2} {:24} {}",
                    cards.len(),
                    format!("{category}{suffix}"),
                    spaced(&cards)
                )?;
            }
        }
    }
    Ok(())
}
