//! One walk up a river's levels, with the opponent's weight summed in all and for each card.
//!
//! What a combo beats is the sum below its level, less the sums of its own two cards. A block is
//! four rows of four suits, so each step serves four combos at once.

use super::levels::{Entry, Levels, MOST_FLUSHES};
use super::weights::{Part, Weight};
use crate::cards::Combo;

/// A number for each suit of one rank.
type Suits = [f64; 4];
/// A block's numbers: a row for each suit of its higher rank.
type Block = [Suits; 4];

/// Some of the opponent's weight.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Sums {
    /// The weight that holds each card. It is infinite for a card that no combo may hold, which
    /// makes that card's results negative, and so 0. Sixteen ranks spare the bounds checks.
    holding: [Suits; 16],
    all: f64,
}

#[inline(always)]
fn plus(a: Suits, b: Suits) -> Suits {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
}

#[inline(always)]
fn result<W: Weight>(weight: f64) -> W {
    W::nearest(if weight > 0.0 { weight } else { 0.0 })
}

#[inline(always)]
fn rank(card: u8) -> usize {
    usize::from(card) / 4 % 16
}

/// Where a block's rows start. Those of a pair have 0, 1, 2 and 3 combos.
#[inline(always)]
fn rows(block: Entry) -> [usize; 4] {
    let (first, step) = (block.index(), usize::from(block.high));
    [first, first + step, first + 2 * step + 1, first + 3 * step + 3]
}

#[inline(always)]
fn read(part: &Part, block: Entry) -> Block {
    let mut weights = [[0.0; 4]; 4];
    for (suit, start) in rows(block).into_iter().enumerate() {
        weights[suit].copy_from_slice(&part.0[start..start + 4]);
    }
    if block.high == block.low {
        let [_, b, c, d] = weights;
        return [[0.0; 4], [b[0], 0.0, 0.0, 0.0], [c[0], c[1], 0.0, 0.0], [d[0], d[1], d[2], 0.0]];
    }
    weights
}

impl Sums {
    #[inline(always)]
    fn new(levels: &Levels) -> Self {
        let mut sums = Self { holding: [[0.0; 4]; 16], all: 0.0 };
        (!levels.live).iter().for_each(|card| *sums.card(card.index()) = f64::INFINITY);
        sums
    }

    #[inline(always)]
    fn card(&mut self, card: u8) -> &mut f64 {
        &mut self.holding[rank(card)][usize::from(card) % 4]
    }

    /// The weight that holds neither card, less that of the combo of both, which goes twice.
    #[inline(always)]
    fn without(&mut self, flush: Entry) -> f64 {
        self.all - *self.card(flush.high) - *self.card(flush.low)
    }

    #[inline(always)]
    fn add_flush(&mut self, flush: Entry, weight: f64) {
        self.all += weight;
        *self.card(flush.high) += weight;
        *self.card(flush.low) += weight;
    }

    #[inline(always)]
    fn add_block(&mut self, block: Entry, [a, b, c, d]: Block) {
        let by_low = plus(plus(a, b), plus(c, d));
        let by_high = plus(
            plus([a[0], b[0], c[0], d[0]], [a[1], b[1], c[1], d[1]]),
            plus([a[2], b[2], c[2], d[2]], [a[3], b[3], c[3], d[3]]),
        );
        self.all += (by_low[0] + by_low[2]) + (by_low[1] + by_low[3]);
        self.holding[rank(block.high)] = plus(self.holding[rank(block.high)], by_high);
        self.holding[rank(block.low)] = plus(self.holding[rank(block.low)], by_low);
    }

    /// Writes the weight that each of a block's combos can meet. `own` is what these sums have of
    /// the combos themselves.
    #[inline(always)]
    fn write_block<W: Weight>(&self, block: Entry, own: Block, out: &mut [W; Combo::COUNT]) {
        let (high, low) = (self.holding[rank(block.high)], self.holding[rank(block.low)]);
        let mut results = [[W::default(); 4]; 4];
        for row in 0..4 {
            for suit in 0..4 {
                results[row][suit] = result(self.all - low[suit] - high[row] + own[row][suit]);
            }
        }
        let starts = rows(block);
        if block.high == block.low {
            for row in 1..4 {
                out[starts[row]..][..row].copy_from_slice(&results[row][..row]);
            }
        } else {
            for row in 0..4 {
                out[starts[row]..][..4].copy_from_slice(&results[row]);
            }
        }
    }

    /// Moves in all that `level` has for these entries, which is all that it has.
    #[inline(always)]
    fn absorb(&mut self, level: &mut Self, entries: &[Entry]) {
        self.all += core::mem::take(&mut level.all);
        for entry in entries {
            for rank in [rank(entry.high), rank(entry.low)] {
                let moved = level.holding[rank];
                self.holding[rank] = plus(self.holding[rank], moved);
                for (left, moved) in level.holding[rank].iter_mut().zip(moved) {
                    *left = if moved == f64::INFINITY { moved } else { 0.0 };
                }
            }
        }
    }
}

/// Writes what each combo beats, ties and can meet of one part of the weights.
#[inline(always)]
pub fn walk<W: Weight>(
    levels: &Levels,
    part: &mut Part,
    [win, tie, total]: [&mut [W; Combo::COUNT]; 3],
) {
    // The flushes leave their blocks. A block writes their results too, but they come later.
    let mut flush_weights = [0.0; MOST_FLUSHES];
    let mut taken = 0;
    levels.flushes().for_each(|flush| {
        flush_weights[taken] = core::mem::take(&mut part.0[flush.index()]);
        taken += 1;
    });

    // A short deck has no blocks with the low ranks.
    if levels.live.len() < 52 - 5 {
        win.fill(W::default());
        tie.fill(W::default());
    }

    let mut flush_weights = &flush_weights[..];
    let mut below = Sums::new(levels);
    let mut level = below;
    for (is_flush, entries) in levels.iter() {
        if is_flush {
            let weights;
            (weights, flush_weights) = flush_weights.split_at(entries.len());
            for (&flush, &weight) in entries.iter().zip(weights) {
                win[flush.index()] = result(below.without(flush));
                tie[flush.index()] = W::default();
                part.0[flush.index()] = weight;
            }
            if let ([flush], [weight]) = (entries, weights) {
                below.add_flush(*flush, *weight);
                continue;
            }
            for (&flush, &weight) in entries.iter().zip(weights) {
                level.add_flush(flush, weight);
            }
            for (&flush, &weight) in entries.iter().zip(weights) {
                tie[flush.index()] = result(level.without(flush) + weight);
            }
        } else {
            for &block in entries {
                // Adding −0 changes nothing, so the compiler drops it.
                below.write_block(block, [[-0.0; 4]; 4], win);
                level.add_block(block, read(part, block));
            }
            for &block in entries {
                level.write_block(block, read(part, block), tie);
            }
        }
        below.absorb(&mut level, entries);
    }

    for high in 0..13 {
        for low in 0..=high {
            let block = Entry { high: 4 * high, low: 4 * low };
            below.write_block(block, read(part, block), total);
        }
    }
}
