//! Each ranking against the oracle, and the totals that `verify` holds, counted afresh.

use std::collections::BTreeMap;

use primehand::games::Game;
use primehand::rankings::*;
use primehand::verify::Verification;
use primehand::{Card, CardSet, Hand};
use rayon::prelude::*;

use crate::oracle::{self, Order};
use crate::patterns::{Classes, deck, patterns};
use crate::support::{all_hands, game};

pub type Totals = BTreeMap<&'static str, u64>;

pub fn assert_totals(game: Game, cards: usize, totals: &Totals) {
    // A sample of one hand expects each category with its true probability.
    let verdict = Verification::new(game).cards(cards).sampled(1, 1).run().unwrap();
    let all = totals.values().sum::<u64>() as f64;
    let held = verdict.categories.iter().map(|row| (row.category, row.expected * all));
    let held: Totals = held.map(|(category, hands)| (category, hands.round() as u64)).collect();
    assert_eq!(&held, totals, "{game:?}, {cards} cards");
}

fn check<R: Ranking>(order: Order, count: u16, games: &[&str]) {
    let classes = Classes::under(order);
    assert_eq!([classes.count(), Ranked::<R>::MIN.class()], [count; 2]);

    all_hands(deck(order)).flatten_iter().for_each(|cards| {
        let rank = Ranked::<R>::eval5(&cards);
        assert_eq!(rank.class(), classes.of(order.worth(&cards)), "{cards:?}");
        assert_eq!(Hand::from_iter(cards).rank_as(), rank, "{cards:?}");
    });

    for size in 5..=7 {
        let mut totals = Totals::new();
        for pattern in patterns(order, size) {
            let (cards, best) = (&pattern.cards[..], order.best(&pattern.cards));
            let rank = match size {
                5 => Ranked::<R>::eval5(cards.try_into().unwrap()),
                6 => Ranked::eval6(cards.try_into().unwrap()),
                _ => Ranked::eval7(cards.try_into().unwrap()),
            };
            assert_eq!(rank.class(), classes.of(order.worth(&best)), "{cards:?}");
            assert_eq!(rank.category(), order.read(&best).0, "{cards:?}");
            assert_eq!(Ranked::evaluate(cards), Ok(rank), "{cards:?}");
            *totals.entry(order.read(&best).0.name()).or_default() += pattern.weight;
        }
        games.iter().for_each(|name| assert_totals(game(name), size, &totals));
    }
}

#[test]
fn standard() {
    check::<Standard>(Order::Standard, 7462, &["holdem", "stud", "stud-hilo"]);
}

#[test]
fn back_straight() {
    let games = ["holdem back-straight", "stud back-straight", "stud-hilo back-straight"];
    check::<BackStraight>(Order::BackStraight, 7462, &games);
}

#[test]
fn short_deck() {
    check::<ShortDeck>(Order::ShortDeck, 1404, &["short-deck"]);
}

#[test]
fn trips_beat_straight() {
    check::<TripsBeatStraight>(Order::TripsBeatStraight, 1404, &["short-deck trips-beat-straight"]);
}

#[test]
fn ace_to_five() {
    check::<AceToFive>(Order::AceToFive, 6175, &["razz"]);
}

#[test]
fn deuce_to_seven() {
    check::<DeuceToSeven>(Order::DeuceToSeven, 7462, &["deuce-to-seven"]);
}

#[test]
fn eight_or_better() {
    let fives: Vec<[Card; 5]> = all_hands(&Card::ALL).flatten_iter().collect();
    let lows = Classes::new(fives.iter().filter_map(oracle::eight_or_better));
    assert_eq!(lows.count(), 56);
    let check = |cards: &[Card]| {
        let best = oracle::choices(cards).filter_map(|five| oracle::eight_or_better(&five)).max();
        let low = Game::STUD_HILO.evaluate(cards, &[]).unwrap().low;
        assert_eq!(low.map(|low| low.class.unwrap()), best.map(|best| lows.of(best)), "{cards:?}");
    };
    fives.par_iter().for_each(|five| check(five));
    for size in [6, 7] {
        patterns(Order::AceToFive, size).par_iter().for_each(|pattern| check(&pattern.cards));
    }
}

#[test]
fn three_card() {
    let places = (0..52).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    let hands = Vec::from_iter(places.map(|places| places.map(|place| Card::ALL[place])));
    let classes = Classes::new(hands.iter().map(|cards| oracle::three_card(cards).1));
    assert_eq!(classes.count(), 741);
    let mut totals = Totals::new();
    for cards @ &[a, b, c] in &hands {
        let (category, worth) = oracle::three_card(cards);
        for cards in [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]] {
            let rank = ThreeCardRank::evaluate(&cards).unwrap();
            assert_eq!((rank.category(), rank.class()), (category, classes.of(worth)), "{cards:?}");
        }
        let played = Game::THREE_CARD.evaluate(cards, &[]).unwrap().hand;
        assert_eq!(played.class, Some(classes.of(worth)), "{cards:?}");
        assert_eq!(CardSet::from_iter(&played.best), CardSet::from_iter(cards));
        *totals.entry(played.category).or_default() += 1;
    }
    let known = [
        ("straight flush", 48),
        ("three of a kind", 52),
        ("straight", 720),
        ("flush", 1096),
        ("one pair", 3744),
        ("high card", 16_440),
    ];
    assert_eq!(totals, known.into());
    assert_totals(Game::THREE_CARD, 3, &totals);
    assert!(Verification::new(Game::THREE_CARD).exhaustive().run().unwrap().passed);
}

#[test]
fn badugi() {
    let hands: Vec<[Card; 4]> = all_hands(&Card::ALL).flatten_iter().collect();
    let classes = Classes::new(hands.iter().map(|cards| oracle::badugi(cards)));
    assert_eq!(classes.count(), 1092);
    let mut totals = Totals::new();
    for cards in &hands {
        for cards in (1..=4).map(|len| &cards[..len]) {
            let (rank, best) = (BadugiRank::evaluate(cards).unwrap(), oracle::badugi(cards));
            assert_eq!((rank.size(), rank.class()), (best.0, classes.of(best)), "{cards:?}");
        }
        let played = Game::BADUGI.evaluate(cards, &[]).unwrap().hand;
        assert!(played.best.iter().all(|card| cards.contains(card)), "{cards:?}");
        assert_eq!(played.class, Some(classes.of(oracle::badugi(&played.best))), "{cards:?}");
        assert_eq!(played.best.len(), oracle::badugi(cards).0, "{cards:?}");
        assert!(played.best.iter().rev().is_sorted_by_key(|&card| oracle::face(card, true)));
        *totals.entry(played.category).or_default() += 1;
    }
    assert_totals(Game::BADUGI, 4, &totals);
}
