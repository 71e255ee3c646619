//! The keys of a vector's worth of hands, from their columns.

use super::vector::{Simd, Vector, lane, ranks};
use crate::tables::key::{product, sum};

/// The low 16 bits of each key and the high 16, each in the two vectors that `interleave` gives.
pub type Halves<V> = [[V; 2]; 2];

/// The [`products`] of five cards, or the [`sums`] of more.
#[inline(always)]
pub fn of<S: Simd, const N: usize>(simd: S, cards: [S::Vector; N]) -> Halves<S::Vector> {
    let mut rank_columns = cards;
    for column in &mut rank_columns {
        *column = ranks(simd, *column);
    }
    match (rank_columns[..].try_into(), cards[..].try_into()) {
        (Ok(ranks), Ok(suits)) => products(simd, ranks, suits),
        _ => sums(simd, rank_columns),
    }
}

/// The hashed prime products, with the flush bit. Of `suits`, only two bits count.
#[inline(always)]
pub fn products<S: Simd>(
    simd: S,
    ranks: [S::Vector; 5],
    suits: [S::Vector; 5],
) -> Halves<S::Vector> {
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
    let (mut lows, mut highs, flush) =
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
        (lows[half], highs[half]) = (low, high ^ flush[half]);
    }
    [lows, highs]
}

/// The sums: the windows in the low halves, and the buckets in the high ones.
#[inline(always)]
pub fn sums<S: Simd, const N: usize>(simd: S, ranks: [S::Vector; N]) -> Halves<S::Vector> {
    let mut sums = Sums::new(simd);
    for rank in ranks {
        sums = sums.with(rank);
    }
    sums.halves()
}

/// A bit for each hand with five cards or more of one suit.
#[inline(always)]
pub fn flushes<S: Simd, const N: usize>(simd: S, cards: [S::Vector; N]) -> u64 {
    let mut suits = SuitCounts::new(simd, 5);
    for card in cards {
        suits = suits.with(card);
    }
    suits.reached()
}

/// The sums of up to seven ranks, so far.
///
/// Each 13-bit term is split in two bytes. Seven low digits of five bits cannot overflow theirs,
/// and the high digit's overflow is the modulo that the field needs anyway.
#[derive(Clone, Copy)]
pub struct Sums<S: Simd>(S, [S::Vector; 4]);

impl<S: Simd> Sums<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self(simd, [simd.splat(0); 4])
    }

    #[inline(always)]
    pub fn with(self, rank: S::Vector) -> Self {
        let Self(simd, mut digits) = self;
        let tables = [
            simd.table(lane!(13, |rank| sum::WINDOW_TERMS[rank] % 32)),
            simd.table(lane!(13, |rank| sum::WINDOW_TERMS[rank] / 32)),
            simd.table(lane!(13, |rank| sum::BUCKET_TERMS[rank] % 32)),
            simd.table(lane!(13, |rank| sum::BUCKET_TERMS[rank] / 32)),
        ];
        for digit in 0..4 {
            digits[digit] = digits[digit].add(tables[digit].look_up(rank));
        }
        Self(simd, digits)
    }

    #[inline(always)]
    pub fn halves(self) -> Halves<S::Vector> {
        let Self(simd, digits) = self;
        let mut fields = [digits[0].interleave(digits[1]), digits[2].interleave(digits[3])];
        for field in fields.as_flattened_mut() {
            *field = field.dot_pairs(simd.table(lane!(16, |place| [1, 32][place % 2])));
        }
        fields
    }
}

/// How many of up to seven cards are of each suit: a nibble for each, two to a byte. As in the
/// scalar key, a count starts so high that its top bit shows when there are enough.
#[derive(Clone, Copy)]
pub struct SuitCounts<S: Simd>(S, [S::Vector; 2]);

impl<S: Simd> SuitCounts<S> {
    #[inline(always)]
    pub fn new(simd: S, enough: u8) -> Self {
        Self(simd, [simd.splat(0x11 * (8 - enough)); 2])
    }

    #[inline(always)]
    pub fn with(self, card: S::Vector) -> Self {
        let Self(simd, [first, second]) = self;
        let first = first.add(simd.table(lane!(16, |card| [1, 16, 0, 0][card % 4])).look_up(card));
        let second =
            second.add(simd.table(lane!(16, |card| [0, 0, 1, 16][card % 4])).look_up(card));
        Self(simd, [first, second])
    }

    /// Keeps only the suits of which the other has enough too.
    #[cfg(all(feature = "std-base", feature = "omaha"))]
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self(self.0, [self.1[0] & other.1[0], self.1[1] & other.1[1]])
    }

    /// A bit for each hand with enough cards of some suit, which must be of one suit at most.
    #[inline(always)]
    pub fn reached(self) -> u64 {
        let Self(simd, [first, second]) = self;
        // A byte is then 0, 0x08 or 0x80.
        ((first | second) & simd.splat(0x88)).add(simd.splat(0x78)).top_bits()
    }
}
