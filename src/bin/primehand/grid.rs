//! Heat maps: the 13 × 13 grid of starting hands, and the 4 × 13 grid of cards.

use crate::output::{FAINT, HEADING, Output};
use anstyle::{Ansi256Color, AnsiColor};
use primehand::range::StartingHand;
use primehand::{Card, Rank, Suit};
use std::io::{self, Write};

/// From red through yellow to green, in the terminal's 256 colours.
const HEAT: [u8; 9] = [203, 209, 215, 221, 227, 191, 155, 119, 83];

/// Some text and its heat from 0 to 1, or a dot.
type Cell = Option<(String, f64)>;

/// Draws each hand, with some lines beside the grid or, on a narrow terminal, below it.
pub fn draw_hands(
    out: &mut Output,
    beside: &[String],
    cell: impl Fn(StartingHand) -> Cell,
) -> io::Result<()> {
    const GAP: usize = 3;
    let cells: Vec<Cell> = StartingHand::all().map(cell).collect();
    let width = cells.iter().flatten().map(|cell| cell.0.len()).fold(3, usize::max);
    let mut lines: Vec<String> = cells.chunks(13).map(|row| paint(out, row, width, " .")).collect();

    let grid_width = 13 * (width + 1) - 1;
    let shown = |line: &String| anstream::adapter::strip_str(line).flat_map(str::chars).count();
    let first = match beside.iter().map(shown).max() {
        Some(widest) if !out.has_room_for(grid_width + GAP + widest) => lines.len() + 1,
        _ => 0,
    };
    lines.resize(lines.len().max(first + beside.len()), String::new());
    for (line, more) in lines[first..].iter_mut().zip(beside) {
        let indent = if first == 0 { grid_width + GAP - shown(line) } else { 0 };
        *line += &format!("{:indent$}{more}", "");
    }
    lines.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

/// Draws each card's fraction in percent, with a row for each suit.
pub fn draw_cards(out: &mut Output, fraction: impl Fn(Card) -> Option<f64>) -> io::Result<()> {
    let ranks = || Rank::ALL.into_iter().rev();
    let heading: String = ranks().map(|rank| format!("{:>6}", rank.to_string())).collect();
    writeln!(out, " {}", out.paint(HEADING, heading))?;
    for suit in Suit::ALL.into_iter().rev() {
        let cell = |part: f64| (format!("{:5.1}", 100.0 * part), part);
        let row: Vec<Cell> =
            ranks().map(|rank| fraction(Card::new(rank, suit)).map(cell)).collect();
        writeln!(out, "{} {}", out.paint(HEADING, suit), paint(out, &row, 5, "    ."))?;
    }
    Ok(())
}

fn paint(out: &Output, row: &[Cell], width: usize, dot: &str) -> String {
    let paint = |cell: &Cell| match cell {
        Some((text, heat)) => {
            let colour = Ansi256Color(HEAT[(heat * (HEAT.len() - 1) as f64).round() as usize]);
            out.paint(AnsiColor::Black.on(colour), format_args!("{text:width$}"))
        }
        None => out.paint(FAINT, format_args!("{dot:width$}")),
    };
    row.iter().map(paint).collect::<Vec<_>>().join(" ")
}
