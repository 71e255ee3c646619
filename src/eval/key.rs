//! The canonical five-card table: a `phf` map from prime product and flush bit to rank.
//!
//! [`eval5`](crate::eval5) looks the same keys up through a faster hash. This map stores its keys,
//! so unlike that one it can tell a key from any other number.
//!
//! ```
//! use primehand::{eval5, key, parse_hand};
//!
//! let cards = parse_hand("Kc Kd 4h 4s Ac")?;
//! assert_eq!(key::lookup(key::of(&cards)), Some(eval5(&cards)));
//! # Ok::<(), primehand::ParseCardError>(())
//! ```

use crate::cards::Card;
use crate::rank::HandRank;
use crate::tables::key::product::{FLUSH, PRIMES};
use crate::tables::standard::CLASS_BY_KEY;

/// The product of one prime per card (2 for a deuce, up to 41 for an ace), plus 2³¹ for a flush.
///
/// ```
/// let key = primehand::key::of(&primehand::parse_hand("2c 2d 3c 4c 5c")?);
/// assert_eq!(key, 2 * 2 * 3 * 5 * 7);
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[inline]
pub fn of(cards: &[Card; 5]) -> u32 {
    let product: u32 = cards.iter().map(|card| u32::from(PRIMES[card.rank_index()])).product();
    let mixed =
        cards.iter().fold(0, |mixed, card| mixed | card.suit_index() ^ cards[0].suit_index());
    if mixed == 0 { product | FLUSH } else { product }
}

/// The rank of the hands with this key, if there are any.
///
/// ```
/// use primehand::{HandRank, key};
///
/// assert_eq!(key::lookup(41 * 37 * 31 * 29 * 23 + (1 << 31)), Some(HandRank::MAX));
/// assert_eq!(key::lookup(43), None);
/// ```
#[inline]
pub fn lookup(key: u32) -> Option<HandRank> {
    CLASS_BY_KEY.get(&key.to_le_bytes()).copied().and_then(HandRank::from_class)
}
