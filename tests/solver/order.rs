//! Users store tables under an indexer's numbers, so nothing here may ever change.

use crate::brute_force::cards;
use crate::indexer::canonical;
use fastrand::Rng;
use primehand::isomorphism::Indexer;
use primehand::{Card, Suit, games::Game};

fn choose(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |product, step| product * n.saturating_sub(step) as u64 / (step as u64 + 1))
}

/// The shapes and numbers of spades, hearts, diamonds and clubs, as the documentation has them.
fn documented(game: Game, rounds: &[usize], hand: &[Card]) -> [(Vec<usize>, u64); 4] {
    [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].map(|suit| {
        let mut free: Vec<Card> = game.deck().iter().filter(|card| card.suit() == suit).collect();
        let (mut shape, mut number, mut rest) = (vec![], 0, hand);
        for &size in rounds {
            let round = rest.split_off(..size).unwrap();
            assert!(round.is_sorted_by_key(|card| (3 - card.suit() as u8, 12 - card.rank() as u8)));
            let places = Vec::from_iter((0..free.len()).filter(|&n| round.contains(&free[n])));
            let digit: u64 = places.iter().zip(1..).map(|(&place, k)| choose(place, k)).sum();
            number = number * choose(free.len(), places.len()) + digit;
            shape.push(places.len());
            free.retain(|card| !round.contains(card));
        }
        (shape, number)
    })
}

#[test]
fn the_order_is_the_documented_one() {
    let rng = &mut Rng::with_seed(8);
    for game in [Game::HOLDEM, Game::SHORT_DECK] {
        for rounds in [&[2][..], &[3], &[4], &[2, 3], &[2, 5], &[2, 3, 1, 1], &[4, 4, 4]] {
            let indexer = Indexer::for_game(game, rounds).unwrap();
            let key = |index| {
                let suits = documented(game, rounds, &canonical(&indexer, index));
                assert!(suits.is_sorted_by(|a, b| a >= b));
                (suits.clone().map(|suit| suit.0), suits.map(|suit| suit.1))
            };
            let last = indexer.size() - 1;
            for step in 0..last.min(17_000) {
                let index = if last < 17_000 { step } else { rng.u64(..last) };
                let later = rng.u64(index + 1..=last);
                assert!(key(index) < key(index + 1).min(key(later)), "{rounds:?}: {index}");
            }
        }
    }
}

#[test]
fn some_numbers() {
    let pinned: [(&[usize], &str, u64); _] = [
        (&[2], "2s 2h", 0),
        (&[2], "3s 2h", 1),
        (&[2], "As Ah", 90),
        (&[2], "3s 2s", 91),
        (&[2], "As Ks", 168),
        (&[3], "Kh 9h 4c", 1_263),
        (&[4], "As Ah Ks Qh", 11_997),
        (&[2, 3], "Ad Qc 3h 4c Jh", 427_529),
        (&[2, 5], "Ad Qc 3h 4c Jh 9s 9d", 29_992_242),
        (&[2, 3, 1, 1], "Ad Qc 3h 4c Jh 9s 9d", 492_488_458),
    ];
    let index = |(rounds, hand, _)| Indexer::new(rounds).unwrap().index(&cards(hand)).unwrap();
    assert_eq!(pinned.map(index), pinned.map(|case| case.2));
}
