//! The exact return of a video-poker pay table, with the best of the 32 holds for every deal.
//!
//! Hold `Js Jh` from `Js Jh 9c 5d 2s`, and you draw to any hand with those jacks and none of the other
//! three. Listing the draws for every hold of every deal would take 6.75 trillion hands. So first
//! add up, for each set of cards, the pay of all the hands that contain it. Then the draws to the
//! jacks pay the total for `Js Jh`, less the totals with a discard in them, by inclusion and exclusion.

use primehand::Category::*;
use primehand::wild::{WildCategory, Wilds};
use primehand::{Card, Rank, eval5, parse_hand};
use std::time::Instant;

/// 9/6 Jacks or Better.
pub fn jacks_or_better() -> impl Fn(&[Card; 5]) -> u64 {
    let worst_jacks = eval5(&parse_hand("Js Jh 4c 3d 2s").expect("these are five cards"));
    move |hand| {
        let rank = eval5(hand);
        match rank.category() {
            RoyalFlush => 800,
            StraightFlush => 50,
            FourOfAKind => 25,
            FullHouse => 9,
            Flush => 6,
            Straight => 4,
            ThreeOfAKind => 3,
            TwoPair => 2,
            OnePair | HighCard => u64::from(rank >= worst_jacks),
        }
    }
}

/// Full-pay Deuces Wild.
pub fn deuces_wild() -> impl Fn(&[Card; 5]) -> u64 {
    |hand| {
        let deuces = hand.iter().filter(|card| card.rank() == Rank::Two).count();
        match Wilds::DEUCES.eval(hand).category() {
            WildCategory::Standard(RoyalFlush) if deuces == 0 => 800,
            _ if deuces == 4 => 200,
            WildCategory::Standard(RoyalFlush) => 25,
            WildCategory::FiveOfAKind => 15,
            WildCategory::Standard(StraightFlush) => 9,
            WildCategory::Standard(FourOfAKind) => 5,
            WildCategory::Standard(FullHouse) => 3,
            WildCategory::Standard(Flush | Straight) => 2,
            WildCategory::Standard(ThreeOfAKind) => 1,
            _ => 0,
        }
    }
}

/// The ways to choose `k` cards of `n`.
fn choose(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}

/// Visits every deal, with a number for each of its holds. A hold's place in that array has a bit for
/// each card that is kept, and the same set of cards has the same number in every deal.
fn each_deal(mut visit: impl FnMut(&[Card; 5], &[usize; 32])) {
    // Sets are numbered by size, and then by their cards from the highest. This is what a card adds
    // to the number of a set of so many lower ones.
    let steps: [[usize; 5]; 52] = std::array::from_fn(|card| {
        std::array::from_fn(|size| choose(52, size) + choose(card, size + 1))
    });
    let mut cards = [0, 1, 2, 3, 4];
    loop {
        let mut holds = [0; 32];
        for (place, &card) in cards.iter().enumerate() {
            for hold in 0..1usize << place {
                holds[hold | 1 << place] = holds[hold] + steps[card][hold.count_ones() as usize];
            }
        }
        visit(&cards.map(|card| Card::ALL[card]), &holds);
        // The lowest card that has room goes up by one, and those below it start again. So one
        // deal's sets lie beside those of the next.
        let has_room = |&place: &usize| cards[place] + 1 < *cards.get(place + 1).unwrap_or(&52);
        let Some(lowest) = (0..5).find(has_room) else { return };
        cards[lowest] += 1;
        (0..lowest).for_each(|place| cards[place] = place);
    }
}

/// What a coin brings back on average, as a numerator and a denominator.
pub fn best_return(pay: impl Fn(&[Card; 5]) -> u64) -> (u64, u64) {
    let mut totals = vec![0; (0..=5).map(|size| choose(52, size)).sum()];
    each_deal(|hand, holds| {
        if let coins @ 1.. = pay(hand) {
            holds.iter().for_each(|&set| totals[set] += coins);
        }
    });

    // Every number of draws divides this one, so that holds compare in whole numbers.
    let common = 5 * choose(47, 5) as u64;
    let weights: [u64; 32] =
        std::array::from_fn(|hold| common / choose(47, 5 - hold.count_ones() as usize) as u64);
    let mut sum = 0;
    each_deal(|_, holds| {
        let mut paid = holds.map(|set| totals[set]);
        for card in [1, 2, 4, 8, 16] {
            for hold in (0..32).filter(|hold| hold & card == 0) {
                paid[hold] -= paid[hold | card];
            }
        }
        sum += paid.iter().zip(&weights).map(|(paid, weight)| paid * weight).fold(0, u64::max);
    });
    (sum, common * choose(52, 5) as u64)
}

fn report(name: &str, pay: impl Fn(&[Card; 5]) -> u64) {
    let start = Instant::now();
    let (paid, bet) = best_return(pay);
    let (mean, time) = (paid as f64 / bet as f64, start.elapsed());
    println!("{name} returns {mean:.6}, which is {paid} / {bet} ({time:.0?})");
}

fn main() {
    report("9/6 Jacks or Better", jacks_or_better());
    report("Full-pay Deuces Wild", deuces_wild());
}
