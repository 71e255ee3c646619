//! The answer to an equity question.

use super::EquityWork;
use crate::cards::Card;
use crate::classes::ClassSet;
use crate::equity::{ComboEquity, NextCard, PlayerEquity, Report};
use crate::request::class::{class_of, draws, made_hands};
use crate::request::{Named, combo_name};
use serde::Serialize;
use std::string::String;
use std::vec::Vec;

/// Every player's equity, and how it was found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "EquityReport")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct EquityResult {
    /// "exact" or "monte-carlo".
    #[cfg_attr(test, ts(type = r#""exact" | "monte-carlo""#))]
    pub method: &'static str,
    /// How many deals were counted. In an exact answer each counts by its weight.
    pub deals: f64,
    /// How many random deals were played, if any.
    pub trials: Option<u64>,
    /// What repeats those deals.
    #[cfg_attr(test, ts(type = "number | bigint | null"))]
    pub seed: Option<u64>,
    /// Whether the work was stopped short of its goal.
    pub interrupted: bool,
    /// In the order given.
    pub players: Vec<PlayerEquityResult>,
    /// What the user should be told about how the ranges were read.
    pub notes: Vec<String>,
    /// If asked for: each card that can come next (in a sample, each that came), from the highest.
    pub next_cards: Vec<NextCard>,
}

/// One player's results, as fractions of 1 but for the payout. A folded player's fractions are 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "PlayerEquity")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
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
    /// With the combos, on a board: each class that some of them have made.
    #[cfg_attr(test, ts(type = "Partial<Record<MadeHand, ClassEquity>>"))]
    pub made: Named<&'static str, ClassEquityResult>,
    /// Likewise, each draw.
    #[cfg_attr(test, ts(type = "Partial<Record<Draw, ClassEquity>>"))]
    pub draws: Named<&'static str, ClassEquityResult>,
    /// In hi-lo: the part of `equity` that is won with the high hand, which takes the whole pot
    /// when nobody has a low.
    pub high: Option<f64>,
    /// In hi-lo: the rest of `equity`, won with the low.
    pub low: Option<f64>,
    /// With the categories, in a game with lows: how often the player ends with a "seven low" and
    /// so on, from the best.
    pub lows: Named<String, f64>,
    /// With bets: the mean of what the player receives, an uncalled bet included.
    pub expected_payout: Option<f64>,
    /// The standard error of a sampled expected payout.
    pub payout_std_error: Option<f64>,
}

/// How the combos of one class or draw fare.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "ClassEquity")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct ClassEquityResult {
    /// How often the player holds one of them, given the other players' ranges.
    pub frequency: f64,
    /// The expected share of the pot when holding one.
    pub equity: f64,
}

/// How one combo of a range fares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "ComboEquity")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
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
    pub(super) fn new(report: Report, work: &EquityWork) -> Self {
        Self {
            method: if report.trials.is_some() { "monte-carlo" } else { "exact" },
            deals: report.deals,
            trials: report.trials,
            seed: report.trials.map(|_| work.seed),
            interrupted: report.interrupted,
            players: report
                .players
                .into_iter()
                .map(|player| PlayerEquityResult::new(player, work))
                .collect(),
            notes: report.notes,
            next_cards: report.next_cards,
        }
    }
}

impl PlayerEquityResult {
    fn new(player: PlayerEquity, work: &EquityWork) -> Self {
        let &EquityWork { game, ref board, unit, .. } = work;
        let classified: Vec<_> = (player.combos.iter())
            .filter_map(|combo| Some((class_of(game, &combo.cards, board)?, combo)))
            .collect();
        let of_class = |(name, wanted): (&'static str, ClassSet)| {
            let combos = classified.iter().filter(|(class, _)| wanted.matches(*class));
            let (held, won) = combos.fold((0.0_f64, 0.0), |(held, won), (_, combo)| {
                (held + combo.frequency, won + combo.frequency * combo.equity)
            });
            (held > 0.0)
                .then(|| (name, ClassEquityResult { frequency: held.min(1.0), equity: won / held }))
        };
        let combo = |ComboEquity { cards, frequency, equity, .. }| {
            (combo_name(cards), ComboResult { cards, frequency, equity })
        };
        Self {
            high: player.high,
            low: player.low,
            lows: player.lows.into_iter().collect(),
            expected_payout: player.expected_payout.map(|count| unit.times_real(count)),
            payout_std_error: player.payout_std_error.map(|count| unit.times_real(count)),
            equity: player.equity,
            win: player.win,
            tie: player.tie,
            std_error: player.std_error,
            categories: player.categories.into_iter().collect(),
            made: made_hands().filter_map(of_class).collect(),
            draws: draws().filter_map(of_class).collect(),
            combos: player.combos.into_iter().map(combo).collect(),
        }
    }
}
