//! The answer to a query.

use super::counts::{DealCounts, POT, PlayerCounts, Subtotal};
use super::lows::Lows;
use super::prizes::Prizes;
use super::scenario::Scenario;
use crate::cards::{Card, Rank, combo_index};
use crate::range::StartingHand;
use crate::rank::words::Low;
use std::string::{String, ToString};
use std::vec::Vec;

/// The answer to a [`Query`](super::Query).
///
/// ```
/// let report = primehand::equity::Query::new(["AcAs", "KhKd"]).run()?;
/// assert_eq!((report.trials, report.deals), (None, 1_712_304.0));
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Report {
    /// In the order of the query.
    pub players: Vec<PlayerEquity>,
    /// How many random deals were played; `None` for an exact answer.
    pub trials: Option<u64>,
    /// How many deals were counted. In an exact answer each counts by its weight.
    pub deals: f64,
    /// Whether sampling was cancelled short of its goal.
    pub interrupted: bool,
    /// What the user should be told about how the ranges were read.
    pub notes: Vec<String>,
    /// If asked for: each card that can come next (in a sample, each that came), from the highest.
    pub next_cards: Vec<NextCard>,
}

/// One player's results, as fractions of 1 but for the payout. A folded player's fractions are 0.
///
/// ```
/// let player = &primehand::equity::Query::new(["AdAh", "AcAs"]).run()?.players[0];
/// assert_eq!((player.win * 1_712_304.0).round(), 37_210.0);
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlayerEquity {
    /// The expected share of the pot.
    pub equity: f64,
    /// How often the player takes the whole pot.
    pub win: f64,
    /// How often the player takes a part of it.
    pub tie: f64,
    /// The standard error of a sampled `equity`.
    pub std_error: Option<f64>,
    /// If asked for: how often the player ends with each category (in a split game, for high).
    pub categories: Vec<(&'static str, f64)>,
    /// If asked for: each combo that was dealt, in the order of [`StartingHand::all`].
    pub combos: Vec<ComboEquity>,
    /// In a split game: the part of `equity` that is won with the high hand, which takes the whole
    /// pot when nobody has a low.
    pub high: Option<f64>,
    /// In a split game: the rest of `equity`, won with the low.
    pub low: Option<f64>,
    /// With the categories, in a game with lows: how often the player ends with a "seven low" and
    /// so on, from the best.
    pub lows: Vec<(String, f64)>,
    /// With bets: the mean of the chips received, returned ones included.
    pub expected_payout: Option<f64>,
    /// The standard error of a sampled `expected_payout`.
    pub payout_std_error: Option<f64>,
}

/// How one combo of a range fares.
///
/// ```
/// let report = primehand::equity::Query::new(["AKs", "QsQh"]).combos(true).run()?;
/// assert!(report.players[0].combos.iter().all(|combo| combo.frequency == 0.25));
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ComboEquity {
    /// The two cards, the higher first.
    pub cards: [Card; 2],
    /// How often the player holds them, given the other players' ranges.
    pub frequency: f64,
    /// The expected share of the pot when holding them.
    pub equity: f64,
}

/// How the players stand after one next card. The equities, weighted by their cards' chances,
/// average to the equities now.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct NextCard {
    /// The card.
    #[cfg_attr(test, ts(type = "string"))]
    pub card: Card,
    /// How often it comes, given what the players may hold.
    pub chance: f64,
    /// Each player's equity once it has come.
    pub equities: Vec<f64>,
}

impl Report {
    /// The report of an exact count.
    pub(super) fn new(scenario: &Scenario, counts: &DealCounts) -> Self {
        let (deals, nothing) = (counts.deals, PlayerCounts::default());
        let is_split = scenario.game.is_split();
        let all_lows = scenario.lows().map(Lows::all).unwrap_or_default();
        let seat = |(seat, player): (usize, Option<usize>)| {
            let own = player.map_or(&nothing, |player| &counts.players[player]);
            let part = |shares| is_split.then(|| equity(Subtotal { deals, shares }));
            let made = |low: Rank| own.lows.get(low as usize).map_or(0.0, |&made| made);
            let payout = |prizes: &Prizes| prizes.expected_payout(seat, own, deals);
            PlayerEquity {
                equity: equity(Subtotal { deals, shares: own.shares }),
                win: fraction(own.wins, deals),
                tie: fraction(own.ties, deals),
                std_error: None,
                categories: categories(scenario, own, deals),
                combos: combos(own, deals),
                high: part(own.shares - own.low_shares),
                low: part(own.low_shares),
                lows: all_lows
                    .iter()
                    .map(|&low| (Low(low as u8).to_string(), fraction(made(low), deals)))
                    .collect(),
                expected_payout: scenario.prizes.as_ref().map(payout),
                payout_std_error: None,
            }
        };
        Self {
            players: scenario.each_seat().enumerate().map(seat).collect(),
            trials: None,
            deals: counts.deals,
            interrupted: false,
            notes: scenario.notes.clone(),
            next_cards: next_cards(scenario, counts),
        }
    }

    /// With the standard errors that the counts have as a sample.
    pub(super) fn with_errors(mut self, scenario: &Scenario, counts: &DealCounts) -> Self {
        let errors: Vec<f64> = counts.std_errors().collect();
        for (own, player) in self.players.iter_mut().zip(scenario.each_seat()) {
            let of_payout = |prizes| player.map_or(0.0, |at| counts.payout_std_error(prizes, at));
            own.std_error = Some(player.map_or(0.0, |player| errors[player]));
            own.payout_std_error = scenario.prizes.as_ref().map(of_payout);
        }
        self
    }
}

fn categories(scenario: &Scenario, own: &PlayerCounts, deals: f64) -> Vec<(&'static str, f64)> {
    if !scenario.details.categories {
        return Vec::new();
    }
    let names = scenario.game.constants().categories;
    names.iter().zip(own.categories).map(|(&name, made)| (name, fraction(made, deals))).collect()
}

fn combos(own: &PlayerCounts, deals: f64) -> Vec<ComboEquity> {
    if own.combos.is_empty() {
        return Vec::new();
    }
    let combo = |cards: [Card; 2]| {
        let held = own.combos[combo_index(cards)];
        let frequency = fraction(held.deals, deals);
        (held.deals > 0.0).then(|| ComboEquity { cards, frequency, equity: equity(held) })
    };
    StartingHand::all().flat_map(StartingHand::combos).filter_map(combo).collect()
}

fn next_cards(scenario: &Scenario, counts: &DealCounts) -> Vec<NextCard> {
    if !scenario.details.next_cards {
        return Vec::new();
    }
    let next_card = |card: Card| {
        let after = |player: usize| counts.players[player].next_cards[usize::from(card.index())];
        let deals = after(0).deals;
        (deals > 0.0).then(|| NextCard {
            card,
            chance: fraction(deals, counts.deals * scenario.to_come as f64),
            equities: scenario
                .each_seat()
                .map(|player| player.map(after).map_or(0.0, equity))
                .collect(),
        })
    };
    Card::ALL.into_iter().rev().filter_map(next_card).collect()
}

pub(super) fn equity(Subtotal { deals, shares }: Subtotal) -> f64 {
    fraction(shares, deals * f64::from(POT))
}

/// Sums with negative terms can round to a hair outside 0 to 1, or to −0.
fn fraction(part: f64, whole: f64) -> f64 {
    (part / whole).clamp(0.0, 1.0) + 0.0
}
