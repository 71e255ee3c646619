//! What solvers write by hand: sort the live combos by strength, then walk them with a running
//! total and a total for each card. It checks nothing, and lets its sums round.

use primehand::{Card, CardSet, Combo, HandRank, batch};
use std::ops::{Add, AddAssign, Sub};

pub trait Number: Copy + Default + Add<Output = Self> + Sub<Output = Self> + AddAssign {}
impl Number for f32 {}
impl Number for f64 {}

#[derive(Clone, Default)]
pub struct PlainSweep {
    holes: Vec<[Card; 2]>,
    ranks: Vec<HandRank>,
    /// A strength above two cards of eight bits each.
    keys: Vec<u32>,
    sorted: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    strength: u16,
    index: u16,
    cards: [u8; 2],
}

impl Entry {
    /// The remainder spares the bounds checks.
    fn places(self) -> (usize, [usize; 2]) {
        (self.index.into(), self.cards.map(|card| usize::from(card) % 64))
    }
}

impl PlainSweep {
    pub fn prepare(&mut self, board: &[Card; 5]) {
        let (taken, mut live) = (CardSet::from_iter(board), Card::ALL);
        let left = Card::ALL.into_iter().filter(|&card| !taken.contains(card));
        live.iter_mut().zip(left).for_each(|(place, card)| *place = card);
        self.holes.clear();
        for high in 1..47 {
            self.holes.extend(live[..high].iter().map(|&low| [live[high], low]));
        }
        self.ranks.resize(self.holes.len(), HandRank::MIN);
        batch::eval_on_board(board, &self.holes, &mut self.ranks);

        self.keys.clear();
        self.keys.extend(self.holes.iter().zip(&self.ranks).map(|([high, low], rank)| {
            u32::from(rank.strength()) << 16 | u32::from(high.index()) << 8 | u32::from(low.index())
        }));
        self.keys.sort_unstable_by_key(|key| key >> 16);
        self.sorted.clear();
        self.sorted.extend(self.keys.iter().map(|&key| {
            let (high, low) = ((key >> 8) as u8, key as u8);
            let index = u16::from(high) * (u16::from(high) - 1) / 2 + u16::from(low);
            Entry { strength: (key >> 16) as u16, index, cards: [high, low] }
        }));
    }

    pub fn walk<W: Number>(&self, weights: &[W], results: &mut [[W; Combo::COUNT]; 3]) {
        results.as_flattened_mut().fill(W::default());
        let [win, tie, total] = results;
        let (mut all, mut holding) = (W::default(), [W::default(); 64]);
        for level in self.sorted.chunk_by(|a, b| a.strength == b.strength) {
            for (index, [a, b]) in level.iter().map(|entry| entry.places()) {
                win[index] = all - holding[a] - holding[b];
            }
            for (index, [a, b]) in level.iter().map(|entry| entry.places()) {
                all += weights[index];
                holding[a] += weights[index];
                holding[b] += weights[index];
            }
            for (index, [a, b]) in level.iter().map(|entry| entry.places()) {
                tie[index] = all - holding[a] - holding[b] + weights[index] - win[index];
            }
        }
        for (index, [a, b]) in self.sorted.iter().map(|entry| entry.places()) {
            total[index] = all - holding[a] - holding[b] + weights[index];
        }
    }
}
