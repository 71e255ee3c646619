//! The best five of more than seven cards.

use std::collections::HashMap;

use fastrand::Rng;
use primehand::games::Game;
use primehand::verify::Verification;
use primehand::{Card, CardSet, Category, HandRank, eval_any_size, evaluate};
use rayon::prelude::*;

use crate::oracle::Order;
use crate::patterns::{Classes, patterns};
use crate::rankings::{Totals, assert_totals};
use crate::support::deal;

#[test]
fn five_to_seven_cards_rank_as_ever() {
    for pattern in (5..=7).flat_map(|size| patterns(Order::Standard, size)) {
        let cards = &pattern.cards;
        assert_eq!(Ok(eval_any_size(CardSet::from_iter(cards))), evaluate(cards), "{cards:?}");
    }
}

/// A hand of two parts, each of which is a flush, some groups, or cards as [`deal`] gives them.
fn mixed_hand(rng: &mut Rng, size: usize) -> Vec<Card> {
    let mut hand = Vec::new();
    for count in [size.min(5), size.saturating_sub(5)] {
        let mut left = Vec::from_iter(Card::ALL.into_iter().filter(|card| !hand.contains(card)));
        rng.shuffle(&mut left);
        let like = [left[0], left[1], *hand.first().unwrap_or(&left[2])];
        match rng.u8(..4) {
            0 => left.sort_by_key(|card| card.suit() != like[0].suit()),
            1 => left.sort_by_key(|card| like.iter().all(|other| other.rank() != card.rank())),
            2 => left = deal(rng, &left, count),
            _ => {}
        }
        hand.extend(&left[..count]);
    }
    rng.shuffle(&mut hand);
    hand
}

#[test]
fn seeded_hands_rank_as_their_best_five_do() {
    let classes = Classes::under(Order::Standard);
    let check = |seed: u64| {
        let cards = mixed_hand(&mut Rng::with_seed(seed), 8 + seed as usize % 6);
        let best = Order::Standard.worth(&Order::Standard.best(&cards));
        let played = Game::BEST_FIVE.evaluate(&cards, &[]).unwrap().hand;
        assert_eq!(played.class, Some(classes.of(best)), "{cards:?}");
        assert_eq!(Order::Standard.worth(&played.best), best, "{cards:?}");
        assert!(played.best.iter().all(|card| cards.contains(card)), "{cards:?}");
        let is_flush = |suit| cards.iter().filter(|card| card.index() % 4 == suit).count() >= 5;
        (played.category, (0..4).filter(|&suit| is_flush(suit)).count())
    };
    let met: Vec<_> = (0..30_000).into_par_iter().map(check).collect();
    let kinds = Category::ALL.map(|category| (category.name(), usize::from(category as u8 > 4)));
    for kind in kinds.into_iter().chain([("flush", 2), ("full house", 2), ("straight flush", 2)]) {
        assert!(met.iter().filter(|&&other| other == kind).count() >= 10, "few have {kind:?}");
    }
}

#[test]
fn any_set_at_all_has_a_rank() {
    let mut rng = Rng::with_seed(1);
    for size in (0..=52).cycle().take(50_000) {
        let rank = eval_any_size(CardSet::from_iter(rng.choose_multiple(Card::ALL, size)));
        assert_eq!(HandRank::from_class(rank.class()), Some(rank));
    }
    assert_eq!(eval_any_size(CardSet::ALL), HandRank::MAX);
}

/// Each suit holds no more cards than the one before, and such a hand stands for all those that
/// have the same numbers of cards in another order of the suits.
#[test]
fn all_hands_of_eight_cards_have_the_known_totals() {
    let of_size =
        |size: u32| Vec::from_iter((0..1 << 13).filter(|&set| u64::count_ones(set) == size));
    let mut orders = HashMap::<[u32; 4], u64>::new();
    for sizes in (0..9u32.pow(4)).map(|digits| [1, 9, 81, 729].map(|digit| digits / digit % 9)) {
        let mut sorted = sizes;
        sorted.sort_by(|a, b| b.cmp(a));
        *orders.entry(sorted).or_default() += u64::from(sizes.iter().sum::<u32>() == 8);
    }
    let mut by_strength = vec![0; 7463];
    for (sizes, alike) in orders.into_iter().filter(|&(_, alike)| alike > 0) {
        let [clubs, diamonds, hearts, spades] = sizes.map(of_size);
        let pairs = |low: &[u64], high: &[u64]| {
            Vec::from_iter(low.iter().flat_map(|low| high.iter().map(move |high| low | high << 16)))
        };
        let others = pairs(&clubs, &diamonds);
        for major in pairs(&hearts, &spades) {
            for minor in &others {
                let rank = eval_any_size(CardSet::from_bits(major << 32 | minor).unwrap());
                by_strength[usize::from(rank.strength())] += alike;
            }
        }
    }
    let mut totals = Totals::new();
    for (class, hands) in (1..=7462).zip(by_strength.into_iter().rev()) {
        *totals.entry(HandRank::from_class(class).unwrap().category().name()).or_default() += hands;
    }
    assert_eq!((totals.values().sum(), totals["royal flush"]), (752_538_150u64, 64_860));
    assert_totals(Game::BEST_FIVE, 8, &totals);
}

/// The totals that `verify` holds were counted rank by rank, with no evaluator.
#[test]
fn samples_of_every_size_have_the_known_totals() {
    for size in 5..=13 {
        let verification = Verification::new(Game::BEST_FIVE).cards(size);
        assert!(verification.sampled(1_000_000, 2).run().unwrap().passed, "{size} cards");
    }
}
