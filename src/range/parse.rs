//! Reads a range's tokens in order, following its weights and brackets.

use super::combo_index;
use super::error::Cause;
use super::file::check_length;
use super::percentiles::Percentiles;
use super::split::{Token, split};
use super::token::{self, Named};
use super::weights::{COMBOS, check_weight};
use super::{Range, RangeError, StartingHand, size_label};
use crate::cards::CardSet;
use core::str::FromStr;
use std::format;
use std::string::String;
use std::vec::Vec;

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        Self::parse(text, CardSet::ALL)
    }
}

impl Range {
    /// Reads a range whose percentages are of this deck's combos.
    pub(crate) fn parse(text: &str, deck: CardSet) -> Result<Self, RangeError> {
        check_length(text)?;
        let tokens = split(text)?;
        let percentiles = Percentiles::new(deck);
        let read = |tokens: &[Token<'_>]| {
            let mut reader = Reader::new(&percentiles);
            for &token in tokens {
                reader.read(token).map_err(|cause| token.blame(cause))?;
                reader.note(token.split_in_two());
            }
            reader.finish()
        };
        size_label::read(&tokens, deck, read)
    }
}

/// A plain decimal number that is not negative.
pub fn number(text: &str) -> Option<f64> {
    text.parse()
        .ok()
        .filter(|_| text.starts_with(|first: char| first.is_ascii_digit() || first == '.'))
}

pub(super) fn weight(text: &str, is_percent: bool) -> Result<f64, Cause> {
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

/// An open `{`, `[50]`, `50%(` or `0.5(`.
struct Group<'a> {
    token: Token<'a>,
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
    percentiles: &'a Percentiles,
    has_named: bool,
}

impl<'a> Reader<'a> {
    fn new(percentiles: &'a Percentiles) -> Self {
        Self {
            hands: std::vec![(0, 0.0); 169],
            combos: std::vec![(0, 0.0); COMBOS],
            open: Vec::new(),
            shared: None,
            notes: Vec::new(),
            percentiles,
            has_named: false,
        }
    }

    fn read(&mut self, token: Token<'a>) -> Result<(), Cause> {
        let tag = token.text.strip_prefix('[').and_then(|tag| tag.strip_suffix(']'));
        let factor = token
            .text
            .strip_suffix('(')
            .filter(|text| text.ends_with('%') || number(text).is_some());
        match (token.text, tag, factor) {
            ("{", ..) => self.open(Group { token, weight: None }),
            ("}", ..) => self.close(|group| group.token.text == "{"),
            (")", ..) => self.close(|group| group.token.text.ends_with('(')),
            (_, Some(tag), _) if tag.starts_with('/') => {
                let closed = Some(weight(&tag[1..], true)?);
                self.close(|group| group.token.text.starts_with('[') && group.weight == closed)
            }
            (_, Some(text), _) | (.., Some(text)) => {
                self.open(Group { token, weight: Some(weight(text, tag.is_some())?) })
            }
            _ => self.name(token.text, token.at),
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
        let (token, is_left_out) =
            token.strip_prefix('!').map_or((token, false), |rest| (rest, true));
        if is_left_out && (token.is_empty() || !self.has_named) {
            return Err(Cause::NothingBefore);
        }
        self.has_named = true;
        let (hands, own) = token.split_at(token.find([':', '@']).unwrap_or(token.len()));
        let (named, note) = token::read(hands, self.percentiles).map_err(|cause| match cause {
            Cause::Unknown if token.starts_with(['+', '-', ':', '@']) => Cause::LooseSign,
            Cause::Unknown if number(token).is_some() => Cause::LooseNumber,
            cause => cause,
        })?;
        let weight = match (own.split_at_checked(1), self.shared) {
            (None, _) if is_left_out => 0.0,
            (Some(_), _) if is_left_out => return Err(Cause::WeightLeftOut),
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
        if let Some(group) = self.open.last() {
            return Err(group.token.blame(Cause::Unclosed));
        }
        let mut weights = [0.0; COMBOS];
        for (hand, whole) in StartingHand::all().zip(self.hands) {
            for index in hand.combos().map(combo_index) {
                let own = self.combos[index];
                weights[index] = if own.0 > whole.0 { own.1 } else { whole.1 };
            }
        }
        Range::new(weights, self.notes)
    }
}
