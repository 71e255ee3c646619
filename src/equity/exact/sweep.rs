//! Two ranges after the flop, one board at a time, without pairing up their combos.
//!
//! On each board the opponent's weight is summed by strength: in all, and for each card. What a
//! combo beats is then the total below it, less the totals of its own two cards.

use super::each_hand;
use crate::cards::{Card, CardSet};
use crate::equity::ledger::POT;
use crate::equity::report::Sums;
use crate::equity::spot::{Seat, Spot};
use crate::eval::Hand;
use crate::eval::subsets::subsets;
use crate::games::contests::{Contest, Held, Main};
use crate::games::description::{Description, ForGame};
use crate::range::{COMBOS, combo_index};
use crate::work::Control;
use core::hint::select_unpredictable;
use std::vec::Vec;

/// Weights become whole numbers, so that subtracting totals loses nothing. The largest is this.
const SCALE: f64 = (1u64 << 51) as f64;

/// A weight this far below a range's largest would be rounded by a part in 10¹⁰.
const WIDEST_SPREAD: f64 = 1e5;

/// Above every strength.
const STRENGTHS: usize = 1 << 13;

/// The strength of a combo that holds a card of the board.
const BLOCKED: u16 = 0;

/// A row of totals has one for each card, and this one for all.
const ALL: usize = 52;

pub fn suits(spot: &Spot) -> bool {
    spot.to_come <= 2
        && spot.seats.len() == 2
        && spot.game.facts().dealing.hole == (2..=2)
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

    fn run<G: Description>(self) -> Sums {
        let Self { spot, combos, .. } = self;
        let mut sums = Sums::new(spot);
        let (mut strengths, mut totals) = (std::vec![0; combos.hands.len()], Totals::default());
        // The first player's wins, ties and losses.
        let mut results = [0.0; 3];
        for &board in self.boards {
            let prepared = G::Main::board(board);
            for (strength, &hand) in strengths.iter_mut().zip(&combos.hands) {
                let rank = G::Main::strength(Held::summed(hand), prepared);
                *strength =
                    select_unpredictable(hand.cards().is_disjoint(board.cards()), rank, BLOCKED);
            }
            totals.find_levels(&strengths);
            results = add(results, totals.first_player(combos));

            let wants_detail = spot.details.categories || spot.details.combos;
            for (player, own) in sums.players.iter_mut().enumerate().filter(|_| wants_detail) {
                let each = totals.results(combos, player).zip(&strengths).zip(&combos.cards);
                for (([wins, ties, losses], &strength), &cards) in
                    each.filter(|((_, strength), _)| **strength != BLOCKED)
                {
                    own.categories[G::Main::category(strength)] += wins + ties + losses;
                    if let Some([deals, shares]) = own.combos.get_mut(combo_index(cards)) {
                        *deals += wins + ties + losses;
                        *shares += (wins + ties / 2.0) * POT as f64;
                    }
                }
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

/// One range's weight on one board, up to each strength that occurs there.
#[derive(Default)]
struct Totals {
    /// The strengths that occur are numbered from 1: by strength, and then by combo.
    by_strength: Vec<u16>,
    levels: Vec<u16>,
    /// A row for each level. Blocked combos are put in row 0, which is then emptied.
    rows: Vec<[i64; ALL + 1]>,
}

impl Totals {
    fn find_levels(&mut self, strengths: &[u16]) {
        let mut occurs = [0u64; STRENGTHS / 64];
        strengths.iter().for_each(|&strength| {
            occurs[usize::from(strength) % STRENGTHS / 64] |= 1 << (strength % 64)
        });
        occurs[0] &= !(1 << BLOCKED);
        self.by_strength.resize(STRENGTHS, 0);
        let mut level = 0;
        for (word, mut bits) in occurs.into_iter().enumerate() {
            while bits != 0 {
                level += 1;
                self.by_strength[64 * word + bits.trailing_zeros() as usize] = level;
                bits &= bits - 1;
            }
        }
        self.rows.resize(usize::from(level) + 1, [0; ALL + 1]);
        self.levels.clear();
        self.levels
            .extend(strengths.iter().map(|&strength| self.by_strength[usize::from(strength)]));
    }

    /// Out of line, so that its sums stay in registers.
    #[inline(never)]
    fn first_player(&mut self, combos: &Combos) -> [f64; 3] {
        self.results(combos, 0).fold([0.0; 3], add)
    }

    /// For each combo, the weight of the deals that this player wins, ties and loses with it.
    #[inline(always)]
    fn results(&mut self, combos: &Combos, player: usize) -> impl Iterator<Item = [f64; 3]> {
        let (own, other) = (&combos.weights[player], &combos.whole[1 - player]);
        let each =
            self.levels.iter().zip(&combos.cards).zip(other).map(|((&level, cards), &other)| {
                (usize::from(level), cards.map(|card| usize::from(card.index())), other)
            });
        let rows = &mut self.rows[..];
        rows.fill([0; ALL + 1]);
        for (level, [a, b], weight) in each.clone() {
            let row = &mut rows[level];
            row[a] += weight;
            row[b] += weight;
            row[ALL] += weight;
        }
        rows[0] = [0; ALL + 1];
        for level in 1..rows.len() {
            let (below, rest) = rows.split_at_mut(level);
            rest[0].iter_mut().zip(&below[level - 1]).for_each(|(total, below)| *total += below);
        }

        let (rows, top) = (&*rows, &rows[rows.len() - 1]);
        each.zip(own).map(move |((level, [a, b], same), &weight)| {
            let unblocked = |row: &[i64; ALL + 1]| row[ALL] - row[a] - row[b];
            let (below, up_to) =
                (unblocked(&rows[level.saturating_sub(1)]), unblocked(&rows[level]));
            let weight = f64::from_bits(select_unpredictable(level > 0, weight.to_bits(), 0));
            // The very same combo was taken away once for each of its cards.
            [below, up_to - below + same, unblocked(top) - up_to]
                .map(|opposed| weight * opposed as f64)
        })
    }
}
