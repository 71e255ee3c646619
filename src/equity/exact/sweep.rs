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
use std::vec::Vec;

/// Weights become whole numbers, so that subtracting totals loses nothing. The largest is this.
const SCALE: f64 = (1u64 << 51) as f64;

/// A weight this far below a range's largest would be rounded by a part in 10¹⁰.
const WIDEST_SPREAD: f64 = 1e5;

/// Above every strength.
const STRENGTHS: usize = 1 << 13;

/// A row of totals has one for each card, and this one for all.
const ALL: usize = 52;

pub fn suits(spot: &Spot) -> bool {
    let is_even = |seat: &Seat| {
        let largest = largest_weight(seat);
        seat.range.iter().all(|combo| combo.1 * WIDEST_SPREAD >= largest)
    };
    spot.to_come <= 2
        && spot.seats.len() == 2
        && spot.game.facts().dealing.hole == (2..=2)
        && spot.seats.iter().all(is_even)
}

fn largest_weight(seat: &Seat) -> f64 {
    seat.range.iter().map(|combo| combo.1).reduce(f64::max).unwrap_or(1.0)
}

struct Entry {
    held: Held,
    cards: [Card; 2],
    weight: f64,
    /// This player's and the opponent's weight for these cards, as whole numbers.
    scaled: i64,
    opposed: i64,
}

pub fn run(spot: &Spot, jobs: u64, control: &Control<'_>) -> Option<Sums> {
    let units = [0, 1].map(|player| largest_weight(&spot.seats[player]) / SCALE);
    let mut scaled = [std::vec![0; COMBOS], std::vec![0; COMBOS]];
    let mut ranges = [0, 1].map(|player| {
        let mut range = Vec::new();
        each_hand(&spot.seats[player], spot.unseen, &mut |held, weight| {
            let (cards, whole) = (held.cards(), (weight / units[player]).round() as i64);
            scaled[player][combo_index(cards)] = whole;
            range.push(Entry { held, cards, weight, scaled: whole, opposed: 0 });
        });
        range
    });
    for (range, other) in ranges.iter_mut().zip(scaled.iter().rev()) {
        range.iter_mut().for_each(|entry| entry.opposed = other[combo_index(entry.cards)]);
    }

    let deck: Vec<Card> = spot.unseen.iter().collect();
    let boards: Vec<Hand> = match spot.to_come {
        0 => std::vec![spot.board],
        1 => deck.iter().map(|&card| spot.board + card).collect(),
        _ => subsets(&deck).map(|[turn, river]| spot.board + turn + river).collect(),
    };
    let parts: Vec<&[Hand]> = boards.chunks(boards.len().div_ceil(jobs as usize)).collect();
    let job = |job: u64| {
        spot.game.dispatch(Sweep { spot, ranges: &ranges, units, boards: parts[job as usize] })
    };
    let mut total = Sums::new(spot);
    control.run_all(parts.len() as u64, job, |sums| total.add(&sums)).then_some(total)
}

struct Sweep<'a> {
    spot: &'a Spot,
    ranges: &'a [Vec<Entry>; 2],
    /// What a whole number's 1 stands for, in each range.
    units: [f64; 2],
    boards: &'a [Hand],
}

impl ForGame for Sweep<'_> {
    type Output = Sums;

    fn run<G: Description>(self) -> Sums {
        let mut sums = Sums::new(self.spot);
        let details = self.spot.details;
        let (mut strengths, mut totals) = ([Vec::new(), Vec::new()], Totals::default());
        // The first player's wins, ties and losses.
        let mut results = [0.0; 3];
        for &board in self.boards {
            let prepared = G::Main::board(board);
            for (strengths, range) in strengths.iter_mut().zip(self.ranges) {
                // A combo that the board blocks gets strength 0, and is passed over.
                let is_live = |cards: CardSet| cards.is_disjoint(board.cards());
                let strength = |entry: &Entry| {
                    if is_live(entry.held.hand.cards()) {
                        G::Main::strength(entry.held, prepared)
                    } else {
                        0
                    }
                };
                strengths.clear();
                strengths.extend(range.iter().map(strength));
            }
            for player in 0..if details.categories || details.combos { 2 } else { 1 } {
                totals.fill(&strengths, &self.ranges[1 - player], 1 - player);
                let (own, unit, mut on_board) =
                    (&mut sums.players[player], self.units[1 - player], [0.0; 3]);
                for (entry, &strength) in
                    self.ranges[player].iter().zip(&strengths[player]).filter(|pair| *pair.1 > 0)
                {
                    let [wins, ties, losses] =
                        totals.against(entry, strength).map(|whole| entry.weight * whole as f64);
                    on_board = [on_board[0] + wins, on_board[1] + ties, on_board[2] + losses];
                    if details.categories || details.combos {
                        own.categories[G::Main::category(strength)] +=
                            unit * (wins + ties + losses);
                        if let Some([deals, shares]) = own.combos.get_mut(combo_index(entry.cards))
                        {
                            *deals += unit * (wins + ties + losses);
                            *shares += unit * (wins + ties / 2.0) * POT as f64;
                        }
                    }
                }
                if player == 0 {
                    results =
                        core::array::from_fn(|result| results[result] + unit * on_board[result]);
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

/// One range's weight on one board, up to each strength that occurs there.
#[derive(Default)]
struct Totals {
    /// Each strength's row. Row 0 is empty.
    levels: Vec<u16>,
    rows: Vec<[i64; ALL + 1]>,
}

impl Totals {
    #[inline]
    fn fill(&mut self, strengths: &[Vec<u16>; 2], range: &[Entry], player: usize) {
        let mut occurs = [0u8; STRENGTHS];
        strengths.iter().for_each(|list| {
            list.iter().for_each(|&strength| occurs[usize::from(strength) % STRENGTHS] = 1)
        });
        self.levels.resize(STRENGTHS, 0);
        let mut level = 0;
        for (word, bytes) in occurs.as_chunks().0.iter().enumerate() {
            let mut bits = u128::from_le_bytes(*bytes);
            while bits != 0 {
                level += 1;
                self.levels[16 * word + bits.trailing_zeros() as usize / 8] = level;
                bits &= bits - 1;
            }
        }
        self.rows.clear();
        self.rows.resize(usize::from(level) + 1, [0; ALL + 1]);
        for (entry, &strength) in range.iter().zip(&strengths[player]) {
            let row = &mut self.rows[usize::from(self.levels[usize::from(strength)])];
            let weight = if strength > 0 { entry.scaled } else { 0 };
            entry.cards.iter().for_each(|card| row[usize::from(card.index())] += weight);
            row[ALL] += weight;
        }
        for level in 1..self.rows.len() {
            let (below, rest) = self.rows.split_at_mut(level);
            rest[0].iter_mut().zip(&below[level - 1]).for_each(|(total, below)| *total += below);
        }
    }

    /// The weight that a combo beats, ties with and loses to, among those that it does not block.
    #[inline(always)]
    fn against(&self, entry: &Entry, strength: u16) -> [i64; 3] {
        let [a, b] = entry.cards.map(|card| usize::from(card.index()));
        let unblocked =
            |level: usize| self.rows[level][ALL] - self.rows[level][a] - self.rows[level][b];
        let level = usize::from(self.levels[usize::from(strength)]);
        let (below, up_to, all) =
            (unblocked(level - 1), unblocked(level), unblocked(self.rows.len() - 1));
        // The very same combo was taken away once for each of its cards.
        [below, up_to - below + entry.opposed, all - up_to]
    }
}
