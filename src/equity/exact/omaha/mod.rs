//! Omaha, one whole board after another.
//!
//! On a whole board a hand is as strong as its best two cards, for high and for low. So the pairs
//! are ranked once, and millions of hands then cost a few look-ups each. Two methods use that:
//! `each_hand` for any players, and `shared_cards` for two wide ranges.

mod each_hand;
mod lead;
mod pairs;
mod shared_cards;
mod subsets;

pub use each_hand::EachHand;
pub use shared_cards::SharedCards;

use super::engine::{Engine, Part};
use crate::cards::{Card, CardSet};
use crate::equity::counts::{DealCounts, Subtotal};
use crate::equity::player_cards::{PlayerCards, choose};
use crate::equity::scenario::Scenario;
use crate::games::RangeKind;
use crate::range::omaha::diagram::Diagram;
use crate::range::omaha::mask::{self, Mask};
use crate::work::ShouldStop;
use crate::work::pauses::{Pace, Paused, finish_unless};
use pairs::Pairs;
use std::boxed::Box;
use std::sync::{Arc, Mutex};
use std::vec::Vec;

const SET_UP: f64 = 1e5;
const EACH_BOARD: f64 = 500.0;

/// A way to count the deals of one whole board.
pub trait OnBoard: Send + Sync + Sized {
    fn new(scenario: &Scenario, players: &[LiveRange]) -> Option<Self>;

    /// The time for one board.
    fn nanoseconds(&self) -> f64;

    /// Into how many parts one board's work can be cut.
    fn most_parts(&self) -> u64;

    /// A lock to hold while counting, if only one thread may count at a time.
    fn turn(&self) -> Option<&Mutex<()>> {
        None
    }

    fn count(
        &self,
        table: &Table<'_>,
        part: Part,
        pace: &mut Pace,
    ) -> impl Future<Output = DealCounts> + Send + Sync;
}

/// The hands that a player may hold. Known cards, and unknown ones, are a range too.
pub struct LiveRange {
    range: Arc<Diagram>,
    /// The cards that they may use.
    live: Mask,
}

/// The players, at one whole board.
pub struct Table<'a> {
    scenario: &'a Scenario,
    players: &'a [LiveRange],
    /// The cards that some hand uses, and that are not on the board.
    cards: Mask,
    pairs: &'a Pairs,
}

pub struct ByBoards<M> {
    method: M,
    players: Vec<LiveRange>,
    cards: Mask,
    boards: u64,
}

/// The time at the very least.
pub fn least(scenario: &Scenario) -> f64 {
    SET_UP + EACH_BOARD * boards(scenario) as f64
}

fn boards(scenario: &Scenario) -> u64 {
    choose(scenario.unseen.len(), scenario.to_come)
}

/// The cards that some hand uses.
fn cards_used(players: &[LiveRange]) -> Mask {
    players.iter().fold(0, |cards, own| cards | own.range.cards_used() & own.live)
}

impl<M: OnBoard> ByBoards<M> {
    pub fn new(scenario: &Scenario) -> Option<Self> {
        let is_open = scenario.players.iter().any(|player| player.needs() > 2);
        if !is_open || scenario.game.range_kind() != Some(RangeKind::Omaha) {
            return None;
        }
        let unseen = mask::of_cards(scenario.unseen);
        let hands = |player: &PlayerCards| {
            let (known, size) = (mask::of_cards(player.known().hand.cards()), player.known().len);
            let range = match player.omaha_range() {
                Some(range) => Arc::clone(range),
                None => Arc::new(Diagram::holding(known, size + player.needs())),
            };
            LiveRange { range, live: unseen | known }
        };
        let players: Vec<LiveRange> = scenario.players.iter().map(hands).collect();
        let method = M::new(scenario, &players)?;
        Some(Self { method, cards: cards_used(&players), players, boards: boards(scenario) })
    }

    /// The time to deal a board and rank its pairs.
    fn each_board(&self) -> f64 {
        EACH_BOARD + 5.0 * choose(self.cards.count_ones() as usize, 2) as f64
    }

    async fn count_boards(&self, scenario: &Scenario, part: Part) -> DealCounts {
        let (boards, part) = match part.of / self.boards {
            0 => (part.range(self.boards), Part::WHOLE),
            each => (
                part.number / each..part.number / each + 1,
                Part { number: part.number % each, of: each },
            ),
        };
        let unseen: Vec<Card> = scenario.unseen.iter().collect();
        let (mut counts, mut pairs) = (DealCounts::new(scenario), Pairs::new(scenario.game));
        let (mut pace, each_board) = (Pace::default(), self.each_board());
        for number in boards {
            let dealt = nth_choice(&unseen, scenario.to_come, number);
            let cards = self.cards & !mask::of_cards(dealt);
            pairs.rank(cards, dealt.iter().fold(scenario.board, |board, card| board + card));
            let table = Table { scenario, players: &self.players, cards, pairs: &pairs };
            let found = self.method.count(&table, part, &mut pace).await;
            counts.add(&found, 1.0);
            if scenario.details.next_cards {
                credit_cards(&mut counts, dealt, found.subtotals());
            }
            pace.after(each_board).await;
        }
        counts
    }
}

impl<M: OnBoard> Engine for ByBoards<M> {
    fn nanoseconds(&self, _: &Scenario) -> f64 {
        SET_UP + self.boards as f64 * (self.each_board() + self.method.nanoseconds())
    }

    /// Some boards each, or the same number for each board.
    fn parts(&self, wanted: u64) -> u64 {
        match wanted / self.boards {
            0 => wanted,
            each => self.boards * each.min(self.method.most_parts()),
        }
    }

    fn count(&self, scenario: &Scenario, part: Part, should_stop: ShouldStop<'_>) -> DealCounts {
        let _turn = self.method.turn().map(Mutex::lock);
        finish_unless(self.count_with_pauses(scenario, part), should_stop)
            .unwrap_or_else(|| DealCounts::new(scenario))
    }

    fn count_with_pauses<'a>(
        &'a self,
        scenario: &'a Scenario,
        part: Part,
    ) -> Paused<'a, DealCounts> {
        Box::pin(self.count_boards(scenario, part))
    }
}

fn credit_cards(counts: &mut DealCounts, cards: CardSet, found: impl Iterator<Item = Subtotal>) {
    for (own, subtotal) in counts.players.iter_mut().zip(found) {
        cards.iter().for_each(|card| own.next_cards[usize::from(card.index())].add(subtotal));
    }
}

/// The choices of `size` cards are numbered with those that end earlier first.
fn nth_choice(cards: &[Card], size: usize, mut number: u64) -> CardSet {
    let mut place = cards.len();
    let next = |size: usize| {
        while choose(place, size) > number {
            place -= 1;
        }
        number -= choose(place, size);
        cards[place]
    };
    (1..=size).rev().map(next).collect()
}
