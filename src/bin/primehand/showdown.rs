//! `primehand showdown`.

use crate::arguments::{self, GameArgs};
use crate::failure::Failure;
use crate::json;
use crate::output::{FAINT, GOOD, Output, counted, grouped, percent, players, spaced};
use crate::table::Table;
use anstyle::Style;
use primehand::request::{Amount, HandResult, ShowdownRequest, ShowdownResult};
use std::io::{self, Write};

/// Say who wins, why, and who gets which chips
#[derive(clap::Args)]
pub struct Args {
    /// Each player's cards, in seat order; "-" for a folded hand that is not shown
    #[arg(value_name = "HAND", required = true, num_args = 1..)]
    hands: Vec<String>,

    /// The flop, turn or river; with none, each hand is a whole one
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,

    /// What each player has put in: whole chips, or money such as 2.50
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', allow_hyphen_values = true)]
    bets: Option<Vec<Amount>>,

    /// The players who have folded, counted from 1
    #[arg(long, value_name = "I,J", value_delimiter = ',', value_parser = player)]
    folded: Vec<usize>,

    /// Let two players hold the same card
    #[arg(long)]
    multi_deck: bool,

    #[command(flatten)]
    game: GameArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn player(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "count the players from 1")
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    arguments::note_lone_cards(&args.hands, None);
    let (game, has_bets) = (args.game.get()?, args.bets.is_some());
    let request = ShowdownRequest {
        hands: arguments::hands(&args.hands),
        board: Some(arguments::board(args.board.as_deref(), game)?),
        bets: args.bets.clone(),
        folded: args.folded.clone(),
        multi_deck: args.multi_deck,
        game: args.game.game.clone(),
        rules: args.game.rules.clone(),
        first_player: 1,
    };
    let outcome = request.run()?;
    if args.json {
        return Ok(out.json(&json::showdown(&outcome, game, has_bets))?);
    }
    print_hands(&outcome, has_bets, out)?;
    print_pots(&outcome, out)?;
    Ok(print_uncalled(&outcome, out)?)
}

fn print_hands(outcome: &ShowdownResult, has_bets: bool, out: &mut Output) -> io::Result<()> {
    let mut table = Table::new([">player", "cards", "plays", "hand", "low", ">share", ">payout"]);
    for (seat, player) in outcome.players.iter().zip(1..) {
        let shown = seat.hand.as_ref().filter(|_| !seat.folded);
        let best =
            |hand: Option<&HandResult>| hand.map(|hand| spaced(&hand.best)).unwrap_or_default();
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
                player.to_string(),
                spaced(&seat.cards),
                best(shown),
                shown.map_or("folded".into(), |shown| shown.description.clone()),
                best(shown.and_then(|shown| shown.low.as_deref())),
                percent(seat.share, 1),
                if has_bets { grouped(seat.payout) } else { String::new() },
            ],
        );
    }
    table.print(out)
}

fn print_pots(outcome: &ShowdownResult, out: &mut Output) -> io::Result<()> {
    let verb = match (outcome.winners.len(), outcome.pots.len() > 1) {
        (1, false) => "wins",
        (1, true) => "wins the main pot",
        (_, false) => "share the pot",
        (_, true) => "share the main pot",
    };
    writeln!(out, "\n{} {verb} ({})", players(&outcome.winners), outcome.reason)?;
    for (place, pot) in outcome.pots.iter().enumerate() {
        let name = if place == 0 { "main pot".into() } else { format!("side pot {place}") };
        write!(out, "{name}: {} to {}", amount(pot.chips), players(&pot.winners))?;
        if !pot.low_winners.is_empty() {
            write!(out, " for high and {} for low", players(&pot.low_winners))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn print_uncalled(outcome: &ShowdownResult, out: &mut Output) -> io::Result<()> {
    for (seat, player) in outcome.players.iter().zip(1..) {
        if !seat.returned.is_zero() {
            writeln!(out, "uncalled: {} back to player {player}", amount(seat.returned))?;
        }
    }
    Ok(())
}

fn amount(amount: Amount) -> String {
    if amount.is_money() { grouped(amount) } else { counted(amount, "chip") }
}
