//! Five cards: multiply five primes, and look the product up.

use crate::cards::{Card, PerCard, per_card};
use crate::rank::{HandRank, Ranked, Ranking};
use crate::tables::PRODUCT_OFFSETS;
use crate::tables::key::{Probe, product};

static PRIME: PerCard<u32> = per_card!(|card| product::PRIMES[card.rank_index()] as u32);

/// The first card brings in the hash's multiplier, so the product comes out already hashed.
static HASHED_PRIME: PerCard<u32> = per_card!(|card| product::hashed_prime(card.rank_index()));

/// Ranks five cards. A repeated card gives an unspecified but valid rank.
///
/// ```
/// use primehand::{eval5, parse_hand};
///
/// assert_eq!(eval5(&parse_hand("Ad 2c 3s 4h 5d")?).to_string(), "straight, five high");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[inline]
pub fn eval5(cards: &[Card; 5]) -> HandRank {
    Ranked::eval5(cards)
}

impl<R: Ranking> Ranked<R> {
    /// As [`eval5`](crate::eval5), under any ranking. A card outside the ranking's deck gives an
    /// unspecified but valid rank.
    ///
    /// ```
    /// use primehand::{parse_hand, rankings::{Ranked, ShortDeck}};
    ///
    /// let rank = Ranked::<ShortDeck>::eval5(&parse_hand("Ad 6c 7s 8h 9d")?);
    /// assert_eq!(rank.to_string(), "straight, nine high");
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    #[inline]
    pub fn eval5(cards: &[Card; 5]) -> Self {
        let [first, rest @ ..] = cards;
        let times = |hash: u32, &card: &Card| hash.wrapping_mul(*PRIME.get(card));
        let hash = rest.iter().fold(*HASHED_PRIME.get(*first), times);
        Self::by_product(product::probe(hash ^ flush_bit(cards)))
    }

    #[inline(always)]
    pub(super) fn by_product(Probe { bucket, window }: Probe) -> Self {
        let offset = usize::from(PRODUCT_OFFSETS.get(bucket));
        Self::new(R::BY_PRODUCT.get((offset + window) % product::SLOTS))
    }
}

/// [`product::FLUSH`] if the cards are of one suit, and otherwise 0.
#[inline(always)]
pub(super) fn flush_bit(cards: &[Card; 5]) -> u32 {
    // A suit is the low two bits of a card: compare each card with the next, four at once.
    let [a, b, c, d, e] = cards.map(Card::index);
    let differences = u32::from_le_bytes([a, b, c, d]) ^ u32::from_le_bytes([b, c, d, e]);
    if differences & 0x0303_0303 == 0 { product::FLUSH } else { 0 }
}
