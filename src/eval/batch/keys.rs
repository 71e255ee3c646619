//! The keys of a vector's worth of hands, from their columns.
//!
//! The table look-ups that follow are scalar: gathers are no faster on most CPUs, and much slower
//! on some.

use super::vector::{Simd, Vector, lane};
use crate::rank::{HandRank, Ranked};
use crate::tables::key::{Probe, product, sum};

/// One hand's key in 32 bits, as a vector stored it.
pub type Packed = [u8; 4];

/// Stores the 32-bit numbers with these halves, for the first eight rows of each lane or the last.
#[inline(always)]
fn store<V: Vector>([low, high]: [V; 2], half: usize, keys: &mut [Packed]) {
    let [first, second] = low.interleave16(high);
    first.store(keys[8 * half..].as_flattened_mut(), 64);
    second.store(keys[8 * half + 4..].as_flattened_mut(), 64);
}

/// Works out the hashed prime products, with the flush bit. Of `suits`, only two bits count.
#[inline(always)]
pub fn products<S: Simd>(
    simd: S,
    ranks: [S::Vector; 5],
    suits: [S::Vector; 5],
    keys: &mut [Packed],
) {
    let zero = simd.splat(0);
    let mixed = (suits[0] ^ suits[1])
        | (suits[0] ^ suits[2])
        | (suits[0] ^ suits[3])
        | (suits[0] ^ suits[4]);
    let flush = (mixed & simd.splat(3)).equals(zero) & simd.splat((product::FLUSH >> 24) as u8);

    // The first card's hashed prime, a byte at a time. The other primes are odd or 2, so the flush
    // bit has to wait until after the multiplying.
    let byte0 = simd.table(lane!(13, |rank| product::hashed_prime(rank))).look_up(ranks[0]);
    let byte1 = simd.table(lane!(13, |rank| product::hashed_prime(rank) >> 8)).look_up(ranks[0]);
    let byte2 = simd.table(lane!(13, |rank| product::hashed_prime(rank) >> 16)).look_up(ranks[0]);
    let byte3 = simd.table(lane!(13, |rank| product::hashed_prime(rank) >> 24)).look_up(ranks[0]);
    let (lows, highs, flush) =
        (byte0.interleave(byte1), byte2.interleave(byte3), zero.interleave(flush));

    let primes = simd.table(lane!(13, |rank| product::PRIMES[rank]));
    let mut factors = [[zero; 2]; 4];
    for (factor, &rank) in factors.iter_mut().zip(&ranks[1..]) {
        *factor = primes.look_up(rank).interleave(zero);
    }
    for half in 0..2 {
        let (mut low, mut high) = (lows[half], highs[half]);
        for pair in [0, 2] {
            // Two primes fit 16 bits. Then long multiplication, modulo 2³².
            let [both, _] = factors[pair][half].multiply16(factors[pair + 1][half]);
            let [new_low, carry] = low.multiply16(both);
            (low, high) = (new_low, high.multiply16(both)[0].add16(carry));
        }
        store([low, high ^ flush[half]], half, keys);
    }
}

/// Works out the buckets and windows of the sums.
#[inline(always)]
pub fn sums<S: Simd, const N: usize>(simd: S, ranks: [S::Vector; N], keys: &mut [Packed]) {
    // Each 13-bit term is split in two bytes. Seven low digits of five bits cannot overflow theirs,
    // and the high digit's overflow is the modulo that the field needs anyway.
    let tables = [
        simd.table(lane!(13, |rank| sum::WINDOW_TERMS[rank] % 32)),
        simd.table(lane!(13, |rank| sum::WINDOW_TERMS[rank] / 32)),
        simd.table(lane!(13, |rank| sum::BUCKET_TERMS[rank] % 32)),
        simd.table(lane!(13, |rank| sum::BUCKET_TERMS[rank] / 32)),
    ];
    let mut digits = [simd.splat(0); 4];
    for rank in ranks {
        for digit in 0..4 {
            digits[digit] = digits[digit].add(tables[digit].look_up(rank));
        }
    }
    let (windows, buckets) = (digits[0].interleave(digits[1]), digits[2].interleave(digits[3]));
    let weights = simd.table(lane!(16, |place| [1, 32][place % 2]));
    for half in 0..2 {
        // Doubling thrice moves the bucket to the top, where one shift both finds and masks it.
        let mut bucket = buckets[half].dot_pairs(weights);
        for _ in 0..3 {
            bucket = bucket.add16(bucket);
        }
        store([windows[half].dot_pairs(weights), bucket], half, keys);
    }
}

/// A bit for each hand with five cards or more of one suit.
#[inline(always)]
pub fn flushes<S: Simd, const N: usize>(simd: S, cards: [S::Vector; N]) -> u64 {
    // A nibble for each suit, two to a byte, counting up from 3 as in the scalar key.
    let (mut first, mut second) = (simd.splat(0x33), simd.splat(0x33));
    for card in cards {
        first = first.add(simd.table(lane!(16, |card| [1, 16, 0, 0][card % 4])).look_up(card));
        second = second.add(simd.table(lane!(16, |card| [0, 0, 1, 16][card % 4])).look_up(card));
    }
    let full = (first | second) & simd.splat(0x88);
    // Seven cards hold one flush at most, so a byte is 0, 0x08 or 0x80.
    full.add(simd.splat(0x78)).top_bits()
}

/// The rank for a key of [`products`] if `N` is 5, and otherwise of [`sums`], flushes aside.
#[inline(always)]
pub fn look_up<const N: usize>(key: Packed) -> HandRank {
    let key = u32::from_le_bytes(key);
    if N == 5 {
        return Ranked::by_product(product::probe(key));
    }
    Ranked::by_sum::<N>(Probe { bucket: (key >> 19) as usize, window: key as usize % sum::FIELD })
}
