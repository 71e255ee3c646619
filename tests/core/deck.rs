//! The seeded deck.

use std::iter;

use fastrand::Rng;
use primehand::{Card, CardSet, Deck};

use crate::support::written;

/// Users store seeds, so these cards may never change. They were worked out apart from the library.
#[test]
fn a_seed_gives_the_same_cards_in_every_release() {
    for (seed, dead, deals) in [
        (0, "", ["6c 6s 6d 2c 7s Ac Js", "Qs 5s 2s 6s 6d 3c Ac"]),
        (54, "", ["6s Tc 4h Ad Td Ac 2c", "4d 4s Kh Th 6d 7s 4c"]),
        (u64::MAX, "As 2c 7h", ["6d Kd Qs 5d 9s 6h Qc", "8d Tc Qh 6c 9h Qs 2s"]),
    ] {
        let mut deck = Deck::new(seed).without(dead.parse().unwrap());
        for deal in deals {
            assert_eq!(written(&deck.deal::<7>().unwrap()), deal, "seed {seed}");
            deck.reset();
        }
    }
}

#[test]
fn every_live_card_comes_once_and_no_dead_one() {
    let (first, second): (CardSet, CardSet) =
        ("As 2c 7h".parse().unwrap(), "7h Kd".parse().unwrap());
    for seed in 0..200 {
        let mut deck = Deck::new(seed).without(first);
        deck.deal::<20>();
        deck = deck.without(second);
        for _ in 0..3 {
            assert_eq!((deck.deal::<49>(), deck.len()), (None, 48));
            let drawn: Vec<Card> = iter::from_fn(|| deck.draw()).collect();
            assert_eq!((drawn.len(), CardSet::from_iter(&drawn)), (48, !(first | second)));
            assert!(deck.is_empty() && deck.draw_with(|| 0).is_none());
            deck.reset();
        }
    }
}

/// Pearson's χ² over the 2,652 ordered pairs of cards has mean 2,651 and deviation 73.
#[test]
fn the_first_two_cards_are_unbiased() {
    const EACH: usize = 100;
    let check = |how: &str, draw: &mut dyn FnMut(u64) -> [Option<Card>; 2]| {
        let mut counts = [[0.0; 52]; 52];
        for turn in 0..2652 * EACH as u64 {
            let [a, b] = draw(turn).map(|card| usize::from(card.unwrap().index()));
            counts[a][b] += 1.0;
        }
        let pairs = (0..52).flat_map(|a| (0..52).filter(move |&b| a != b).map(move |b| (a, b)));
        let squares: f64 = pairs.map(|(a, b)| (counts[a][b] - EACH as f64).powi(2)).sum();
        let chi_squared = squares / EACH as f64;
        assert!((chi_squared - 2651.0).abs() < 5.0 * 73.0, "{how}: {chi_squared}");
    };
    let (mut deck, mut rng) = (Deck::new(1), Rng::with_seed(1));
    check("one deck", &mut |_| {
        deck.reset();
        [deck.draw(), deck.draw()]
    });
    check("consecutive seeds", &mut |seed| Deck::new(seed).deal().unwrap().map(Some));
    check("the caller's generator", &mut |_| {
        let mut deck = Deck::new(0);
        [(); 2].map(|()| deck.draw_with(|| rng.u64(..)))
    });
}

#[test]
fn bits_that_would_bias_a_draw_are_rejected_but_a_stuck_source_does_not_hang() {
    let mut source = [0, u64::MAX].into_iter();
    assert_eq!(Deck::new(0).draw_with(|| source.next().unwrap()), Some(Card::ALL[51]));
    assert_eq!(Deck::new(0).draw_with(|| 0), Some(Card::ALL[0]));
}
