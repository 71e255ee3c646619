//! `primehand showdown`.

use crate::arguments::{self, GameArgs, WildArgs};
use crate::bets::{self, BetArgs};
use crate::failure::Failure;
use crate::json;
use crate::output::{
    self, FAINT, GOOD, HEADING, Output, counted, grouped, note, percent, players, spaced,
};
use crate::text_table::TextTable;
use anstyle::Style;
use primehand::request::{
    Amount, BettingRequest, HandResult, PotResult, ShowdownRequest, ShowdownResult,
};
use std::io::{self, Write};

/// Say who wins, why, and who gets which chips
#[derive(clap::Args)]
pub struct Args {
    /// Each player's cards, in seat order; "-" or "????" for a folded hand that is not shown
    #[arg(value_name = "HAND", required = true, num_args = 1..)]
    hands: Vec<String>,

    /// The flop, turn or river, or stud's common card; with none, each hand is a whole one. Repeat
    /// it to run a hand twice
    #[arg(long, value_name = "CARDS")]
    board: Vec<String>,

    #[command(flatten)]
    bets: BetArgs,

    /// The player who has the button; odd chips start with the next [default: the last]
    #[arg(long, value_name = "N", value_parser = bets::player)]
    button: Option<usize>,

    /// Let two players hold the same card
    #[arg(long)]
    multi_deck: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    wild: WildArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    arguments::note_lone_cards(&args.hands, None);
    let betting = BettingRequest { button: args.button, ..args.bets.read() };
    let (game, has_bets) = (args.game.get()?, betting.bets.is_some());
    let request = ShowdownRequest {
        hands: arguments::hands(&args.hands),
        board: None,
        boards: (!args.board.is_empty())
            .then(|| args.board.iter().map(|text| text.as_str().into()).collect()),
        betting,
        multi_deck: args.multi_deck,
        game: args.game.game.clone(),
        rules: args.game.rules.clone(),
        wild: args.wild.wild.clone(),
    };
    let boards = request.read_boards()?;
    boards.iter().try_for_each(|board| arguments::check_quoting(board, game))?;
    let outcome = request.run()?;
    outcome.notes.iter().for_each(note);
    if args.json {
        return Ok(out.json(&json::showdown(&outcome, game, has_bets))?);
    }
    for ((result, cards), number) in outcome.boards.iter().zip(&boards).zip(1..) {
        writeln!(out, "{}", out.paint(HEADING, format_args!("board {number}: {}", spaced(cards))))?;
        print_players(result, has_bets, true, out)?;
        print_pots(result, out)?;
        writeln!(out)?;
    }
    if outcome.boards.is_empty() {
        print_players(&outcome, has_bets, true, out)?;
        print_pots(&outcome, out)?;
    } else {
        writeln!(out, "{}", out.paint(HEADING, "all boards"))?;
        print_players(&outcome, has_bets, false, out)?;
    }
    Ok(print_uncalled(&outcome, out)?)
}

fn print_players(
    outcome: &ShowdownResult,
    has_bets: bool,
    with_hands: bool,
    out: &mut Output,
) -> io::Result<()> {
    let mut table =
        TextTable::new([">player", "cards", "plays", "hand", "low", ">share", ">payout"]);
    for (seat, player) in outcome.players.iter().zip(1..) {
        let shown = seat.hand.as_ref().filter(|_| with_hands && !seat.folded);
        let in_place_of_hand = if seat.folded { "folded" } else { "" };
        let best = |hand: Option<&HandResult>| hand.map(output::best).unwrap_or_default();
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
                shown.map_or(in_place_of_hand.into(), |shown| shown.description.clone()),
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
        write!(out, "{name}: {}", amount(pot.chips))?;
        if !pot.rake.is_zero() {
            write!(out, ", less {} of rake,", grouped(pot.rake))?;
        }
        write!(out, " to {}", players(&pot.winners))?;
        if !pot.low_winners.is_empty() {
            write!(out, " for high and {} for low", players(&pot.low_winners))?;
        }
        writeln!(out, "{}", shares_of(pot))?;
    }
    Ok(())
}

/// What each winner of a shared pot gets.
fn shares_of(pot: &PotResult) -> String {
    let paid = pot.payouts.iter().zip(1..).filter(|(paid, _)| !paid.is_zero());
    let parts = Vec::from_iter(
        paid.map(|(paid, player)| format!("player {player} gets {}", grouped(paid))),
    );
    let is_shared = pot.winners.iter().chain(&pot.low_winners).any(|&one| one != pot.winners[0]);
    if is_shared && !parts.is_empty() { format!(" ({})", parts.join(", ")) } else { String::new() }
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
