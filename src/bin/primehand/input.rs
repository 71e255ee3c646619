//! Arguments that several commands share, and the files that they read.

use crate::failure::Failure;
use crate::output::tell;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use primehand::games::{Game, Rules};
use primehand::{Card, CardSet, parse_cards};
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game
    #[arg(long, default_value = "holdem", ignore_case = true,
        value_parser = PossibleValuesParser::new(Game::ALL.iter().map(|game| game.name())).try_map(|name| name.parse::<Game>()))]
    game: Game,

    /// A house rule that changes the ranking
    #[arg(long, default_value = "standard", ignore_case = true,
        value_parser = PossibleValuesParser::new(Rules::ALL.iter().map(|rules| rules.name())).try_map(|name| name.parse::<Rules>()))]
    rules: Rules,
}

impl GameArgs {
    pub fn get(&self) -> Result<Game, Failure> {
        self.game.with_rules(self.rules).map_err(Failure::input)
    }
}

/// The cards in an argument, which `place` names in an error.
pub fn cards(place: impl Display, text: &str) -> Result<Vec<Card>, Failure> {
    parse_cards(text)
        .collect::<Result<_, _>>()
        .map_err(|error| Failure::Input(format!("{place}, {error}")))
}

pub fn board(text: Option<&str>) -> Result<Vec<Card>, Failure> {
    match cards("--board", text.unwrap_or_default())? {
        cards if cards.len() == 1 => Err(Failure::input(
            "a board has 3, 4 or 5 cards, not 1: put them in quotes, or run them together",
        )),
        cards => Ok(cards),
    }
}

pub fn dead(text: Option<&str>) -> Result<CardSet, Failure> {
    text.unwrap_or_default().parse().map_err(|error| Failure::Input(format!("--dead, {error}")))
}

/// Each player's cards. `-` stands for none.
pub fn hands(texts: &[String]) -> Result<Vec<Vec<Card>>, Failure> {
    let hand = |(text, player): (&String, usize)| {
        cards(format_args!("player {player}"), if text == "-" { "" } else { text })
    };
    texts.iter().zip(1..).map(hand).collect()
}

/// Notes a card that stands alone beside another, as happens when quotes are forgotten. In stud one
/// card is a hand, so nothing else would tell.
pub fn note_lone_cards(players: &[String], dead: Option<&str>) {
    let is_lone = |text: &str| text.parse::<Card>().is_ok();
    let lone: Vec<&String> = players.iter().filter(|text| is_lone(text)).collect();
    if let Some(card) = lone.last().filter(|_| lone.len() > 1 || dead.is_some_and(is_lone)) {
        tell(format_args!(
            "note: {card} is read as a player; put cards that belong together in quotes, or run them together"
        ));
    }
}

/// The seed that was given, or a new one. It is kept short enough for any JSON reader to hold.
pub fn seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| RandomState::new().hash_one(0) >> 16)
}

/// A range's text: the argument itself, or standard input for `-`.
pub fn range_text(argument: &str) -> Result<String, Failure> {
    /// Enough for the parser to see that a range is too long.
    const MOST_BYTES: u64 = 2_000_000;
    if argument != "-" {
        return Ok(argument.into());
    }
    let (mut source, mut bytes) = (Source::open(None)?, Vec::new());
    let read = source.reader.by_ref().take(MOST_BYTES).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(&source.name, &error))?;
    let utf16 = |units: &[u8], unit: fn([u8; 2]) -> u16| {
        let pair = |pair: &[u8]| pair.try_into().map_or(0xfffd, unit);
        String::from_utf16_lossy(&units.chunks(2).map(pair).collect::<Vec<_>>())
    };
    Ok(match &bytes[..] {
        _ if bytes.len() as u64 == MOST_BYTES => String::from_utf8_lossy(&bytes).into(),
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into(),
    })
}

/// A file, or standard input.
pub struct Source {
    pub name: String,
    pub reader: Box<dyn Read>,
}

impl Source {
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                tell("note: reading from the terminal; end with Ctrl-D");
            }
            return Ok(Self {
                name: "standard input".into(),
                reader: Box::new(io::stdin().lock()),
            });
        };
        let name = path.display().to_string();
        let file = std::fs::File::open(path).map_err(|error| unreadable(&name, &error))?;
        Ok(Self { name, reader: Box::new(file) })
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::Fault(format!("cannot read {name}: {error}"))
}

/// Notes the lines that are skipped as titles: the first few each, and the rest in one count.
pub struct TitleNotes<'a> {
    name: &'a str,
    count: u64,
    last: u64,
}

impl<'a> TitleNotes<'a> {
    const EACH: u64 = 20;

    pub fn new(name: &'a str) -> Self {
        Self { name, count: 0, last: 0 }
    }

    pub fn note(&mut self, line: u64) {
        (self.count, self.last) = (self.count + 1, line);
        if self.count <= Self::EACH {
            tell(format_args!("note: {}, line {line}: skipped as a title or header", self.name));
        }
    }
}

impl Drop for TitleNotes<'_> {
    fn drop(&mut self) {
        if let more @ 1.. = self.count.saturating_sub(Self::EACH) {
            tell(format_args!(
                "note: {}: skipped {more} more such lines, up to line {}",
                self.name, self.last
            ));
        }
    }
}
