//! `primehand outs`.

use crate::arguments::{self, GameArgs};
use crate::failure::Failure;
use crate::json;
use crate::output::{HEADING, Output, by_category, counted, note, percent, players, spaced};
use primehand::request::{OutsRequest, OutsResult};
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
    arguments::note_lone_cards(&args.hands, args.dead.as_deref());
    let request = OutsRequest {
        hands: arguments::hands(&args.hands),
        board: arguments::board(args.board.as_deref(), args.game.get()?)?,
        dead: args.dead.as_deref().into(),
        game: args.game.game.clone(),
        rules: args.game.rules.clone(),
        first_player: 1,
    };
    let found = request.run()?;
    found.notes.iter().for_each(note);
    Ok(if args.json { out.json(&json::outs(&found)) } else { print(&found, out) }?)
}

fn print(found: &OutsResult, out: &mut Output) -> io::Result<()> {
    let unseen = found.unseen.len();
    writeln!(out, "ahead now: {}; {} unseen", players(&found.leaders), counted(unseen, "card"))?;
    for (player, number) in found.players.iter().zip(1..) {
        let heading =
            out.paint(HEADING, format_args!("player {number}, {}", spaced(&player.cards)));
        let chance = percent(player.outs.len() as f64 / unseen.max(1) as f64, 1);
        writeln!(
            out,
            "\n{heading} ({}): {}, {chance}",
            player.now.description,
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
