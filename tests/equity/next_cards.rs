//! Equity after each next card.

use crate::{cards, query};
use primehand::equity::{EquityError, Method, Report};
use primehand::games::Game;

const CASES: [(Game, &str, &str); 8] = [
    (Game::HOLDEM, "AhKh QsQc", "7h4h2c"),
    (Game::HOLDEM, "15% 22+,AK:0.3", "Kh7h2h"),
    (Game::HOLDEM, "AsKs,AsQs random", "Kh7h2c9d"),
    (Game::HOLDEM, "AK QQ+,AQs:0.2 88-66,T9s", "Kh7h2c"),
    (Game::HOLDEM, "AA AA,KK KK,AK", "Qh7h2c3s"),
    (Game::SHORT_DECK, "TT+,AK 98,AX", "Kh7h6c"),
    (Game::OMAHA, "As2sKd? Ah3hQcQd", "4s5hJd"),
    (Game::OMAHA_HILO, "As2sKdKc Ah3hQc?", "4s5hJd9c"),
];

fn assert_averages_to_now(report: &Report) {
    let chances: f64 = report.next_cards.iter().map(|next| next.chance).sum();
    assert!((chances - 1.0).abs() < 1e-9);
    for (place, player) in report.players.iter().enumerate() {
        let parts = report.next_cards.iter().map(|next| next.chance * next.equities[place]);
        assert!((parts.sum::<f64>() - player.equity).abs() < 1e-9);
    }
}

#[test]
fn each_card_is_the_query_with_that_card_on_the_board() {
    for (game, players, board) in CASES {
        let query = query(game, players).method(Method::Exact);
        let report = query.clone().board(&cards(board)).next_cards(true).run().unwrap();
        assert_averages_to_now(&report);
        let to_come = (5 - cards(board).len()) as f64;
        let mut listed = report.next_cards.iter();
        for card in primehand::Card::ALL.into_iter().rev() {
            // A card that cannot come is an error there, and is not listed here.
            let Ok(after) = query.clone().board(&cards(&format!("{board}{card}"))).run() else {
                continue;
            };
            let next = listed.next().unwrap();
            assert_eq!(next.card, card, "{players}");
            assert!((next.chance - after.deals / report.deals / to_come).abs() < 1e-9);
            for (equity, player) in next.equities.iter().zip(&after.players) {
                assert!((equity - player.equity).abs() < 1e-9, "{players}, {card}");
            }
        }
        assert_eq!(listed.next(), None);
    }
}

#[test]
fn a_sample_comes_near() {
    for (game, players, board) in CASES {
        let query = query(game, players).board(&cards(board)).next_cards(true);
        let [exact, sampled] = [Method::Exact, Method::Trials(100_000)]
            .map(|method| query.clone().method(method).run().unwrap());
        assert_averages_to_now(&sampled);
        for found in &sampled.next_cards {
            let exact = exact.next_cards.iter().find(|next| next.card == found.card).unwrap();
            let deviation = 0.5 / (100_000.0 * exact.chance).sqrt();
            assert!((found.chance - exact.chance).abs() < 0.003, "{players}");
            assert!((found.equities[0] - exact.equities[0]).abs() < 5.0 * deviation, "{players}");
        }
    }
}

#[test]
fn only_a_flop_or_a_turn_has_next_cards() {
    for (game, text) in
        [(Game::HOLDEM, "AK 22"), (Game::HOLDEM, "AK 22 / 3c4c5c6c9d"), (Game::RAZZ, "As2s 3s4s")]
    {
        assert_eq!(query(game, text).next_cards(true).run(), Err(EquityError::NoFlopOrTurn));
    }
    assert_eq!(query(Game::HOLDEM, "AK 22 / 3c4c5c").run().unwrap().next_cards, []);
}
