//! Splits a range into tokens, and follows its weights and brackets.

use super::combo_index;
use super::error::Cause;
use super::percentiles::Percentiles;
use super::token::{self, Named};
use super::weights::{COMBOS, check_weight};
use super::{Range, RangeError, StartingHand};
use crate::cards::CardSet;
use core::str::FromStr;
use std::format;
use std::string::String;
use std::vec::Vec;

const LONGEST: usize = 1_000_000;

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        Self::parse(text, CardSet::ALL)
    }
}

impl Range {
    /// Reads a range whose percentages are of this deck's combos.
    pub(crate) fn parse(text: &str, deck: CardSet) -> Result<Self, RangeError> {
        if text.len() > LONGEST {
            return Err(RangeError::new(Cause::TooLong, "", None));
        }
        let blame = |cause: Cause, at: usize, token: &str| {
            let line = text[..at].rsplit('\n').next().unwrap_or_default();
            RangeError::new(
                cause,
                token,
                Some((1 + text[..at].matches('\n').count(), 1 + line.chars().count())),
            )
        };
        let mut reader = Reader::new(deck);
        let mut rest = text.trim_start_matches(is_separator);
        while !rest.is_empty() {
            let (at, (token, after)) = (text.len() - rest.len(), rest.split_at(token_length(rest)));
            reader.read(token, at).map_err(|cause| blame(cause, at, token))?;
            reader.note(split_in_two(token, after));
            rest = after.trim_start_matches(is_separator);
        }
        match reader.open.last() {
            Some(group) => Err(blame(Cause::Unclosed, group.at, group.token)),
            None => reader.finish(),
        }
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;\"'‘’“”\u{200b}\u{feff}".contains(character)
}

/// The length of the first token: a bracket, a `[…]` tag, a `50%(`, or hands with their weight.
fn token_length(text: &str) -> usize {
    let mut after_colon = false;
    for (at, character) in text.char_indices() {
        match character {
            '{' | '}' | ')' if at == 0 => return 1,
            '(' | ']' => return at + 1,
            '[' | '{' | '}' | ')' if at > 0 => return at,
            // Some solvers write "AhKh: 0.5".
            ' ' if after_colon => continue,
            _ if is_separator(character) => return at,
            _ => {}
        }
        after_colon = character == ':';
    }
    text.len()
}

/// A note if this token and the next are valid apart, but were likely meant as one.
fn split_in_two(token: &str, after: &str) -> Option<String> {
    let rest = after.get(1..)?;
    let next = &rest[..token_length(rest)];
    match (after.as_bytes()[0], next.as_bytes()) {
        (b',', [b'2'..=b'9', b'2'..=b'9']) if token.ends_with(":0") => Some(format!(
            ":0,{next} is read as a weight of 0, then the hand {next}; for one weight, write :0.{next}"
        )),
        (b' ', [a, b]) if a == b && token.ends_with('-') => Some(format!(
            "{token} {next} is read as {token} and {next}; for the span, write {token}{next}"
        )),
        _ => None,
    }
}

/// A plain decimal number that is not negative.
pub fn number(text: &str) -> Option<f64> {
    text.parse()
        .ok()
        .filter(|_| text.starts_with(|first: char| first.is_ascii_digit() || first == '.'))
}

fn weight(text: &str, is_percent: bool) -> Result<f64, Cause> {
    let (text, is_percent) = text.strip_suffix('%').map_or((text, is_percent), |text| (text, true));
    let value = number(text).ok_or(Cause::Weight)?;
    if value == 0.0
        && text
            .split(['e', 'E'])
            .next()
            .is_some_and(|digits| digits.contains(|digit| ('1'..='9').contains(&digit)))
    {
        return Err(Cause::TinyWeight);
    }
    // Moving the point in the text makes 33.3% the same number as 0.333, which dividing would not.
    check_weight(if is_percent {
        number(&format!("{text}e-2")).unwrap_or(value / 100.0)
    } else {
        value
    })
}

/// An open `{`, `[50]` or `50%(`.
struct Group<'a> {
    token: &'a str,
    at: usize,
    weight: Option<f64>,
}

