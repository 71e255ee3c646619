//! `primehand showdown`.

use crate::failure::Failure;
use crate::input::{self, GameArgs};
use crate::output::{
    FAINT, GOOD, Output, counted, evaluation_json, from_one, grouped, names, percent, players,
    spaced,
};
use crate::table::Table;
use anstyle::Style;
use primehand::Card;
use primehand::games::{Game, Outcome, Played, Pot, Seat, Showdown};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::num::NonZeroUsize;

/// Say who wins, why, and who gets which chips
#[derive(clap::Args)]
pub struct Args {
    /// Each player's cards, in seat order; "-" for a folded hand that is not shown
    #[arg(value_name = "HAND", required = true, num_args = 1..)]
    hands: Vec<String>,

    /// The flop, turn or river; with none, each hand is a whole one
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,

    /// The whole number of chips that each player has put in
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', allow_hyphen_values = true, value_parser = chips)]
    bets: Option<Vec<u64>>,

    /// The players who have folded, counted from 1
    #[arg(long, value_name = "I,J", value_delimiter = ',', value_parser = player)]
    folded: Vec<NonZeroUsize>,

    /// Let two players hold the same card
    #[arg(long)]
    multi_deck: bool,

    #[command(flatten)]
    game: GameArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn chips(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "expected a whole number of chips; count money in cents")
}

fn player(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.trim().parse().map_err(|_| "count the players from 1")
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    input::note_lone_cards(&args.hands, None);
    let game = args.game.get()?;
    let (hands, board) = (input::hands(&args.hands)?, input::board(args.board.as_deref())?);
    let mut showdown =
        hands.iter().fold(Showdown::new(game).board(&board), |table, hand| table.player(hand));
    showdown = showdown
        .folded(args.folded.iter().map(|player| player.get() - 1))
        .multi_deck(args.multi_deck);
    if let Some(bets) = &args.bets {
        showdown = showdown.bets(bets.iter().copied());
    }
    let outcome = showdown.settle().map_err(Failure::input)?;
    if args.json {
        out.json(&to_json(game, &outcome, &hands, args.bets.is_some()))?;
    } else {
        print(&outcome, &hands, args.bets.is_some(), out)?;
    }
    Ok(())
}

fn to_json(game: Game, outcome: &Outcome, hands: &[Vec<Card>], has_bets: bool) -> Value {
    let player = |(seat, hand): (&Seat, &Vec<Card>)| {
        let mut value = evaluation_json(game, seat.evaluation.as_ref());
        value["cards"] = names(hand).into();
        value["folded"] = seat.folded.into();
        value["share"] = seat.share.into();
        if has_bets {
            value["payout"] = seat.payout.into();
            value["returned"] = seat.returned.into();
        }
        value
    };
    let pot = |pot: &Pot| {
        json!({
            "chips": pot.chips,
            "players": from_one(&pot.players),
            "winners": from_one(&pot.winners),
            "low_winners": from_one(&pot.low_winners),
        })
    };
    json!({
        "winners": from_one(&outcome.winners),
        "reason": outcome.reason,
        "players": outcome.players.iter().zip(hands).map(player).collect::<Value>(),
        "pots": outcome.pots.iter().map(pot).collect::<Value>(),
    })
}

fn print(
    outcome: &Outcome,
    hands: &[Vec<Card>],
    has_bets: bool,
    out: &mut Output,
) -> io::Result<()> {
    let mut table = Table::new([">player", "cards", "plays", "hand", "low", ">share", ">payout"]);
    for (player, (seat, hand)) in outcome.players.iter().zip(hands).enumerate() {
        let shown = seat.evaluation.as_ref().filter(|_| !seat.folded);
        let best =
            |played: Option<&Played>| played.map(|played| spaced(&played.best)).unwrap_or_default();
        let style = if outcome.winners.contains(&player) {
            GOOD
        } else if seat.folded {
            FAINT
        } else {
            Style::new()
        };
        table.row(
            style,
            [
                (player + 1).to_string(),
                spaced(hand),
                best(shown.map(|shown| &shown.hand)),
                shown.map_or("folded".into(), |shown| shown.hand.description.clone()),
                best(shown.and_then(|shown| shown.low.as_ref())),
                percent(seat.share, 1),
                if has_bets { grouped(seat.payout) } else { String::new() },
            ],
        );
    }
    table.print(out)?;

    let verb = match (outcome.winners.len(), outcome.pots.len() > 1) {
        (1, false) => "wins",
        (1, true) => "wins the main pot",
        (_, false) => "share the pot",
        (_, true) => "share the main pot",
    };
    writeln!(out, "\n{} {verb} ({})", players(&outcome.winners), outcome.reason)?;
    for (place, pot) in outcome.pots.iter().enumerate() {
        let name = if place == 0 { "main pot".into() } else { format!("side pot {place}") };
        write!(out, "{name}: {} to {}", counted(pot.chips, "chip"), players(&pot.winners))?;
        if !pot.low_winners.is_empty() {
            write!(out, " for high and {} for low", players(&pot.low_winners))?;
        }
        writeln!(out)?;
    }
    for (player, seat) in outcome.players.iter().enumerate().filter(|(_, seat)| seat.returned > 0) {
        writeln!(
            out,
            "uncalled: {} back to {}",
            counted(seat.returned, "chip"),
            players(&[player])
        )?;
    }
    Ok(())
}
