//! Hands of one to four cards, such as stud's open cards.

use primehand::Card;
use primehand::games::Game;

use crate::oracle::{Order, face};
use crate::patterns::{Classes, multisets};
use crate::support::{cards, game};

/// A hand for each multiset of ranks, as suited as it can be.
fn hands(size: usize) -> Vec<Vec<Card>> {
    let suited = |group: &[usize]| Card::ALL[4 * group[0]..][..group.len()].to_vec();
    let hand = |ranks: &Vec<usize>| ranks.chunk_by(|a, b| a == b).flat_map(suited).collect();
    multisets(0, size).iter().map(hand).collect()
}

/// Hands of one size in the low games, and of all sizes together in the high ones.
#[test]
fn they_are_named_and_ordered_as_by_the_oracle() {
    for (name, order, sizes) in [
        ("stud", Order::Standard, 5),
        ("stud-hilo back-straight", Order::BackStraight, 5),
        ("razz", Order::AceToFive, 1),
        ("deuce-to-seven", Order::DeuceToSeven, 1),
    ] {
        for sizes in [1, 2, 3, 4, 5].chunks(sizes) {
            let hands: Vec<_> = sizes.iter().flat_map(|&size| hands(size)).collect();
            let game = game(name);
            let play = |cards: &Vec<Card>| game.evaluate(cards, &[]).unwrap().hand;
            let scores = Classes::new(hands.iter().map(|cards| play(cards).score()));
            let worths = Classes::new(hands.iter().map(|cards| order.worth(cards)));
            for cards in &hands {
                let (played, (category, faces)) = (play(cards), order.read(cards));
                let shown = played.best.iter().map(|&card| face(card, order == Order::AceToFive));
                assert_eq!(Vec::from_iter(shown), faces[..cards.len()], "{name}: {cards:?}");
                assert_eq!(played.category, category.name(), "{name}: {cards:?}");
                assert_eq!(played.class.is_some(), cards.len() == 5, "{name}: {cards:?}");
                let place = worths.of(order.worth(cards));
                assert_eq!(scores.of(played.score()), place, "{name}: {cards:?}");
            }
        }
    }
}

#[test]
fn four_cards_are_no_low_of_eight_or_better() {
    assert_eq!(Game::STUD_HILO.evaluate(&cards("As 2d 3h 4c"), &[]).unwrap().low, None);
}
