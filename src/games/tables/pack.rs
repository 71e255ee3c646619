//! Deals 64 tables at once, in columns.
//!
//! A shuffle's swaps wait on each other through memory. Here each card is first drawn as its place
//! among the cards still left, and the places are then turned into cards by comparisons alone: a
//! card at or above one that was drawn before it moves up by one. Every step is a loop over the 64
//! tables, which the compiler does in vectors. Their number is fixed, so all kernels deal alike.

use super::compiled_for;
use crate::cards::shuffle::{Column, DEALS, Random};
use crate::cards::{Card, CardSet};
use crate::eval::batch::Kernel;
use std::vec::Vec;

/// The cards that are still to be dealt, and the columns that they go to.
#[derive(Clone)]
pub struct Pack {
    kernel: Kernel,
    random: Generators,
    len: usize,
    /// Each run of cards that the pack lacks, from the lowest: its first index, and its length.
    gaps: Vec<(i8, i8)>,
    given: Vec<usize>,
    wanted: Vec<usize>,
    places: Vec<Places>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Places([i8; DEALS]);

impl Pack {
    /// Each deal fills the `wanted` columns from `cards`. The caller fills the `given` ones first,
    /// with different cards from there too. There must be enough for both.
    pub fn new(cards: CardSet, given: Vec<usize>, wanted: Vec<usize>, random: &mut Random) -> Self {
        let mut gaps: Vec<(i8, i8)> = Vec::new();
        for index in (0..52).filter(|&index| !cards.contains(Card::ALL[index as usize])) {
            match gaps.last_mut() {
                Some((first, len)) if *first + *len == index => *len += 1,
                _ => gaps.push((index, 1)),
            }
        }
        let places = std::vec![Places([0; DEALS]); given.len() + wanted.len()];
        assert!(places.len() <= cards.len(), "callers check that the deck is large enough");
        let (kernel, random) = (Kernel::best(), Generators::new(random));
        Self { kernel, random, len: cards.len(), gaps, given, wanted, places }
    }

    pub fn on(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Deals the next 64 tables.
    pub fn deal(&mut self, columns: &mut [Column]) {
        compiled_for(
            self.kernel,
            #[inline(always)]
            || {
                self.place_given(columns);
                for (drawn, places) in self.places.iter_mut().enumerate().skip(self.given.len()) {
                    self.random.below((self.len - drawn) as u16, &mut places.0);
                }
                self.turn_into_cards(columns);
            },
        );
    }

    /// Finds the places at which the given cards would have been drawn.
    #[inline(always)]
    fn place_given(&mut self, columns: &[Column]) {
        for (drawn, &column) in self.given.iter().enumerate() {
            let mut places = [0; DEALS];
            for (place, card) in places.iter_mut().zip(&columns[column]) {
                *place = card.index() as i8;
            }
            for &(first, len) in self.gaps.iter().rev() {
                shift(&mut places, |place, _| if place > first { -len } else { 0 });
            }
            for Places(earlier) in &self.places[..drawn] {
                shift(&mut places, |place, deal| -i8::from(place > earlier[deal]));
            }
            self.places[drawn].0 = places;
        }
    }

    #[inline(always)]
    fn turn_into_cards(&self, columns: &mut [Column]) {
        for (drawn, &column) in (self.given.len()..).zip(&self.wanted) {
            let mut places = self.places[drawn].0;
            for Places(earlier) in self.places[..drawn].iter().rev() {
                shift(&mut places, |place, deal| i8::from(place >= earlier[deal]));
            }
            for &(first, len) in &self.gaps {
                shift(&mut places, |place, _| if place >= first { len } else { 0 });
            }
            for (card, place) in columns[column].iter_mut().zip(places) {
                *card = Card::clamped(place as u8);
            }
        }
    }
}

#[inline(always)]
fn shift(places: &mut [i8; DEALS], by: impl Fn(i8, usize) -> i8) {
    for (deal, place) in places.iter_mut().enumerate() {
        *place = place.wrapping_add(by(*place, deal));
    }
}

/// One generator serves two tables, with half of its 32 bits each.
const GENERATORS: usize = DEALS / 2;

/// The four words of state of each xoshiro128++ generator. `rand_xoshiro` has the same generator,
/// but steps one at a time.
#[derive(Clone)]
#[repr(align(64))]
struct Generators([[u32; GENERATORS]; 4]);

impl Generators {
    fn new(random: &mut Random) -> Self {
        Self([(); 4].map(|()| [(); GENERATORS].map(|()| random.bits() as u32)))
    }

    #[inline(always)]
    fn next(&mut self) -> [[u8; 4]; GENERATORS] {
        let (mut bits, [a, b, c, d]) = ([[0; 4]; GENERATORS], &mut self.0);
        for (at, bits) in bits.iter_mut().enumerate() {
            *bits = a[at].wrapping_add(d[at]).rotate_left(7).wrapping_add(a[at]).to_le_bytes();
            let shifted = b[at] << 9;
            c[at] ^= a[at];
            d[at] ^= b[at];
            b[at] ^= c[at];
            a[at] ^= d[at];
            c[at] ^= shifted;
            d[at] = d[at].rotate_left(11);
        }
        bits
    }

    /// A number below `bound` for each table, by Lemire's multiply-and-reject method. If any table's
    /// is rejected, which is one time in forty, all are drawn again: so there is no bias at all.
    #[inline(always)]
    fn below(&mut self, bound: u16, numbers: &mut [i8; DEALS]) {
        let unfair = bound.wrapping_neg() % bound;
        loop {
            let (bits, mut least) = (self.next(), u16::MAX);
            for (number, bits) in numbers.iter_mut().zip(bits.as_flattened().as_chunks().0) {
                let bits = u16::from_le_bytes(*bits);
                *number = ((u32::from(bits) * u32::from(bound)) >> 16) as i8;
                least = least.min(bits.wrapping_mul(bound));
            }
            if least >= unfair {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_xoshiro::Xoshiro128PlusPlus;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    #[test]
    fn each_generator_is_xoshiro128_plus_plus() {
        let mut ours = Generators::new(&mut Random::new(1, 2));
        let mut theirs: [_; GENERATORS] = core::array::from_fn(|at| {
            let words = ours.0.map(|word| word[at].to_le_bytes());
            Xoshiro128PlusPlus::from_seed(words.as_flattened().try_into().unwrap())
        });
        for _ in 0..100 {
            assert_eq!(ours.next(), theirs.each_mut().map(|one| one.next_u32().to_le_bytes()));
        }
    }

    #[test]
    fn given_cards_are_never_dealt_again() {
        let cards: CardSet = "2c 2d 7h 8s 9c Kd Ah As".parse().unwrap();
        let mut random = Random::new(3, 0);
        let mut first = Pack::new(cards, Vec::new(), [5, 0, 2].into(), &mut random);
        let mut rest = Pack::new(cards, [0, 2, 5].into(), [1, 3, 4, 6, 7].into(), &mut random);
        let mut columns = [[Card::ALL[0]; DEALS]; 8];
        for _ in 0..100 {
            first.deal(&mut columns);
            rest.deal(&mut columns);
            for deal in 0..DEALS {
                assert_eq!(CardSet::from_iter(columns.map(|column| column[deal])), cards);
            }
        }
    }
}
