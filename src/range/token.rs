//! What one token of a range names, its weight aside.

use super::StartingHand;
use super::error::Cause;
use super::percentiles::Percentiles;
use crate::cards::{Card, Rank, parse_hand};
use std::format;
use std::string::String;
use std::vec::Vec;

const ACE: usize = 12;

pub enum Named {
    Combo([Card; 2]),
    Hands(Vec<StartingHand>),
}

/// Two ranks, and `Some(true)` for suited only or `Some(false)` for offsuit only.
#[derive(Clone, Copy)]
struct Pattern {
    high: usize,
    low: usize,
    suited: Option<bool>,
}

/// Reads a token, and perhaps has a note on it.
pub fn read(token: &str, percentiles: &Percentiles) -> Result<(Named, Option<String>), Cause> {
    let token = token.to_ascii_lowercase().replace(['–', '—'], "-");
    if token.ends_with('%') {
        return Ok((Named::Hands(percentiles.read(&token)?), None));
    }
    // The card reader would pass over these.
    if token.contains(['[', ']', '(', '|']) {
        return Err(Cause::Unknown);
    }
    match parse_hand(&token) {
        Ok(cards) => return Ok((Named::Combo(cards), None)),
        Err(error) => error.repeated_card().map_or(Ok(()), |card| Err(Cause::Repeated(card)))?,
    }
    let token =
        if token == "random" || token == "any" { "xx".into() } else { token.replace("10", "t") };
    if token.contains('x') {
        return Ok((Named::Hands(wildcard(&token)?), None));
    }

    let mut note = None;
    let (from, to) = if let Some(from) = token.strip_suffix('+') {
        let from = Pattern::read(from)?;
        if from.high == from.low + 1 && from.high != ACE {
            let top = Pattern { high: ACE, low: ACE - 1, ..from };
            note = Some(format!(
                "{from}+ is read as just {from}; for the connectors from there up, write {top}-{from}"
            ));
        }
        (
            from,
            if from.is_pair() {
                Pattern::pair(ACE)
            } else {
                Pattern { low: from.high - 1, ..from }
            },
        )
    } else if let Some(from) = token.strip_suffix('-') {
        let from = Some(Pattern::read(from)?).filter(|from| from.is_pair());
        (from.ok_or(Cause::OpenSpan)?, Pattern::pair(0))
    } else {
        let (from, to) = token.split_once('-').unwrap_or((&token, &token));
        (Pattern::read(from)?, Pattern::read(to)?)
    };
    Ok((Named::Hands(span(from, to)?), note))
}

impl Pattern {
    fn read(text: &str) -> Result<Self, Cause> {
        let ([a, b], suited) = split_suffix(text)?;
        let (a, b) = (rank(a)?, rank(b)?);
        let pattern = Self { high: a.max(b), low: a.min(b), suited };
        if pattern.is_pair() && suited.is_some() { Err(Cause::SuitedPair) } else { Ok(pattern) }
    }

    fn pair(rank: usize) -> Self {
        Self { high: rank, low: rank, suited: None }
    }

    fn is_pair(self) -> bool {
        self.high == self.low
    }

    fn hands(self) -> impl Iterator<Item = StartingHand> {
        let allowed =
            move |&suited: &bool| self.suited.unwrap_or(suited && !self.is_pair()) == suited;
        [true, false].into_iter().filter(allowed).map(move |suited| StartingHand {
            high: self.high,
            low: self.low,
            suited,
        })
    }
}

impl core::fmt::Display for Pattern {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let suffix = self.suited.map_or("", |suited| if suited { "s" } else { "o" });
        write!(f, "{}{}{suffix}", Rank::ALL[self.high], Rank::ALL[self.low])
    }
}

fn split_suffix(text: &str) -> Result<([u8; 2], Option<bool>), Cause> {
    match *text.as_bytes() {
        [a, b] => Ok(([a, b], None)),
        [a, b, suffix @ (b's' | b'o')] => Ok(([a, b], Some(suffix == b's'))),
        _ => Err(Cause::Unknown),
    }
}

fn rank(letter: u8) -> Result<usize, Cause> {
    Rank::from_char(letter.into()).map(|rank| rank as usize).ok_or(Cause::Unknown)
}

/// Either the kicker moves, or both cards do.
fn span(from: Pattern, to: Pattern) -> Result<Vec<StartingHand>, Cause> {
    let gap = from.high - from.low;
    let both_move = gap == to.high - to.low;
    if from.suited != to.suited
        || from.is_pair() != to.is_pair()
        || !both_move && from.high != to.high
    {
        return Err(Cause::Span);
    }
    let step =
        |low: usize| Pattern { high: if both_move { low + gap } else { from.high }, low, ..from };
    Ok((from.low.min(to.low)..=from.low.max(to.low)).map(step).flat_map(Pattern::hands).collect())
}

/// `AXs` is an ace with any other rank, `KX+` is `KX,AX`, and `XX` is every hand.
fn wildcard(text: &str) -> Result<Vec<StartingHand>, Cause> {
    let (from, rises) = text.strip_suffix('+').map_or((text, false), |from| (from, true));
    let (named, suited) = match split_suffix(from)? {
        ([b'x', b'x'], suited) if !rises => (None, suited),
        ([b'x', letter] | [letter, b'x'], suited) => (Some(rank(letter)?), suited),
        _ => return Err(Cause::Unknown),
    };
    let matches = |hand: &StartingHand| {
        let is_pair = hand.high == hand.low;
        let has = |rank: usize| hand.low == rank || hand.high == rank || rises && hand.high > rank;
        suited.is_none_or(|suited| !is_pair && hand.suited == suited)
            && named.is_none_or(|rank| !is_pair && has(rank))
    };
    Ok(StartingHand::all().filter(matches).collect())
}
