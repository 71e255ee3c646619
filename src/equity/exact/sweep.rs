//! Two ranges after the flop, one board at a time, without pairing up their combos.
//!
//! On each board the opponent's weight is summed by strength: in all, and for each card. What a
//! combo beats is then the total below it, less the totals of its own two cards.

use super::each_hand;
use crate::cards::{Card, CardSet, PerCard};
use crate::equity::ledger::POT;
use crate::equity::report::Sums;
use crate::equity::spot::{Seat, Spot};
use crate::eval::Hand;
use crate::eval::subsets::subsets;
use crate::games::scoring::{HoleCards, MainScoring, Scoring};
use crate::games::variant::{ForGame, Variant};
use crate::range::{COMBOS, combo_index};
use crate::work::Control;
use core::hint::select_unpredictable;
use std::boxed::Box;
use std::vec::Vec;

/// Weights become whole numbers, so that subtracting totals loses nothing. The largest is this.
const SCALE: f64 = (1u64 << 51) as f64;

/// A weight this far below a range's largest would be rounded by a part in 10¹⁰.
const WIDEST_SPREAD: f64 = 1e5;

/// Above every strength.
const STRENGTHS: usize = 1 << 13;

/// The strength of a combo that holds a card of the board.
const BLOCKED: u16 = 0;

pub fn suits(spot: &Spot) -> bool {
    spot.to_come <= 2
        && spot.seats.len() == 2
        && spot.game.constants().dealing.hole == (2..=2)
        && spot.seats.iter().all(survives_rounding)
}

/// Rounding matters only where tiny weights are all that is left. That cannot happen if there are
/// none, or if there are more heavy combos with no card in common than two hole cards, a turn and a
/// river can block.
fn survives_rounding(seat: &Seat) -> bool {
    let largest = largest_weight(seat);
    let heavy = seat.range.iter().filter(|combo| combo.1 * 100.0 >= largest);
    let apart = heavy.map(|combo| CardSet::from_iter(combo.0));
    let apart =
        apart.fold(
            CardSet::EMPTY,
            |used, cards| if used.is_disjoint(cards) { used | cards } else { used },
        );
    apart.len() / 2 > 4 || seat.range.iter().all(|combo| combo.1 * WIDEST_SPREAD >= largest)
}

fn largest_weight(seat: &Seat) -> f64 {
    seat.range.iter().map(|combo| combo.1).reduce(f64::max).unwrap_or(1.0)
}

/// The combos that are in either range, so that each is evaluated once a board.
#[derive(Default)]
struct Combos {
    hands: Vec<Hand>,
    cards: Vec<[Card; 2]>,
    /// Each player's weights as whole numbers, for when that player is the opponent.
    whole: [Vec<i64>; 2],
    /// Each player's exact weights, times what 1 stands for in the opponent's whole numbers.
    weights: [Vec<f64>; 2],
}

impl Combos {
    fn new(spot: &Spot) -> Self {
        let units = [0, 1].map(|player| largest_weight(&spot.seats[player]) / SCALE);
        let mut all = std::vec![None; COMBOS];
        for (player, seat) in spot.seats.iter().enumerate() {
            each_hand(seat, spot.unseen, &mut |held, weight| {
                let (_, weights) = all[combo_index(held.cards())].get_or_insert((held, [0.0; 2]));
                weights[player] = weight;
            });
        }
        let mut combos = Self::default();
        for (held, weights) in all.into_iter().flatten() {
            combos.hands.push(held.hand);
            combos.cards.push(held.cards());
            for (player, weight) in weights.into_iter().enumerate() {
                combos.whole[player].push((weight / units[player]).round() as i64);
                combos.weights[player].push(weight * units[1 - player]);
            }
        }
        combos
    }
}

pub fn run(spot: &Spot, jobs: u64, control: &Control<'_>) -> Option<Sums> {
    let combos = Combos::new(spot);
    let deck: Vec<Card> = spot.unseen.iter().collect();
    let boards: Vec<Hand> = match spot.to_come {
        0 => std::vec![spot.board],
        1 => deck.iter().map(|&card| spot.board + card).collect(),
        _ => subsets(&deck).map(|[turn, river]| spot.board + turn + river).collect(),
    };
    let parts: Vec<&[Hand]> = boards.chunks(boards.len().div_ceil(jobs as usize)).collect();
    let job =
        |job: u64| spot.game.dispatch(Sweep { spot, combos: &combos, boards: parts[job as usize] });
    let mut total = Sums::new(spot);
    control.run_all(parts.len() as u64, job, |sums| total.add(&sums)).then_some(total)
}

struct Sweep<'a> {
    spot: &'a Spot,
    combos: &'a Combos,
    boards: &'a [Hand],
}

