//! Whole hands of five to seven cards.

use super::bits::list_bits;
use super::keys::{self, Halves};
use super::probes::Probes;
use super::vector::{Simd, Vector, columns, least_difference};
use super::{Job, bytes};
use crate::cards::{Card, CardSet};
use crate::rank::HandRank;

/// By how many hands the keys run ahead of the look-ups, and the prefetching ahead of the keys.
const CHUNK: usize = 256;

pub struct Hands<'a, const N: usize> {
    pub hands: &'a [[Card; N]],
    pub ranks: &'a mut [HandRank],
}

impl<const N: usize> Job for Hands<'_, N> {
    type Output = ();

    #[inline(always)]
    fn scalar(self) {
        for (rank, hand) in self.ranks.iter_mut().zip(self.hands) {
            *rank = one(hand);
        }
    }

    #[inline(always)]
    fn vector<S: Simd>(self, simd: S) {
        let done = many::<_, _, N, false>(simd.unpaired(), bytes::of_cards(self.hands), self.ranks);
        Hands { hands: &self.hands[done..], ranks: &mut self.ranks[done..] }.scalar();
    }
}

/// A place for a result.
pub trait Slot {
    fn set(&mut self, rank: HandRank);
}

impl Slot for HandRank {
    #[inline(always)]
    fn set(&mut self, rank: HandRank) {
        *self = rank;
    }
}

#[inline(always)]
pub fn one<const N: usize>(hand: &[Card; N]) -> HandRank {
    match hand[..].try_into() {
        Ok(five) => HandRank::eval5(five),
        Err(_) => HandRank::by_cards(hand),
    }
}

/// Ranks as many of the first rows as fill whole vectors, and returns how many. If `CHECKED`, it
/// stops short of a row that is not `N` different cards.
///
/// Keys keep the vector units busy, while look-ups are scalar and wait for the cache. So that both go
/// on at once, each block is looked up while the keys of the block a chunk ahead are worked out.
#[inline(always)]
pub fn many<S: Simd, T: Slot, const N: usize, const CHECKED: bool>(
    simd: S,
    rows: &[[u8; N]],
    results: &mut [T],
) -> usize {
    const { assert!(matches!(S::WIDTH, 16 | 32 | 64), "a word of flushes holds whole blocks") };
    let whole = rows.len() - rows.len() % S::WIDTH;
    let mut ahead = rows.chunks_exact(S::WIDTH);
    let (mut probes, mut flushes) = (Probes::<N, CHUNK>::EMPTY, [0; CHUNK / 64]);
    for (first, block) in (0..CHUNK).step_by(S::WIDTH).zip(&mut ahead) {
        let Some((keys, bits)) = work_out::<S, N, CHECKED>(simd, block, |_| ()) else { return 0 };
        probes.store(simd, first, keys);
        flushes[first / 64] |= bits << (first % 64);
    }

    let mut listed = [0; CHUNK + 4];
    let chunks = rows[..whole].chunks(CHUNK).zip(results[..whole].chunks_mut(CHUNK));
    for (chunk, (rows, results)) in chunks.enumerate() {
        let to_patch = core::mem::take(&mut flushes);
        for (place, results) in (0..CHUNK / S::WIDTH).zip(results.chunks_exact_mut(S::WIDTH)) {
            let first = place * S::WIDTH;
            let Some(block) = ahead.next() else {
                look_up(&probes, first, results);
                continue;
            };
            let worked_out = work_out::<S, N, CHECKED>(
                simd,
                block,
                #[inline(always)]
                |quarter| {
                    for step in quarter * S::WIDTH / 32..(quarter + 1) * S::WIDTH / 32 {
                        let start = 8 * step;
                        simd.prefetch(block.as_ptr().wrapping_add(CHUNK + start));
                        look_up(&probes, first + start, &mut results[start..][..8]);
                    }
                },
            );
            let Some((keys, bits)) = worked_out else { return chunk * CHUNK };
            probes.store(simd, first, keys);
            flushes[first / 64] |= bits << (first % 64);
        }
        // Three hands in a hundred are flushes. Patching them afterwards mispredicts less than a
        // branch on each hand would.
        if N > 5 {
            for &row in list_bits(&to_patch, &mut listed) {
                results[usize::from(row)].set(flush(&rows[usize::from(row)]));
            }
        }
    }
    whole
}

/// The keys of a vector's worth of rows, and a bit for each hand that its key does not settle.
/// It calls `meanwhile` with 0, 1, 2 and 3 between its steps.
#[inline(always)]
fn work_out<S: Simd, const N: usize, const CHECKED: bool>(
    simd: S,
    rows: &[[u8; N]],
    mut meanwhile: impl FnMut(usize),
) -> Option<(Halves<S::Vector>, u64)> {
    meanwhile(0);
    let cards = columns(simd, rows);
    meanwhile(1);
    let halves = keys::of(simd, cards);
    meanwhile(2);
    let flushes = if N > 5 { keys::flushes(simd, cards) } else { 0 };
    let valid = !CHECKED || are_hands(simd, cards);
    meanwhile(3);
    valid.then_some((halves, flushes))
}

/// Fills `results` from the probes that start at `first`.
#[inline(always)]
fn look_up<T: Slot, const N: usize>(probes: &Probes<N, CHUNK>, first: usize, results: &mut [T]) {
    for (row, result) in results.iter_mut().enumerate() {
        result.set(probes.look_up(first + row));
    }
}

#[inline(always)]
fn are_hands<S: Simd, const N: usize>(simd: S, cards: [S::Vector; N]) -> bool {
    let mut highest = cards[0];
    for card in cards {
        highest = highest.max(card);
    }
    let too_high = highest.max(simd.splat(52)).equals(highest);
    (too_high | least_difference(&cards).equals(simd.splat(0))).top_bits() == 0
}

/// The rank of a row that is known to hold a flush.
#[inline(always)]
fn flush<const N: usize>(row: &[u8; N]) -> HandRank {
    /// A set for every byte, which spares each card a check.
    static SETS: [CardSet; 256] = {
        let (mut sets, mut index) = ([CardSet::EMPTY; 256], 0);
        while index < 52 {
            sets[index] = CardSet::EMPTY.with(Card::ALL[index]);
            index += 1;
        }
        sets
    };
    let cards = row.iter().fold(CardSet::EMPTY, |cards, &index| cards | SETS[usize::from(index)]);
    HandRank::of_flush(cards)
}
