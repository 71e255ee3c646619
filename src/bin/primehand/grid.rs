//! The 13 × 13 grid of starting hands.

use crate::output::{FAINT, Output};
use anstyle::{Ansi256Color, AnsiColor};
use primehand::range::StartingHand;
use std::io::{self, Write};

/// From red through yellow to green, in the terminal's 256 colours.
const HEAT: [u8; 9] = [203, 209, 215, 221, 227, 191, 155, 119, 83];

/// Draws each hand with its text and its heat from 0 to 1, or as a dot if it has none.
pub fn draw(
    out: &mut Output,
    cell: impl Fn(StartingHand) -> Option<(String, f64)>,
) -> io::Result<()> {
    let cells: Vec<_> = StartingHand::all().map(cell).collect();
    let width = cells.iter().flatten().map(|cell| cell.0.len()).fold(3, usize::max);
    for row in cells.chunks(13) {
        let paint = |cell: &Option<(String, f64)>| match cell {
            Some((text, heat)) => {
                let colour = Ansi256Color(HEAT[(heat * (HEAT.len() - 1) as f64).round() as usize]);
                out.paint(AnsiColor::Black.on(colour), format_args!("{text:width$}"))
            }
            None => out.paint(FAINT, format_args!("{:width$}", " .")),
        };
        let line = row.iter().map(paint).collect::<Vec<_>>().join(" ");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
