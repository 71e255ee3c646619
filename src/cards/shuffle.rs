//! The quick dealing behind sampled results. Unlike `Deck`'s, its sequence may change in a release.

use super::{Card, CardSet};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One of many unrelated streams for a seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ stream))
    }

    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// Takes a number below `bound` out of some random bits, and leaves what is still random in them.
#[inline(always)]
pub fn take_below(bits: &mut u64, bound: usize) -> usize {
    let scaled = u128::from(*bits) * bound as u128;
    *bits = scaled as u64;
    (scaled >> 64) as usize
}

/// Cards that are shuffled only as far as they are dealt.
pub struct Pack {
    /// A power of two in size, so that indexes need no check.
    cards: [Card; 64],
    len: usize,
}

impl Pack {
    pub fn new(cards: CardSet) -> Self {
        let mut pack = Self { cards: [Card::ALL[0]; 64], len: cards.len() };
        pack.cards.iter_mut().zip(cards).for_each(|(place, card)| *place = card);
        pack
    }

    /// `count` random cards; the pack must have that many.
    ///
    /// One random number serves five draws, which biases them by less than 52⁵ / 2⁶⁴ = 2·10⁻¹¹.
    #[inline(always)]
    pub fn deal(&mut self, count: usize, random: &mut Random) -> &[Card] {
        for first in (0..count).step_by(5) {
            let mut bits = random.bits();
            for place in first..count.min(first + 5) {
                self.draw(place, &mut bits);
            }
        }
        &self.cards[..count]
    }

    /// As [`deal`](Self::deal), passing over the `taken` cards.
    #[inline(always)]
    pub fn deal_around(&mut self, count: usize, taken: CardSet, random: &mut Random) -> &[Card] {
        let mut dealt = 0;
        while dealt < count {
            dealt += usize::from(!taken.contains(self.draw(dealt, &mut random.bits())));
        }
        &self.cards[..count]
    }

    #[inline(always)]
    fn draw(&mut self, place: usize, bits: &mut u64) -> Card {
        let other = place + take_below(bits, self.len - place);
        self.cards.swap(place % 64, other % 64);
        self.cards[place % 64]
    }
}
