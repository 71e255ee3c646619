//! The keys and their hashes, compiled into both `build.rs` and the library.
//!
//! Flushes aside, a hand's rank depends only on how many cards of each rank it holds, so a key must
//! name that multiset whatever the order of the cards. Five cards multiply one prime per rank. Six
//! and seven add one constant per rank, which is the same idea under a logarithm and saves an
//! operation a card. Either key is then split into a [`Probe`], and its slot in a table is
//! `offsets[bucket] + window`: `build.rs` chooses the offsets so that no two keys meet.
//!
//! Any constants would do that give no two keys the same probe. These were drawn at random until
//! that held, and the build fails if it does not. `docs/how-it-works.md` has the longer story.

/// Where a key looks: the bucket picks an offset, and the window is added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    pub bucket: usize,
    pub window: usize,
}

/// The five-card key: the product of one prime per rank, plus a flush bit.
pub mod product {
    use super::Probe;

    pub const PRIMES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];

    /// Above every product: four aces and a king make less than 2²⁷.
    pub const FLUSH: u32 = 1 << 31;

    /// The hash is `key × MULTIPLIER`. As the multiplier is odd, that is also
    /// `(product × MULTIPLIER) ^ flush`, so a product that starts here comes out hashed.
    pub const MULTIPLIER: u32 = 0x2265_b1f5;

    pub const BUCKETS: usize = 1 << 11;
    pub const SLOTS: usize = 1 << 13;

    /// What the first card of a hand contributes.
    pub const fn hashed_prime(rank: usize) -> u32 {
        MULTIPLIER.wrapping_mul(PRIMES[rank] as u32)
    }

    /// The slot is taken modulo [`SLOTS`], so the window needs no mask of its own.
    #[inline(always)]
    pub const fn probe(hash: u32) -> Probe {
        Probe { bucket: (hash >> (32 - BUCKETS.ilog2())) as usize, window: hash as usize }
    }
}

/// The key for any number of cards: a sum of one 64-bit term per card.
///
/// | bits | field |
/// | --- | --- |
/// | 0–12 | the window, with three bits above it for carries |
/// | 16–31 | a four-bit counter for each suit, starting at 3: its top bit means a flush |
/// | 32–35 | a counter that falls from 14: its top bit means fewer than seven cards |
/// | 40–47 | where cards are wild: how many, and how many of those are bugs |
/// | 51–63 | the bucket |
pub mod sum {
    use super::Probe;

    /// What each rank adds to the bucket.
    pub const BUCKET_TERMS: [u16; 13] =
        [4113, 2496, 2613, 2244, 6305, 6407, 7416, 6530, 7497, 6474, 361, 7627, 796];
    /// What each rank adds to the window.
    pub const WINDOW_TERMS: [u16; 13] =
        [4953, 2616, 3147, 3283, 3449, 3276, 1088, 3521, 2997, 2597, 3972, 3574, 7092];

    /// The bucket and the window are both taken modulo this.
    pub const FIELD: usize = 1 << 13;
    const BUCKET_SHIFT: u32 = 51;

    /// Hands of five and six cards have offsets of their own, counted from here. They fill the
    /// gaps that the seven-card hands leave, and the end of the table.
    pub const SHORT_BASE: usize = FIELD;
    /// No 16-bit offset and window can reach past this, so look-ups need no bounds check.
    pub const SLOTS: usize = SHORT_BASE + (1 << 16) + FIELD;

    /// The bucket and window fields of one card's term.
    pub const fn rank_term(rank: usize) -> u64 {
        (BUCKET_TERMS[rank] as u64) << BUCKET_SHIFT | WINDOW_TERMS[rank] as u64
    }

    #[inline(always)]
    pub const fn probe(key: u64) -> Probe {
        Probe { bucket: (key >> BUCKET_SHIFT) as usize, window: key as usize % FIELD }
    }
}

/// How many sets of ranks there are: a flush is looked up by the 13-bit mask of its suit.
pub const RANK_MASKS: usize = 1 << 13;

/// How many unordered pairs of ranks there are, pocket pairs included.
pub const RANK_PAIRS: usize = 91;

/// Numbers the unordered pairs of ranks from 0 to 90.
#[inline(always)]
pub const fn rank_pair(a: usize, b: usize) -> usize {
    let (high, low) = if a > b { (a, b) } else { (b, a) };
    high * (high + 1) / 2 + low
}
