//! The answer to a query, and the sums that it is made from.

use super::ledger::{CATEGORIES, POT};
use super::spot::Spot;
use crate::cards::Card;
use crate::range::{COMBOS, StartingHand, combo_index};
use std::string::String;
use std::vec::Vec;

/// The answer to a [`Query`](super::Query).
///
/// ```
/// let report = primehand::equity::Query::new(["AcAs", "KhKd"]).run()?;
/// assert_eq!((report.trials, report.deals), (None, 1_712_304.0));
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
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
}

/// One player's results, as fractions of 1.
///
/// ```
/// let player = &primehand::equity::Query::new(["AdAh", "AcAs"]).run()?.players[0];
/// assert_eq!((player.win * 1_712_304.0).round(), 37_210.0);
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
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
}

/// How one combo of a range fares.
///
/// ```
/// let report = primehand::equity::Query::new(["AKs", "QsQh"]).combos(true).run()?;
/// assert!(report.players[0].combos.iter().all(|combo| combo.frequency == 0.25));
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ComboEquity {
    /// The two cards, the higher first.
    pub cards: [Card; 2],
    /// How often the player holds them, given the other players' ranges.
    pub frequency: f64,
    /// The expected share of the pot when holding them.
    pub equity: f64,
}

/// Totals over weighted deals.
#[derive(Clone)]
pub(super) struct Sums {
    pub deals: f64,
    pub players: Vec<PlayerSums>,
}

#[derive(Clone, Default)]
pub(super) struct PlayerSums {
    pub wins: f64,
    pub ties: f64,
    /// In parts of a [`POT`].
    pub shares: f64,
    pub categories: [f64; CATEGORIES],
    /// Each combo's deals and shares, if they are wanted.
    pub combos: Vec<[f64; 2]>,
}

impl Sums {
    pub fn new(spot: &Spot) -> Self {
        let combos = std::vec![[0.0; 2]; if spot.details.combos { COMBOS } else { 0 }];
        Self {
            deals: 0.0,
            players: std::vec![PlayerSums { combos, ..PlayerSums::default() }; spot.seats.len()],
        }
    }

    pub fn add(&mut self, other: &Self) {
        let add = |totals: &mut [f64], more: &[f64]| {
            totals.iter_mut().zip(more).for_each(|(total, more)| *total += more)
        };
        self.deals += other.deals;
        for (player, more) in self.players.iter_mut().zip(&other.players) {
            player.wins += more.wins;
            player.ties += more.ties;
            player.shares += more.shares;
            add(&mut player.categories, &more.categories);
            add(player.combos.as_flattened_mut(), more.combos.as_flattened());
        }
    }

    pub fn report(&self, spot: &Spot) -> Report {
        // Sums with negative terms can round to a hair outside the range.
        let fraction = |part: f64, whole: f64| (part / whole).clamp(0.0, 1.0) + 0.0;
        let names = if spot.details.categories { spot.game.constants().categories } else { &[] };
        let player = |sums: &PlayerSums| {
            let combo = |cards: [Card; 2]| {
                let [deals, shares] =
                    *sums.combos.get(combo_index(cards)).filter(|combo| combo[0] > 0.0)?;
                Some(ComboEquity {
                    cards,
                    frequency: fraction(deals, self.deals),
                    equity: fraction(shares, deals * POT as f64),
                })
            };
            let hands = StartingHand::all().filter(|_| spot.details.combos);
            PlayerEquity {
                equity: fraction(sums.shares, self.deals * POT as f64),
                win: fraction(sums.wins, self.deals),
                tie: fraction(sums.ties, self.deals),
                std_error: None,
                categories: names
                    .iter()
                    .zip(sums.categories)
                    .map(|(&name, made)| (name, fraction(made, self.deals)))
                    .collect(),
                combos: hands.flat_map(StartingHand::combos).filter_map(combo).collect(),
            }
        };
        let players = self.players.iter().map(player).collect();
        Report {
            players,
            trials: None,
            deals: self.deals,
            interrupted: false,
            notes: spot.notes.clone(),
        }
    }
}
