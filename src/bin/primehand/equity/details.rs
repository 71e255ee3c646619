//! What `equity` prints on request, below its table.

use crate::grid;
use crate::output::{HEADING, Output, percent};
use crate::text_table::TextTable;
use anstyle::Style;
use primehand::equity::NextCard;
use primehand::range::StartingHand;
use primehand::request::{ClassEquityResult, EquityResult, Named, PlayerEquityResult};
use std::io::{self, Write};

pub fn print(report: &EquityResult, out: &mut Output) -> io::Result<()> {
    print_categories(&report.players, out)?;
    for (seat, player) in report.players.iter().enumerate() {
        if player.combos.len() > 1 {
            print_combos(player, seat, out)?;
            print_classes(player, out)?;
        }
    }
    if !report.next_cards.is_empty() {
        for seat in 0..report.players.len() {
            print_next_cards(&report.next_cards, seat, out)?;
        }
    }
    Ok(())
}

fn print_categories(players: &[PlayerEquityResult], out: &mut Output) -> io::Result<()> {
    if players[0].categories.is_empty() {
        return Ok(());
    }
    let numbers = (1..=players.len()).map(|number| format!(">player {number}"));
    let mut table = TextTable::new(["makes".into()].into_iter().chain(numbers));
    for (place, (name, _)) in players[0].categories.iter().enumerate().rev() {
        let made = players.iter().map(|player| percent(player.categories[place], 3));
        table.row(Style::new(), [name.to_string()].into_iter().chain(made));
    }
    if !players[0].lows.is_empty() {
        table.section("lows");
    }
    for (place, name) in players[0].lows.keys().enumerate() {
        let made = players.iter().map(|player| percent(player.lows[place], 3));
        table.row(Style::new(), [name.clone()].into_iter().chain(made));
    }
    writeln!(out)?;
    table.print(out)
}

fn print_combos(player: &PlayerEquityResult, seat: usize, out: &mut Output) -> io::Result<()> {
    print_heading(seat, "hand", out)?;
    grid::draw_hands(out, &[], |hand| {
        let combos =
            player.combos.values().filter(|combo| StartingHand::of(combo.cards) == Some(hand));
        let (held, won) = combos.fold((0.0, 0.0), |(held, won), combo| {
            (held + combo.frequency, won + combo.frequency * combo.equity)
        });
        (held > 0.0).then(|| (format!("{hand:3}{:>3.0}", 100.0 * won / held), won / held))
    })
}

fn print_classes(player: &PlayerEquityResult, out: &mut Output) -> io::Result<()> {
    if player.made.is_empty() {
        return Ok(());
    }
    let mut table = TextTable::new(["made", ">held", ">equity"]);
    let add = |table: &mut TextTable, classes: &Named<&str, ClassEquityResult>| {
        for (&name, &ClassEquityResult { frequency, equity }) in classes {
            table.row(Style::new(), [name.into(), percent(frequency, 1), percent(equity, 1)]);
        }
    };
    add(&mut table, &player.made);
    if !player.draws.is_empty() {
        table.section("draws");
        add(&mut table, &player.draws);
    }
    writeln!(out)?;
    table.print(out)
}

fn print_next_cards(cards: &[NextCard], seat: usize, out: &mut Output) -> io::Result<()> {
    print_heading(seat, "next card", out)?;
    grid::draw_cards(out, |card| Some(cards.iter().find(|next| next.card == card)?.equities[seat]))
}

fn print_heading(seat: usize, by: &str, out: &mut Output) -> io::Result<()> {
    let heading = format!("player {}'s equity by {by}, in percent", seat + 1);
    writeln!(out, "\n{}", out.paint(HEADING, heading))
}
