//! Six and seven cards: add one term per card, and look the sum up.

use super::subsets::subsets;
use crate::cards::{Card, CardSet, PerCard, per_card};
use crate::rank::{HandRank, Ranked, Ranking};
use crate::tables::key::{Probe, sum};
use crate::tables::sum_slot;

/// The key of some cards, laid out as [`sum`] describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SumKey(pub u64);

/// One card in the counter of clubs; the other suits follow at steps of four bits.
pub(super) const ONE_CLUB: u64 = 1 << 16;
pub(super) const ONE_OF_EACH_SUIT: u64 = 0x1111 * ONE_CLUB;
const ONE_MISSING: u64 = 1 << 32;
/// The top bits of the counters.
pub(super) const FLUSH: u64 = 8 * ONE_OF_EACH_SUIT;
pub(super) const SHORT: u64 = 8 * ONE_MISSING;

pub(super) const fn term(card: Card) -> u64 {
    let suit = ONE_CLUB << (4 * card.suit_index());
    (sum::rank_term(card.rank_index()) + suit).wrapping_sub(ONE_MISSING)
}

/// Each card's term: as the first card, and as any other. The first brings in the counters'
/// starting values, which saves an addition. One `static` costs a loop one register, not two.
static TERMS: [PerCard<u64>; 2] =
    [per_card!(|card| term(card).wrapping_add(SumKey::EMPTY.0)), per_card!(|card| term(card))];

impl SumKey {
    pub const EMPTY: Self = Self(3 * ONE_OF_EACH_SUIT + 14 * ONE_MISSING);

    #[inline(always)]
    pub fn of(cards: &[Card]) -> Self {
        let Some((&first, rest)) = cards.split_first() else { return Self::EMPTY };
        rest.iter().fold(Self(*TERMS[0].get(first)), |key, &card| key.with(card))
    }

    #[inline(always)]
    pub const fn with(self, card: Card) -> Self {
        Self(self.0.wrapping_add(*TERMS[1].get(card)))
    }

    #[inline(always)]
    pub const fn join(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0).wrapping_sub(Self::EMPTY.0))
    }

    /// Whether some suit has five cards or more, and the ranking cares.
    #[inline(always)]
    pub const fn has_flush<R: Ranking>(self) -> bool {
        R::ORDER.has_flushes() && self.0 as u32 & FLUSH as u32 != 0
    }

    /// Whether so many more cards could give some suit five.
    #[inline(always)]
    pub const fn is_near_flush(self, more: usize) -> bool {
        self.0.wrapping_add(more as u64 * ONE_OF_EACH_SUIT) & FLUSH != 0
    }

    /// The suit of a flush.
    #[inline(always)]
    pub const fn flush_suit(self) -> usize {
        (self.0 & FLUSH).trailing_zeros() as usize / 4 % 4
    }

    /// Adds a card of no rank that counts in every suit, as a wild one does.
    pub const fn with_every_suit(self) -> Self {
        Self(self.0.wrapping_add(ONE_OF_EACH_SUIT))
    }

    /// The suit of each flush. Only with wild cards can there be several.
    #[inline(always)]
    pub fn flush_suits(self) -> impl Iterator<Item = usize> {
        let rest = |&flushes: &u64| Some(flushes & (flushes - 1)).filter(|&rest| rest != 0);
        let all = Some(self.0 & FLUSH).filter(|&all| all != 0);
        core::iter::successors(all, rest).map(|flushes| Self(flushes).flush_suit())
    }

    /// The rank of seven cards, flushes aside.
    #[inline(always)]
    pub fn seven<R: Ranking>(self) -> Ranked<R> {
        Ranked::by_sum::<7>(sum::probe(self.0))
    }

    /// The rank of five or six cards, flushes aside.
    #[inline(always)]
    pub fn short<R: Ranking>(self) -> Ranked<R> {
        Ranked::by_sum::<6>(sum::probe(self.0))
    }
}

