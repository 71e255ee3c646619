//! Standard output and standard error, and the ways in which results are written.

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use primehand::Card;
use primehand::request::{HandResult, Named, escaped};
use serde::{Serialize, Serializer};
use serde_json::Value;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

pub const HEADING: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const FAINT: Style = Style::new().dimmed();

pub struct Output {
    writer: Box<dyn Write>,
    has_colour: bool,
}

impl Output {
    pub fn new() -> Self {
        let stdout = io::stdout();
        let has_colour = stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never;
        let writer: Box<dyn Write> = match stdout.is_terminal() {
            true => Box::new(anstream::stdout()),
            false => Box::new(BufWriter::with_capacity(1 << 16, stdout.lock())),
        };
        Self { writer, has_colour }
    }

    pub fn paint(&self, style: Style, text: impl Display) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// Whether a line of so many characters would stand unbroken.
    pub fn has_room_for(&self, width: usize) -> bool {
        let size = terminal_size::terminal_size_of(io::stdout());
        size.is_none_or(|(columns, _)| width <= columns.0.into())
    }

    /// One object, on one line.
    pub fn json(&mut self, value: &Value) -> io::Result<()> {
        writeln!(self, "{value}")
    }

    /// The same with a last field, whose list may be too long to hold.
    pub fn json_with(
        &mut self,
        object: &Value,
        field: &str,
        items: impl Iterator<Item: Serialize>,
    ) -> io::Result<()> {
        let text = object.to_string();
        write!(self, "{},{}:", text.strip_suffix('}').unwrap_or(&text), Value::from(field))?;
        serde_json::Serializer::new(&mut *self).collect_seq(items)?;
        writeln!(self, "}}")
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// A line on standard error. If that is closed there is nobody to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", escaped(&message.to_string()));
}

pub fn note(message: impl Display) {
    tell(format_args!("note: {message}"));
}

pub fn names(cards: &[impl Display]) -> Vec<String> {
    cards.iter().map(ToString::to_string).collect()
}

pub fn spaced(cards: &[impl Display]) -> String {
    names(cards).join(" ")
}

/// The cards that play, with what a wild one plays as if that is another: "9s 9h 2c=9d Kd 4c".
pub fn best(hand: &HandResult) -> String {
    let mut names = names(&hand.best);
    for ((name, &held), &card) in
        names.iter_mut().zip(&hand.best).zip(hand.plays_as.iter().flatten())
    {
        if held != card.into() {
            *name = format!("{held}={card}");
        }
    }
    names.join(" ")
}

/// "ace high, flush draw, overcards", for a hand that has a class.
pub fn class(hand: &HandResult) -> Option<String> {
    let names = [hand.made?].into_iter().chain(hand.draws.iter().flatten().copied());
    Some(names.collect::<Vec<_>>().join(", "))
}

pub fn percent(fraction: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", 100.0 * fraction)
}

/// A bar for this fraction of so many characters. Anything above 0 shows.
pub fn bar(fraction: f64, width: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = ((fraction * (8 * width) as f64).round() as usize).max((fraction > 0.0).into());
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

/// A number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let number = number.to_string();
    let (digits, fraction) = number.split_at(number.find('.').unwrap_or(number.len()));
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",") + fraction
}

/// "1 combo", "1,326 combos".
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// "player 2", "players 1, 2 and 4".
pub fn players(list: &[usize]) -> String {
    let mut numbers: Vec<String> = list.iter().map(usize::to_string).collect();
    match (numbers.pop().unwrap_or_default(), numbers.is_empty()) {
        (only, true) => format!("player {only}"),
        (last, false) => format!("players {} and {last}", numbers.join(", ")),
    }
}

/// Outs in groups that make the same thing. Categories stand the largest first; a lone hand's classes
/// keep their order, the strongest first.
pub fn groups(outs: &Named<Card, &'static str>, is_lone: bool) -> Vec<(&'static str, Vec<Card>)> {
    let mut groups: Vec<(&str, Vec<Card>)> = Vec::new();
    for (&card, &category) in outs {
        match groups.iter_mut().find(|group| group.0 == category) {
            Some(group) => group.1.push(card),
            None => groups.push((category, vec![card])),
        }
    }
    if !is_lone {
        groups.sort_by_key(|group| std::cmp::Reverse(group.1.len()));
    }
    groups
}
