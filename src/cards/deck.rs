//! A seeded deck for simulators.

use super::{Card, CardSet};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A deck that shuffles as it deals: each draw costs one random number, and a reset costs nothing.
///
/// A seed gives the same cards on every platform and in every release. The generator is
/// xoshiro256++, which is made for simulation; for real play, pass a cryptographic one to
/// [`draw_with`](Self::draw_with), such as the `rand` crate's: `deck.draw_with(rand::random)`.
///
/// ```
/// use primehand::{Category, Deck, eval7};
///
/// let mut deck = Deck::new(42).without("As Ah Ad Ac".parse()?);
/// for _ in 0..1000 {
///     deck.reset();
///     let rank = eval7(&deck.deal().expect("48 cards are left"));
///     assert_ne!(rank.category(), Category::RoyalFlush);
/// }
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Deck {
    /// First the cards that are left, then the drawn ones, then leftovers of no meaning.
    cards: [Card; 52],
    left: usize,
    live: usize,
    rng: Xoshiro256PlusPlus,
}

impl Deck {
    /// A full deck.
    ///
    /// ```
    /// # use primehand::Deck;
    /// assert_eq!(Deck::new(7).draw(), Deck::new(7).draw());
    /// ```
    pub fn new(seed: u64) -> Self {
        Self { cards: Card::ALL, left: 52, live: 52, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// The deck with these cards taken out for good, and all others put back.
    ///
    /// ```
    /// assert_eq!(primehand::Deck::new(7).without("As Ks".parse()?).len(), 50);
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    #[must_use]
    pub fn without(mut self, dead: CardSet) -> Self {
        let before = self.cards;
        self.left = 0;
        for &card in before[..self.live].iter().filter(|&&card| !dead.contains(card)) {
            self.cards[self.left] = card;
            self.left += 1;
        }
        self.live = self.left;
        self
    }

    /// Puts the drawn cards back. Dead cards stay out, and the generator runs on.
    ///
    /// ```
    /// let mut deck = primehand::Deck::new(7);
    /// deck.draw();
    /// deck.reset();
    /// assert_eq!(deck.len(), 52);
    /// ```
    #[inline]
    pub fn reset(&mut self) {
        self.left = self.live;
    }

    /// How many cards are left to draw.
    ///
    /// ```
    /// assert_eq!(primehand::Deck::new(7).len(), 52);
    /// ```
    #[inline]
    pub fn len(&self) -> usize {
        self.left
    }

    /// Whether no card is left.
    ///
    /// ```
    /// # use primehand::{CardSet, Deck};
    /// assert!(Deck::new(7).without(CardSet::ALL).is_empty());
    /// ```
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.left == 0
    }

    /// One random card, if any is left.
    ///
    /// ```
    /// let mut deck = primehand::Deck::new(7);
    /// assert_ne!(deck.draw(), deck.draw());
    /// ```
    #[inline]
    pub fn draw(&mut self) -> Option<Card> {
        let place = below(self.left, || self.rng.next_u64())?;
        Some(self.take(place))
    }

    /// As [`draw`](Self::draw), from your own source of 64 uniformly random bits.
    ///
    /// ```
    /// let mut rng = fastrand::Rng::with_seed(1);
    /// assert!(primehand::Deck::new(0).draw_with(|| rng.u64(..)).is_some());
    /// ```
    #[inline]
    pub fn draw_with(&mut self, random: impl FnMut() -> u64) -> Option<Card> {
        below(self.left, random).map(|place| self.take(place))
    }

    /// The next `N` draws; or `None`, with nothing drawn, if fewer cards are left.
    ///
    /// ```
    /// let mut deck = primehand::Deck::new(7);
    /// assert!(deck.deal::<50>().is_some() && deck.deal::<3>().is_none());
    /// ```
    #[inline]
    pub fn deal<const N: usize>(&mut self) -> Option<[Card; N]> {
        if self.left < N {
            return None;
        }
        let mut cards = [Card::ALL[0]; N];
        for card in &mut cards {
            *card = self.draw()?;
        }
        Some(cards)
    }

    /// One step of a Fisher–Yates shuffle.
    #[inline]
    fn take(&mut self, place: usize) -> Card {
        self.left -= 1;
        self.cards.swap(place, self.left);
        self.cards[self.left]
    }
}

/// A uniform number below `bound`, by Lemire's multiply-and-reject method.
#[inline]
fn below(bound: usize, mut random: impl FnMut() -> u64) -> Option<usize> {
    /// A fair source is rejected once in 2⁵⁸ draws; one that is stuck must not hang the deck.
    const RETRIES: usize = 4;
    if bound == 0 {
        return None;
    }
    let bound = bound as u64;
    let mut scaled = u128::from(random()) * u128::from(bound);
    for _ in 0..RETRIES {
        if scaled as u64 >= bound || scaled as u64 >= bound.wrapping_neg() % bound {
            break;
        }
        scaled = u128::from(random()) * u128::from(bound);
    }
    Some((scaled >> 64) as usize)
}
