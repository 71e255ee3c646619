//! Arguments that several commands share.

use crate::failure::Failure;
use crate::output::note;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use primehand::games::{Game, Place, Rules};
use primehand::request::{self, Cards};
use primehand::wild::CardOrJoker;
use std::ffi::OsStr;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game
    #[arg(long, default_value = "holdem", value_parser = Names(Game::ALL, Game::name))]
    pub game: Option<String>,

    /// A house rule that changes the ranking
    #[arg(long, default_value = "standard", value_parser = Names(Rules::ALL, Rules::name))]
    pub rules: Option<String>,
}

impl GameArgs {
    pub fn get(&self) -> Result<Game, Failure> {
        Ok(request::game(self.game.as_deref(), self.rules.as_deref())?)
    }
}

#[derive(clap::Args)]
pub struct WildArgs {
    /// The wild cards, with commas: ranks (2), cards (Jh), and "joker" or "bug". A joker is Jk
    #[arg(long, value_name = "LIST")]
    pub wild: Option<String>,
}

/// Takes each spelling that the library does, and shows the usual ones in help and completions.
#[derive(Clone)]
struct Names<T: 'static>(&'static [T], fn(T) -> &'static str);

impl<T: Copy> Names<T> {
    fn usual(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|&item| self.1(item))
    }
}

impl<T: Copy + FromStr + Send + Sync> TypedValueParser for Names<T> {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        match value.to_str().filter(|name| name.parse::<T>().is_ok()) {
            Some(name) => Ok(name.into()),
            None => PossibleValuesParser::new(self.usual()).parse_ref(command, argument, value),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.usual().map(PossibleValue::new)))
    }
}

/// A whole number as people type it.
pub fn number<T: TryFrom<u64>>(text: &str) -> Result<T, String> {
    let number = request::whole_number(text).map_err(|error| String::from(error.cause))?;
    number.try_into().map_err(|_| format!("{number} is too large"))
}

pub fn number_in<T>(allowed: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: TryFrom<u64> + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    move |text: &str| {
        let number = number(text).ok().filter(|number| allowed.contains(number));
        number.ok_or_else(|| {
            format!("expected a whole number from {} to {}", allowed.start(), allowed.end())
        })
    }
}

/// The cards given with `--board`, if any.
pub fn board(text: Option<&str>, game: Game) -> Result<Cards, Failure> {
    board_with(text, game, false)
}

/// The same, with or without jokers.
pub fn board_with(text: Option<&str>, game: Game, jokers: bool) -> Result<Cards, Failure> {
    let cards = Cards::from(text).read_with(Place::Board, jokers)?;
    check_quoting(&cards, game).map(|()| Cards::List(cards))
}

/// A board of one card is most likely the first of several that were not put in quotes.
pub fn check_quoting(board: &[impl Into<CardOrJoker>], game: Game) -> Result<(), Failure> {
    if board.len() == 1 && game.board_size() > 0 {
        return Err(Failure::input(
            "a board has 3, 4 or 5 cards, not 1: put them in quotes, or run them together",
        ));
    }
    Ok(())
}

/// Each player's cards. `-` stands for none.
pub fn hands(texts: &[String]) -> Vec<Cards> {
    texts.iter().map(|text| Some(text.as_str()).filter(|&text| text != "-").into()).collect()
}

/// Notes a card that stands alone beside another, as happens when quotes are forgotten. In stud one
/// card is a hand, so nothing else would tell.
pub fn note_lone_cards(players: &[String], dead: Option<&str>) {
    let is_lone = |text: &str| Cards::named(text, &[]).is_ok();
    let lone: Vec<&String> = players.iter().filter(|text| is_lone(text)).collect();
    if let Some(card) = lone.last().filter(|_| lone.len() > 1 || dead.is_some_and(is_lone)) {
        note(format_args!(
            "{card} is read as a player; put cards that belong together in quotes, or run them together"
        ));
    }
}
