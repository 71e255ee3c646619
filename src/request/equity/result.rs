//! The answer to an equity question.

use crate::cards::Card;
use crate::equity::{ComboEquity, PlayerEquity, Report};
use crate::request::{Named, combo_name};
use serde::Serialize;
use std::string::String;
use std::vec::Vec;

/// Every player's equity, and how it was found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "EquityReport")]
pub struct EquityResult {
    /// "exact" or "monte-carlo".
    pub method: &'static str,
    /// How many deals were counted. In an exact answer each counts by its weight.
    pub deals: f64,
    /// How many random deals were played, if any.
    pub trials: Option<u64>,
    /// What repeats those deals.
    pub seed: Option<u64>,
    /// Whether the work was stopped short of its goal.
    pub interrupted: bool,
    /// In the order given.
    pub players: Vec<PlayerEquityResult>,
    /// What the user should be told about how the ranges were read.
    pub notes: Vec<String>,
}

/// One player's results, as fractions of 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "PlayerEquity")]
pub struct PlayerEquityResult {
    /// The expected share of the pot.
    pub equity: f64,
    /// How often the player takes the whole pot.
    pub win: f64,
    /// How often the player takes a part of it.
    pub tie: f64,
    /// The standard error of a sampled `equity`.
    pub std_error: Option<f64>,
    /// If asked for: how often the player ends with each category.
    pub categories: Named<&'static str, f64>,
    /// If asked for: each combo that was dealt.
    pub combos: Named<String, ComboResult>,
}

/// How one combo of a range fares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "ComboEquity")]
pub struct ComboResult {
    /// The two cards.
    #[serde(skip)]
    pub cards: [Card; 2],
    /// How often the player holds them, given the other players' ranges.
    pub frequency: f64,
    /// The expected share of the pot when holding them.
    pub equity: f64,
}

impl EquityResult {
    pub(super) fn new(report: Report, seed: u64) -> Self {
        Self {
            method: if report.trials.is_some() { "monte-carlo" } else { "exact" },
            deals: report.deals,
            trials: report.trials,
            seed: report.trials.map(|_| seed),
            interrupted: report.interrupted,
            players: report.players.into_iter().map(PlayerEquityResult::new).collect(),
            notes: report.notes,
        }
    }
}

impl PlayerEquityResult {
    fn new(player: PlayerEquity) -> Self {
        let combo = |ComboEquity { cards, frequency, equity, .. }| {
            (combo_name(cards), ComboResult { cards, frequency, equity })
        };
        Self {
            equity: player.equity,
            win: player.win,
            tie: player.tie,
            std_error: player.std_error,
            categories: Named(player.categories),
            combos: player.combos.into_iter().map(combo).collect(),
        }
    }
}
