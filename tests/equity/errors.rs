//! Queries that have no answer.

use crate::{query, range};
use primehand::equity::{EquityError, Method, Player, Query};
use primehand::games::Game;

#[test]
fn every_method_points_at_the_cause() {
    const HOLDEM: Game = Game::HOLDEM;
    for (game, text, message) in [
        (HOLDEM, "AA", "2 to 10 players, not 1"),
        (HOLDEM, "XX XX XX XX XX XX XX XX XX XX XX", "2 to 10 players, not 11"),
        (HOLDEM, "AA KK:0", "player 2: the range is empty"),
        (HOLDEM, "AA ,", "player 2: the range is empty"),
        (HOLDEM, "AA KK,QQs", "player 2, column 4: \"QQs\""),
        (HOLDEM, "Ax? KK", "player 1, column 1: \"Ax\" is not a card"),
        (HOLDEM, "KK AA / AsAhAd", "player 2's range is wholly blocked"),
        (HOLDEM, "AA KK / / AsAhAd", "player 1's range is wholly blocked"),
        (HOLDEM, "AsAh AKs,AA:0 AdAc", "player 2's range is wholly blocked"),
        (HOLDEM, "AA AA AA", "players 1, 2 and 3 cannot be dealt together"),
        (HOLDEM, "AA KK AA / As7d2c", "players 1 and 3 cannot be dealt together"),
        (HOLDEM, "AsAs KK", "As appears twice"),
        (HOLDEM, "AsKs QdAs", "card 1 of player 1's hand and as card 2 of player 2's hand"),
        (HOLDEM, "AsKs QQ / 2cKs3d", "Ks appears twice: as card 2 of the board and"),
        (HOLDEM, "As? QQ / / As", "As appears twice: among the dead cards and"),
        (HOLDEM, "AA QQ / 2c2c3d", "2c appears twice"),
        (HOLDEM, "AA QQ / 2c3d", "a board has 3, 4 or 5 cards, not 2"),
        (HOLDEM, "AA QQ / 2c3d4h5s6c7d", "a board has 3, 4 or 5 cards, not 6"),
        (HOLDEM, "As QQ", "player 1 has 1 card, but holdem deals 2 to each player: write ?"),
        (HOLDEM, "QQ AsKs?", "player 2 has 3 cards, but holdem deals 2"),
        (Game::SHORT_DECK, "As5s QQ", "5s is in player 1's hand, but a short deck runs from six"),
        (Game::SHORT_DECK, "QQ 55-", "player 2's range is wholly blocked"),
        (Game::OMAHA, "AsKs? random", "omaha deals 4 to 6 to each player"),
        (Game::OMAHA, "AsKs?? QdJd???", "player 1 has 4 cards and player 2 has 5"),
        (Game::STUD, "AsKs?? QQ+", "for games in which a hand is two cards"),
        (Game::RAZZ, "?????? XX", "for games in which a hand is two cards"),
        (Game::STUD, "As2s3s4s5s6s7s random / 4d", "common card"),
        (Game::RAZZ, "As2s3s random / 4d5d6d", "razz is played with no board"),
        (
            Game::STUD,
            "As Ks Qs Js Ts 9s 8s 7s 6s",
            "46 more cards must be dealt, but the deck has only 43",
        ),
        (
            Game::DEUCE_TO_SEVEN,
            "????? ?????? random",
            "player 3 is random, but the other hands differ",
        ),
    ] {
        for method in [Method::Auto, Method::Exact, Method::Trials(9), Method::Precision(0.1)] {
            let error = query(game, text).method(method).run().expect_err(text).to_string();
            assert!(error.contains(message), "{text}: {error}");
        }
    }
}

#[test]
fn a_blocked_player_is_counted_from_zero() {
    let players = [Player::from("AsKs"), range("AsQs").into()];
    assert!(matches!(Query::new(players).run(), Err(EquityError::Blocked { player: 1, .. })));
}

#[test]
fn goals_that_mean_nothing_are_refused() {
    let run = |method| Query::new(["AA", "KK"]).method(method).run();
    assert_eq!(run(Method::Trials(0)), Err(EquityError::NoTrials));
    for precision in [0.0, -0.01, 1e-7, 1.5, f64::NAN, f64::INFINITY] {
        assert_eq!(run(Method::Precision(precision)), Err(EquityError::Precision));
    }
}

#[test]
fn combos_need_hands_of_two_cards() {
    let query = query(Game::OMAHA, "AsKs?? random").combos(true);
    assert_eq!(query.run(), Err(EquityError::NotTwoCards));
}

#[test]
fn an_exact_count_that_would_take_days_is_refused_with_the_estimate() {
    for (game, players) in [
        (Game::HOLDEM, vec!["random"; 6]),
        (Game::HOLDEM, vec!["30%"; 10]),
        (Game::OMAHA, vec!["random"; 3]),
        (Game::STUD, vec!["As", "Kd"]),
    ] {
        let error = Query::new(players).game(game).method(Method::Exact).run().unwrap_err();
        assert!(matches!(error, EquityError::TooSlow { seconds: 86_400.0.., .. }), "{error}");
        assert!(error.to_string().contains("would take about"), "{error}");
    }
}

#[test]
fn a_range_over_a_megabyte_is_refused() {
    let error = Query::new(["KK".into(), "AA,".repeat(333_334)]).run().unwrap_err();
    assert_eq!(error.to_string(), "player 2: the range is longer than 1 MB");
}