/// Weights are kept with the place in the text that set them, from 1, so that the last one counts.
struct Reader<'a> {
    hands: Vec<(usize, f64)>,
    combos: Vec<(usize, f64)>,
    open: Vec<Group<'a>>,
    /// The weight of the open group that has one.
    shared: Option<f64>,
    notes: Vec<String>,
    percentiles: Percentiles,
}

impl<'a> Reader<'a> {
    fn new(deck: CardSet) -> Self {
        Self {
            hands: std::vec![(0, 0.0); 169],
            combos: std::vec![(0, 0.0); COMBOS],
            open: Vec::new(),
            shared: None,
            notes: Vec::new(),
            percentiles: Percentiles::new(deck),
        }
    }

    fn read(&mut self, token: &'a str, at: usize) -> Result<(), Cause> {
        let tag = token.strip_prefix('[').and_then(|tag| tag.strip_suffix(']'));
        match (token, tag, token.strip_suffix("%(")) {
            ("{", ..) => self.open(Group { token, at, weight: None }),
            ("}", ..) => self.close(|group| group.token == "{"),
            (")", ..) => self.close(|group| group.token.ends_with('(')),
            (_, Some(tag), _) if tag.starts_with('/') => {
                let closed = weight(&tag[1..], true)?;
                self.close(|group| group.token.starts_with('[') && group.weight == Some(closed))
            }
            (_, Some(percent), _) | (.., Some(percent)) => {
                self.open(Group { token, at, weight: Some(weight(percent, true)?) })
            }
            _ => self.name(token, at),
        }
    }

    fn open(&mut self, group: Group<'a>) -> Result<(), Cause> {
        if self.shared.and(group.weight).is_some() {
            return Err(Cause::TwoWeights);
        }
        self.shared = self.shared.or(group.weight);
        self.open.push(group);
        Ok(())
    }

    fn close(&mut self, matches: impl Fn(&Group<'_>) -> bool) -> Result<(), Cause> {
        let group = self.open.pop().filter(matches).ok_or(Cause::Unopened)?;
        self.shared = self.shared.filter(|_| group.weight.is_none());
        Ok(())
    }

    fn name(&mut self, token: &str, at: usize) -> Result<(), Cause> {
        let (hands, own) = token.split_at(token.find([':', '@']).unwrap_or(token.len()));
        let (named, note) = token::read(hands, &self.percentiles).map_err(|cause| match cause {
            Cause::Unknown if token.starts_with(['+', '-', ':', '@']) => Cause::LooseSign,
            Cause::Unknown if number(token).is_some() => Cause::LooseNumber,
            cause => cause,
        })?;
        let weight = match (own.split_at_checked(1), self.shared) {
            (None, shared) => shared.unwrap_or(1.0),
            (Some((sign, text)), None) => weight(text.trim_start(), sign == "@")?,
            (Some(_), Some(_)) => return Err(Cause::TwoWeights),
        };
        match named {
            Named::Combo(cards) => self.combos[combo_index(cards)] = (at + 1, weight),
            Named::Hands(hands) => {
                hands.iter().for_each(|hand| self.hands[hand.cell()] = (at + 1, weight))
            }
        }
        self.note(note);
        Ok(())
    }

    fn note(&mut self, note: Option<String>) {
        self.notes.extend(note.filter(|note| !self.notes.contains(note)));
    }

    fn finish(self) -> Result<Range, RangeError> {
        let mut weights = std::vec![0.0; COMBOS];
        for (hand, whole) in StartingHand::all().zip(self.hands) {
            for index in hand.combos().map(combo_index) {
                let own = self.combos[index];
                weights[index] = if own.0 > whole.0 { own.1 } else { whole.1 };
            }
        }
        Range::new(weights, self.notes)
    }
}