impl ForGame for Sweep<'_> {
    type Output = Sums;

    fn run<G: Variant>(self) -> Sums {
        let Self { spot, combos, .. } = self;
        let mut sums = Sums::new(spot);
        let (mut strengths, mut totals) = (std::vec![0; combos.hands.len()], Totals::new());
        // The first player's wins, ties and losses.
        let mut results = [0.0; 3];
        for &board in self.boards {
            let prepared = G::MainScoring::board(board);
            for (strength, &hand) in strengths.iter_mut().zip(&combos.hands) {
                let rank = G::MainScoring::strength(HoleCards::summed(hand), prepared);
                *strength =
                    select_unpredictable(hand.cards().is_disjoint(board.cards()), rank, BLOCKED);
            }
            totals.find_levels(&strengths);
            results = add(results, totals.first_player(combos));

            let wants_detail = spot.details.categories || spot.details.combos;
            for (player, own) in sums.players.iter_mut().enumerate().filter(|_| wants_detail) {
                totals.results(combos, player, |place, [wins, ties, losses]| {
                    own.categories[G::MainScoring::category(strengths[place])] +=
                        wins + ties + losses;
                    if let Some([deals, shares]) =
                        own.combos.get_mut(combo_index(combos.cards[place]))
                    {
                        *deals += wins + ties + losses;
                        *shares += (wins + ties / 2.0) * POT as f64;
                    }
                });
            }
        }
        let [wins, ties, losses] = results;
        sums.deals = wins + ties + losses;
        for (player, wins) in sums.players.iter_mut().zip([wins, losses]) {
            (player.wins, player.ties, player.shares) =
                (wins, ties, (wins + ties / 2.0) * POT as f64);
        }
        sums
    }
}

#[inline(always)]
fn add(sum: [f64; 3], more: [f64; 3]) -> [f64; 3] {
    [sum[0] + more[0], sum[1] + more[1], sum[2] + more[2]]
}

/// Some of a range's weight: in all, and in the combos that hold each card.
#[derive(Clone, Copy)]
struct Row {
    all: i64,
    holding: PerCard<i64>,
}

impl Row {
    const EMPTY: Self = Self { all: 0, holding: PerCard([0; 52]) };

    /// The weight that holds neither card, less that of the combo of both, which goes twice.
    #[inline(always)]
    fn without(&self, [a, b]: [Card; 2]) -> i64 {
        self.all - self.holding.get(a) - self.holding.get(b)
    }
}

/// One range's weight on one board, up to each strength that occurs there.
struct Totals {
    /// The strengths that occur are numbered from 1, and blocked combos are at level 0.
    by_strength: Box<[u16; STRENGTHS]>,
    by_combo: Vec<u16>,
    /// Row `n` has the weight below level `n`, with none for level 0.
    rows: Vec<Row>,
}

impl Totals {
    fn new() -> Self {
        Self { by_strength: Box::new([0; STRENGTHS]), by_combo: Vec::new(), rows: Vec::new() }
    }

    fn find_levels(&mut self, strengths: &[u16]) {
        let place = |strength: u16| usize::from(strength) % STRENGTHS;
        // Neighbours often share a word, so they take turns among four, not to wait for each other.
        let mut occurs = [[0u64; 4]; STRENGTHS / 64];
        for four in strengths.chunks(4) {
            for (turn, &strength) in four.iter().enumerate() {
                occurs[place(strength) / 64][turn] |= 1 << (strength % 64);
            }
        }
        occurs[0] = occurs[0].map(|bits| bits & !(1 << BLOCKED));
        let mut level = 0;
        for (word, &[a, b, c, d]) in occurs.iter().enumerate() {
            let mut bits = a | b | c | d;
            while bits != 0 {
                level += 1;
                self.by_strength[64 * word + bits.trailing_zeros() as usize] = level;
                bits &= bits - 1;
            }
        }
        self.rows.resize(usize::from(level) + 2, Row::EMPTY);
        self.by_combo.clear();
        self.by_combo.extend(strengths.iter().map(|&strength| self.by_strength[place(strength)]));
    }

    fn add_up(&mut self, cards: &[[Card; 2]], weights: &[i64]) {
        let rows = &mut self.rows[1..];
        rows.fill(Row::EMPTY);
        for ((&level, &[a, b]), &weight) in self.by_combo.iter().zip(cards).zip(weights) {
            let row = &mut rows[usize::from(level)];
            row.all += weight;
            *row.holding.get_mut(a) += weight;
            *row.holding.get_mut(b) += weight;
        }
        rows[0] = Row::EMPTY;
        rows.iter_mut().reduce(|below, row| {
            row.all += below.all;
            row.holding.0.iter_mut().zip(&below.holding.0).for_each(|(sum, below)| *sum += below);
            row
        });
    }

    /// Visits each combo that the board leaves: its place, and the weight of the deals that this
    /// player wins, ties and loses with it.
    #[inline(always)]
    fn results(&mut self, combos: &Combos, player: usize, mut visit: impl FnMut(usize, [f64; 3])) {
        let (own, other) = (&combos.weights[player], &combos.whole[1 - player]);
        self.add_up(&combos.cards, other);
        let top = &self.rows[self.rows.len() - 1];
        let each = self.by_combo.iter().zip(&combos.cards).zip(own).zip(other);
        for (place, (((&level, &cards), &weight), &same)) in each.enumerate() {
            if level == 0 {
                continue;
            }
            let rows = &self.rows[usize::from(level)..][..2];
            let (below, up_to) = (rows[0].without(cards), rows[1].without(cards));
            let (ties, losses) = (up_to - below + same, top.without(cards) - up_to);
            visit(place, [weight * below as f64, weight * ties as f64, weight * losses as f64]);
        }
    }

    /// Out of line, so that its sums stay in registers.
    #[inline(never)]
    fn first_player(&mut self, combos: &Combos) -> [f64; 3] {
        let mut sum = [0.0; 3];
        self.results(combos, 0, |_, result| sum = add(sum, result));
        sum
    }
}
