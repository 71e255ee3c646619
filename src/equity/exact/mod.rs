//! Exact equity: three ways to count every deal, and the choice of the cheapest.

mod boards;
mod class;
mod cost;
mod deals;
mod heads_up;
mod setting;
mod sweep;
mod term;
mod terms;
mod walk;

use super::Report;
use super::spot::{Seat, Spot};
use crate::cards::{Card, CardSet};
use crate::games::scoring::{HoleCards, MainScoring, Parts, Scoring};
use crate::games::variant::{ForGame, Variant};
use crate::work::Control;
use std::vec::Vec;
use terms::Terms;

/// A way to count, and its estimated time on one thread.
pub struct Plan {
    engine: Engine,
    pub seconds: f64,
}

enum Engine {
    /// Any game, with no ranges.
    Walk,
    /// Games whose hands split into ranks and flushes.
    Terms(Terms),
    /// Two wide ranges after the flop.
    Sweep,
}

impl Plan {
    pub fn new(spot: &Spot) -> Self {
        let mut plans = Vec::new();
        if spot.seats.iter().all(|seat| seat.range.is_empty()) {
            plans.push(Self { engine: Engine::Walk, seconds: cost::walk(spot) });
        }
        if sweep::suits(spot) {
            plans.push(Self { engine: Engine::Sweep, seconds: cost::sweep(spot) });
        }
        if let Some(terms) = spot.game.dispatch(GetRules).and_then(|rules| Terms::new(spot, rules))
        {
            plans.push(Self { seconds: cost::terms(spot, &terms), engine: Engine::Terms(terms) });
        }
        let cheapest = plans.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds));
        cheapest.expect("the games that have ranges all split into terms")
    }

    /// Returns nothing if it is cancelled.
    pub fn run(&self, spot: &Spot, control: &Control<'_>) -> Option<Report> {
        // Jobs of some milliseconds: long enough to be worth a thread, short enough to share well.
        let jobs = ((self.seconds / 0.003) as u64).clamp(1, 1 << 16);
        let sums = match &self.engine {
            Engine::Walk => walk::run(spot, jobs, control),
            Engine::Terms(terms) => terms.run(spot, jobs, control),
            Engine::Sweep => sweep::run(spot, jobs, control),
        };
        sums.map(|sums| sums.report(spot))
    }
}

/// What counting by terms needs to know of a game.
#[derive(Clone, Copy)]
pub struct Rules {
    parts: Parts,
    category: fn(u16) -> usize,
}

struct GetRules;

impl ForGame for GetRules {
    type Output = Option<Rules>;

    fn run<G: Variant>(self) -> Option<Rules> {
        let parts =
            G::MainScoring::BY_PARTS.filter(|_| G::DEALING.has_board && !G::LowScoring::EXISTS);
        parts.map(|parts| Rules { parts, category: G::MainScoring::category })
    }
}

/// Calls `visit` with every hand that a player may hold, and its weight.
fn each_hand(seat: &Seat, unseen: CardSet, visit: &mut impl FnMut(HoleCards, f64)) {
    fn fill(
        held: HoleCards,
        missing: usize,
        cards: &[Card],
        visit: &mut impl FnMut(HoleCards, f64),
    ) {
        if missing == 0 {
            return visit(held, 1.0);
        }
        (0..cards.len()).for_each(|place| {
            fill(held.with(&[cards[place]]), missing - 1, &cards[..place], visit)
        });
    }
    if seat.range.is_empty() {
        fill(seat.known, seat.unknown, &unseen.iter().collect::<Vec<_>>(), visit);
    }
    seat.range.iter().for_each(|(cards, weight)| visit(HoleCards::default().with(cards), *weight));
}
