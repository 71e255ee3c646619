//! Whole hands of five to seven cards.

use super::vector::{Simd, Vector, columns, least_difference, ranks};
use super::{Job, bytes, keys};
use crate::cards::{Card, CardSet};
use crate::rank::HandRank;

/// Hands whose keys are worked out before any is looked up. The look-ups then form a tight loop
/// that keeps many cache misses in flight.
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
        let done = many::<S, _, N, false>(simd, bytes::of_cards(self.hands), self.ranks);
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
#[inline(always)]
pub fn many<S: Simd, T: Slot, const N: usize, const CHECKED: bool>(
    simd: S,
    rows: &[[u8; N]],
    results: &mut [T],
) -> usize {
    let whole = rows.len() - rows.len() % S::WIDTH;
    let (mut keys, mut listed) = ([[0; 4]; CHUNK], [0; CHUNK + 4]);
    for (chunk, (rows, results)) in
        rows[..whole].chunks(CHUNK).zip(results.chunks_mut(CHUNK)).enumerate()
    {
        let mut flushes = [0u64; CHUNK / 64];
        let blocks = rows.chunks_exact(S::WIDTH).zip(keys.chunks_exact_mut(S::WIDTH));
        for (block, (rows, keys)) in blocks.enumerate() {
            let cards = columns(simd, rows);
            if CHECKED && !are_hands(simd, cards) {
                return chunk * CHUNK;
            }
            let first = block * S::WIDTH;
            flushes[first / 64] |= work_out_keys(simd, cards, keys) << (first % 64);
        }
        let eights = rows.chunks_exact(8).zip(keys.chunks_exact(8));
        for (results, (rows, keys)) in results.chunks_exact_mut(8).zip(eights) {
            // Memory would lie idle in this loop, so the next chunk is fetched meanwhile.
            simd.prefetch(rows.as_ptr().wrapping_add(CHUNK));
            simd.prefetch(results.as_ptr().wrapping_add(CHUNK));
            for (result, &key) in results.iter_mut().zip(keys) {
                result.set(keys::look_up::<N>(key));
            }
        }
        // Three hands in a hundred are flushes. Patching them afterwards mispredicts less than a
        // branch on each hand would.
        if N > 5 {
            for &row in list_bits(&flushes, &mut listed) {
                results[usize::from(row)].set(flush(&rows[usize::from(row)]));
            }
        }
    }
    whole
}

/// Fills in the keys, and returns a bit for each hand that they do not settle.
#[inline(always)]
fn work_out_keys<S: Simd, const N: usize>(
    simd: S,
    cards: [S::Vector; N],
    keys: &mut [keys::Packed],
) -> u64 {
    let mut rank_columns = cards;
    for column in &mut rank_columns {
        *column = ranks(simd, *column);
    }
    if let (Ok(ranks), Ok(suits)) = (rank_columns[..].try_into(), cards[..].try_into()) {
        keys::products(simd, ranks, suits, keys);
        return 0;
    }
    keys::sums(simd, rank_columns, keys);
    keys::flushes(simd, cards)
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

/// The places of the set bits. It writes four at a time and keeps those that are real, so that
/// with about two bits a word its branches are predictable.
#[inline(always)]
fn list_bits<'a>(words: &[u64], places: &'a mut [u16]) -> &'a [u16] {
    let mut len = 0;
    for (mut bits, first) in words.iter().copied().zip((0..).step_by(64)) {
        loop {
            let found = bits.count_ones().min(4) as usize;
            for place in &mut places[len..len + 4] {
                *place = first + bits.trailing_zeros() as u16;
                bits &= bits.wrapping_sub(1);
            }
            len += found;
            if bits == 0 {
                break;
            }
        }
    }
    &places[..len]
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
    // No other suit has more than two cards, so the flush decides each bit of the suit's number.
    let most_in = |bits: u64| usize::from((cards.bits() & bits).count_ones() >= 5);
    HandRank::by_flush(cards, most_in(0xffff_0000_ffff_0000) + 2 * most_in(0xffff_ffff_0000_0000))
}
