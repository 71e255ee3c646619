//! The quick dealing behind sampled results. Unlike `Deck`'s, its sequence may change in a release.

use super::{Card, CardSet};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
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

/// Deals made at once.
pub const DEALS: usize = 64;

/// One card from each of [`DEALS`] deals.
pub type Column = [Card; DEALS];

/// Deals many times at once, in columns.
///
/// A shuffle's swaps wait on each other through memory. Here each card is first drawn as its place
/// among the cards still left, and the places are then turned into cards by comparisons alone,
/// which the compiler does for many deals in one instruction.
pub struct Pack {
    /// A power of two in size, so that indexes need no check.
    cards: [Card; 64],
    len: usize,
    /// Each card's place in `cards`.
    place_of: [i8; 52],
    places: [[i8; DEALS]; 52],
}

impl Pack {
    pub fn new(set: CardSet) -> Self {
        let (mut cards, mut place_of) = ([Card::ALL[0]; 64], [0; 52]);
        for (place, card) in set.iter().enumerate() {
            (cards[place], place_of[usize::from(card.index())]) = (card, place as i8);
        }
        Self { cards, len: set.len(), place_of, places: [[0; DEALS]; 52] }
    }

    /// Fills the columns at random, but for the first `given`, which already hold cards of the pack.
    pub fn deal(&mut self, columns: &mut [Column], given: usize, random: &mut Random) {
        let places = &mut self.places[..columns.len()];
        for (places, cards) in places.iter_mut().zip(&columns[..given]) {
            *places = cards.map(|card| self.place_of[usize::from(card.index())]);
        }
        // Close the gap that each given card leaves.
        for column in 0..given {
            let (earlier, later) = (places[column], &mut places[column + 1..given]);
            later.iter_mut().for_each(|later| {
                shift(later, &earlier, |later, earlier| -i8::from(later > earlier))
            });
        }

        // One random number serves four draws, which biases them by less than 52⁴ / 2⁶⁴ = 4·10⁻¹³.
        let mut local = random.clone();
        for (column, places) in places.iter_mut().enumerate().skip(given) {
            for four in places.as_chunks_mut::<4>().0 {
                let mut bits = local.bits();
                four.iter_mut()
                    .for_each(|place| *place = take_below(&mut bits, self.len - column) as i8);
            }
        }
        *random = local;

        // Open the gaps again, from the last card to the first.
        for column in (0..places.len()).rev() {
            let (earlier, later) = (places[column], &mut places[(column + 1)..]);
            later.iter_mut().for_each(|later| {
                shift(later, &earlier, |later, earlier| i8::from(later >= earlier))
            });
        }
        for (cards, places) in columns.iter_mut().zip(places).skip(given) {
            for (card, place) in cards.iter_mut().zip(places) {
                *card = self.cards[*place as usize % 64];
            }
        }
    }
}

#[inline(always)]
fn shift(later: &mut [i8; DEALS], earlier: &[i8; DEALS], by: impl Fn(i8, i8) -> i8) {
    for (later, &earlier) in later.iter_mut().zip(earlier) {
        *later = later.wrapping_add(by(*later, earlier));
    }
}
