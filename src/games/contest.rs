//! The hands shown on one board, as the rule for pots compares them.

use super::{Evaluation, Played};
use crate::pots::PlayerSet;
use crate::pots::rule::{Strengths, Winners};
use std::vec::Vec;

pub struct Contest {
    high: Vec<[u16; 1]>,
    low: Vec<[u16; 1]>,
}

impl Contest {
    pub fn new<'a>(hands: impl Iterator<Item = Option<&'a Evaluation>> + Clone) -> Self {
        // Incomplete hands have no strength, so each hand gets its place in the order of scores.
        let places = |score: fn(&Evaluation) -> Option<u32>| {
            let scores = || hands.clone().map(|hand| hand.and_then(score));
            let place = |own| scores().filter(|other| other.is_some() && *other <= own).count();
            scores().map(|own| [place(own) as u16]).collect()
        };
        Self {
            high: places(|hand| Some(hand.hand.score())),
            low: places(|hand| hand.low.as_ref().map(Played::score)),
        }
    }

    pub fn strengths(&self) -> Strengths<'_, 1> {
        Strengths { high: &self.high, low: &self.low }
    }

    /// Those who would get part of a pot that all contest.
    pub fn leaders(&self) -> Vec<usize> {
        let Winners { high: [high], low: [low] } =
            self.strengths().winners(&[PlayerSet::first(self.high.len()).0]);
        PlayerSet(high | low).iter().collect()
    }
}