/// Ranks the best five of six cards. A repeated card gives an unspecified but valid rank.
///
/// ```
/// use primehand::{Category, eval6, parse_hand};
///
/// assert_eq!(eval6(&parse_hand("8s 8h 8d 5s 5h 5c")?).category(), Category::FullHouse);
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[inline]
pub fn eval6(cards: &[Card; 6]) -> HandRank {
    Ranked::eval6(cards)
}

/// Ranks the best five of seven cards. A repeated card gives an unspecified but valid rank.
///
/// ```
/// use primehand::{eval7, parse_hand};
///
/// let rank = eval7(&parse_hand("9c 9s 8h 8d 7c 7h 2d")?);
/// assert_eq!(rank.to_string(), "two pair, nines and eights, seven kicker");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[inline]
pub fn eval7(cards: &[Card; 7]) -> HandRank {
    Ranked::eval7(cards)
}

impl<R: Ranking> Ranked<R> {
    /// As [`eval6`](crate::eval6), under any ranking.
    ///
    /// ```
    /// use primehand::{parse_hand, rankings::{DeuceToSeven, Ranked}};
    ///
    /// assert_eq!(Ranked::<DeuceToSeven>::eval6(&parse_hand("7s 6s 5s 4s 3s 2d")?), Ranked::MAX);
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    #[inline]
    pub fn eval6(cards: &[Card; 6]) -> Self {
        Self::by_cards(cards)
    }

    /// As [`eval7`](crate::eval7), under any ranking.
    ///
    /// ```
    /// use primehand::{parse_hand, rankings::{AceToFive, Ranked}};
    ///
    /// let rank = Ranked::<AceToFive>::eval7(&parse_hand("Ks Kd 8c 6h 4s 2s Ad")?);
    /// assert_eq!(rank.to_string(), "eight-six-four-two-ace low");
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    #[inline]
    pub fn eval7(cards: &[Card; 7]) -> Self {
        Self::by_cards(cards)
    }

    #[inline(always)]
    pub(super) fn by_cards<const N: usize>(cards: &[Card; N]) -> Self {
        let key = SumKey::of(cards);
        if key.has_flush::<R>() {
            return Self::by_suited_cards(cards, key);
        }
        Self::by_sum::<N>(sum::probe(key.0))
    }

    /// Out of line, so that the caller's loop need not keep the cards in registers.
    #[cold]
    #[inline(never)]
    fn by_suited_cards<const N: usize>(cards: &[Card; N], key: SumKey) -> Self {
        Self::by_flush(cards.iter().collect(), key.flush_suit())
    }

    #[inline(always)]
    pub(super) fn by_sum<const N: usize>(probe: Probe) -> Self {
        Self::new(R::BY_SUM.get(sum_slot(N == 7, probe)))
    }

    /// The rank of five to seven cards, of which five or more are of this suit.
    #[inline(always)]
    pub(super) fn by_flush(cards: CardSet, suit: usize) -> Self {
        if R::ORDER.low_wins {
            return Self::dodging_flush(cards);
        }
        // The other cards are too few to make a full house, so they do not matter.
        Self::new(R::BY_FLUSH.get(cards.suit_mask(suit)))
    }

    /// The same, where the suit is still to be found.
    #[cfg(feature = "std-base")]
    #[inline(always)]
    pub(crate) fn of_flush(cards: CardSet) -> Self {
        // No other suit has more than two cards, so the flush decides each bit of the suit's number.
        let most_in = |bits: u64| usize::from((cards.bits() & bits).count_ones() >= 5);
        Self::by_flush(cards, most_in(0xffff_0000_ffff_0000) + 2 * most_in(0xffff_ffff_0000_0000))
    }

    /// Where a flush is bad, the hand plays one only if it must, and every card may matter.
    fn dodging_flush(set: CardSet) -> Self {
        let mut cards = [Card::ALL[0]; 7];
        let len = cards.iter_mut().zip(set).map(|(place, card)| *place = card).count();
        subsets(&cards[..len]).map(|five| Self::eval5(&five)).fold(Self::MIN, Self::max)
    }
}
