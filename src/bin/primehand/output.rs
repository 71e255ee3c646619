//! Standard output and standard error, and the ways in which results are written.

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use primehand::Card;
use primehand::games::{Evaluation, Game, Played};
use serde_json::{Value, json};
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

    /// One object, on one line.
    pub fn json(&mut self, value: &Value) -> io::Result<()> {
        writeln!(self, "{value}")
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
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn names(cards: &[Card]) -> Vec<String> {
    cards.iter().map(Card::to_string).collect()
}

pub fn spaced(cards: &[Card]) -> String {
    names(cards).join(" ")
}

pub fn percent(fraction: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", 100.0 * fraction)
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// "1 combo", "1,326 combos".
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// "player 2", "players 1, 2 and 4", from numbers that count from 0.
pub fn players(list: &[usize]) -> String {
    let mut numbers: Vec<String> = list.iter().map(|player| (player + 1).to_string()).collect();
    match (numbers.pop().unwrap_or_default(), numbers.is_empty()) {
        (only, true) => format!("player {only}"),
        (last, false) => format!("players {} and {last}", numbers.join(", ")),
    }
}

pub fn from_one(players: &[usize]) -> Vec<usize> {
    players.iter().map(|player| player + 1).collect()
}

/// A hand's JSON fields; all are null for cards that were not shown.
pub fn evaluation_json(game: Game, evaluation: Option<&Evaluation>) -> Value {
    let fields = |played: Option<&Played>| {
        json!({
            "category": played.map(|played| played.category),
            "class": played.and_then(|played| played.class),
            "best": played.map(|played| names(&played.best)),
            "description": played.map(|played| &played.description),
        })
    };
    let mut value = fields(evaluation.map(|evaluation| &evaluation.hand));
    if game.is_split() {
        let low = evaluation.and_then(|evaluation| evaluation.low.as_ref());
        value["low"] = low.map_or(Value::Null, |low| fields(Some(low)));
    }
    value
}
