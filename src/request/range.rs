//! A range: its combos, their weights, and its shortest form.

use super::{Cards, Error, ErrorKind};
use crate::cards::{Card, CardSet};
use crate::range::Range;
use serde::{Deserialize, Serialize};
use std::format;
use std::string::String;
use std::vec::Vec;

/// A range to be read and counted.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RangeRequest {
    /// Its text.
    pub range: String,
    /// The combos that hold one of these are left out.
    pub dead: Cards,
}

/// What a range holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "RangeReport")]
pub struct RangeResult {
    /// It serializes as its shortest form.
    pub range: Range,
    /// How many combos it has.
    pub combos: usize,
    /// The sum of their weights.
    pub weight: f64,
    /// That weight, as a fraction of all the combos that hold no dead card.
    pub fraction: f64,
    /// Each combo.
    pub hands: Vec<WeightedCombo>,
    /// What the user should be told about how it was read.
    pub notes: Vec<String>,
}

/// One combo of a range.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WeightedCombo {
    /// Such as "AsKs".
    pub cards: String,
    /// Above 0, and up to 1.
    pub weight: f64,
}

impl RangeRequest {
    /// Reads the range, and counts it.
    pub fn run(&self) -> Result<RangeResult, Error> {
        let dead = self.dead.read_dead()?;
        let written: Range = self.range.parse()?;
        let range = range_without(&written, dead)?;
        let combo = |(cards, weight)| WeightedCombo { cards: combo_name(cards), weight };
        let hands: Vec<_> = range.iter().map(combo).collect();
        let weight: f64 = hands.iter().map(|hand| hand.weight).sum();
        let live = (!dead).len();
        Ok(RangeResult {
            range,
            combos: hands.len(),
            weight,
            fraction: weight / (live * (live - 1) / 2) as f64,
            hands,
            notes: written.notes().into(),
        })
    }
}

/// The range less the combos that hold a dead card, if any are left.
pub fn range_without(range: &Range, dead: CardSet) -> Result<Range, Error> {
    range.without(dead).ok_or_else(|| {
        Error::new(ErrorKind::NoDeal, "the range is wholly blocked: every combo holds a dead card")
    })
}

/// Two cards as one word, as ranges write them.
pub fn combo_name([high, low]: [Card; 2]) -> String {
    format!("{high}{low}")
}
