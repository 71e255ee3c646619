//! The table of match-ups before the flop.

use crate::query;
use fastrand::Rng;
use primehand::equity::{Method, Query, work_out_preflop_table};
use primehand::games::Game;
use primehand::{Card, CardSet, Category, Hand};

/// Calls `visit` with every board of five of these cards.
fn each_board(board: Hand, missing: usize, cards: &[Card], visit: &mut impl FnMut(Hand)) {
    for (place, &card) in cards.iter().enumerate() {
        match missing {
            1 => visit(board + card),
            _ => each_board(board + card, missing - 1, &cards[..place], visit),
        }
    }
}

/// Sums over weighted deals: the first player's wins and ties, the deals, and each one's categories.
#[derive(Default)]
struct Expected {
    wins: f64,
    ties: f64,
    deals: f64,
    categories: [[f64; Category::ALL.len()]; 2],
}

impl Expected {
    fn add(&mut self, hands: [[Card; 2]; 2], weight: f64) {
        let deck = Vec::from_iter(!CardSet::from_iter(hands.as_flattened()));
        let hands = hands.map(Hand::from_iter);
        let (mut results, mut categories) = ([0; 3], [[0; Category::ALL.len()]; 2]);
        each_board(Hand::EMPTY, 5, &deck, &mut |board| {
            let [first, second] = hands.map(|hand| (hand + board).rank());
            results[(first.cmp(&second) as i8 + 1) as usize] += 1;
            categories[0][first.category() as usize] += 1;
            categories[1][second.category() as usize] += 1;
        });
        self.wins += weight * f64::from(results[2]);
        self.ties += weight * f64::from(results[1]);
        self.deals += weight * f64::from(results.iter().sum::<i32>());
        for (sum, &made) in
            self.categories.as_flattened_mut().iter_mut().zip(categories.as_flattened())
        {
            *sum += weight * f64::from(made);
        }
    }
}

#[test]
#[ignore = "works out every match-up, which takes many seconds"]
fn the_whole_table_is_worked_out_again() {
    let committed = include_bytes!("../../src/equity/exact/preflop/match_ups.bin");
    assert!(committed.len() <= 400_000);
    assert!(work_out_preflop_table() == committed, "run the example preflop_table");
}

#[test]
fn seeded_match_ups_agree_with_every_board() {
    let mut rng = Rng::with_seed(1);
    for round in 0..40 {
        // From few ranks too, for pairs and for the same ranks on both sides.
        let mut deck = Card::ALL[..[52, 8, 12][round % 3]].to_vec();
        rng.shuffle(&mut deck);
        let (hands, mut expected) = ([[deck[0], deck[1]], [deck[2], deck[3]]], Expected::default());
        expected.add(hands, 1.0);
        let report = Query::new(hands).run().unwrap();
        let found = [report.players[0].win, report.players[0].tie].map(|part| part * report.deals);
        assert_eq!(found.map(f64::round), [expected.wins, expected.ties], "{hands:?}");
        assert_eq!(report.deals, expected.deals);
    }
}

#[test]
fn ranges_agree_with_every_board() {
    let texts = ["AsKs,AhAd:0.3,7h6h:0.01", "AsQd,7h7c:0.5,KsKh,AcAd:0.2"];
    let mut expected = Expected::default();
    for (first, weight) in crate::range(texts[0]).iter() {
        for (second, other) in crate::range(texts[1]).iter() {
            if first.iter().all(|card| !second.contains(card)) {
                expected.add([first, second], weight * other);
            }
        }
    }
    let plain = Query::new(texts).run().unwrap();
    assert!((plain.players[0].win - expected.wins / expected.deals).abs() < 1e-12);
    assert!((plain.players[1].tie - expected.ties / expected.deals).abs() < 1e-12);
    let detailed = Query::new(texts).categories(true).run().unwrap();
    for (player, made) in detailed.players.iter().zip(expected.categories) {
        for (found, made) in player.categories.iter().zip(made) {
            assert!((found.1 - made / expected.deals).abs() < 1e-12, "{found:?}");
        }
    }
}

#[test]
fn random_hands_make_each_category_as_often_as_seven_cards_do() {
    let all = [
        23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848,
        37_260, 4_324,
    ];
    let query = query(Game::HOLDEM, "random random").categories(true).method(Method::Exact);
    for player in query.run().unwrap().players {
        let found = player.categories.iter().map(|made| (made.1 * 133_784_560.0).round() as u32);
        assert_eq!(Vec::from_iter(found), all);
    }
}
