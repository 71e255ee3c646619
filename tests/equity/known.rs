//! Exact results that are known beforehand.

use crate::query;
use primehand::equity::{Method, Query, Report};
use primehand::games::Game;

fn exact(game: Game, text: &str) -> Report {
    query(game, text).method(Method::Exact).run().unwrap()
}

/// The first of two players' wins, ties and losses.
fn counts(report: &Report) -> [u64; 3] {
    let [first, second] = &report.players[..] else { panic!("there are two players") };
    [first.win, first.tie, second.win].map(|part| (part * report.deals).round() as u64)
}

#[test]
fn boards_are_counted_to_the_last_one() {
    assert_eq!(counts(&exact(Game::HOLDEM, "AcAs KhKd")), [1_388_072, 6_538, 317_694]);
    assert_eq!(counts(&exact(Game::HOLDEM, "AdAh AcAs")), [37_210, 1_637_884, 37_210]);
}

#[test]
fn equities() {
    for (game, text, percentages) in [
        (Game::HOLDEM, "AcAs KhKd", "81.2555 18.7445"),
        (Game::HOLDEM, "AdAh AcAs", "50.0000 50.0000"),
        (Game::HOLDEM, "KcQc 6c5c,AQo+", "31.3757 68.6243"),
        (Game::HOLDEM, "random random", "50.0000 50.0000"),
        (Game::HOLDEM, "22 33 random / AsKsQsJsTs", "33.3333 33.3333 33.3333"),
        (Game::OMAHA_HILO, "AsAh2c2d 3c3d4h5h / Ks9d7cJhQd", "100.0000 0.0000"),
        (Game::OMAHA_HILO, "Ac4dKhKs As4h9c9d / 2c3d7hKdQs", "75.0000 25.0000"),
        (Game::OMAHA_HILO, "Ac2dKhKs 8c6d9h9s / 2h5s7dJcQh", "50.0000 50.0000"),
    ] {
        let players = exact(game, text).players;
        let found = Vec::from_iter(players.iter().map(|own| format!("{:.4}", 100.0 * own.equity)));
        assert_eq!(found.join(" "), percentages, "{text}");
    }
}

#[test]
fn eight_stud_players_share_their_last_card() {
    // Four cards are left: As, Ah, Kd and Qd. Only the ace of spades helps the first hand, to a
    // straight flush; on any other the four jacks win.
    let hands = "2s3s4s5s9dTc JsJhJdJc2c2d 3c3d4c4d6c7h 5c5d6d6h8c2h 7c7d8d8h3hKc \
                 9c9hTd4h6sKh Th5h7sQcQhAd 8s9sTsQsKsAc";
    let report = exact(Game::STUD, hands);
    let equities = Vec::from_iter(report.players.iter().map(|player| player.equity));
    assert_eq!((report.deals, &equities[..2]), (4.0, &[0.25, 0.75][..]));

    let given = exact(Game::STUD, &format!("{hands} / As"));
    assert_eq!((given.deals, given.players[0].equity), (1.0, 1.0));

    let sampled = query(Game::STUD, hands).method(Method::Trials(40_000)).run().unwrap();
    assert!((sampled.players[0].equity - 0.25).abs() < 0.011);
}

#[test]
fn a_win_in_a_split_game_is_a_scoop() {
    for (text, win_and_tie) in [
        ("Ac4dKhKs 9s9hTcTd / 2c3d7hKdQs", (1.0, 0.0)),
        ("Ac4dKhKs As4h9c9d / 2c3d7hKdQs", (0.0, 1.0)),
    ] {
        let first = &exact(Game::OMAHA_HILO, text).players[0];
        assert_eq!((first.win, first.tie), win_and_tie, "{text}");
    }
}

#[test]
fn a_percentage_is_of_the_games_own_deck() {
    for (game, all) in [(Game::HOLDEM, 1326), (Game::SHORT_DECK, 630)] {
        for percent in [5, 15, 50, 100] {
            let query = Query::new([&format!("{percent}%")[..], "random"]).game(game).combos(true);
            let report = query.method(Method::Trials(100_000)).run().unwrap();
            // No starting hand has more than twelve combos, so the nearest cut is within six.
            let combos = report.players[0].combos.len();
            assert!((100 * combos).abs_diff(percent * all) <= 600, "{game}, {percent}%: {combos}");
        }
    }
}

#[test]
fn spellings_of_one_query_agree() {
    for (game, text, same) in [
        (Game::HOLDEM, "AsKs ?? / 2c7d9h", "AsKs random / 2c7d9h"),
        (Game::HOLDEM, "AsKs 100% / 2c7d9h", "[A♠,k♠] ANY / 9h7d2c"),
        (Game::SHORT_DECK, "AsKs 22+ / 6c7d9h", "AsKs 66+ / 6c7d9h"),
        (Game::OMAHA, "AsKsQdJd9c ????? / 2c7d9h3s3d", "AsKsQdJd9c random / 2c7d9h3s3d"),
        (Game::RAZZ, "As2s3s9d9h?? Kd4h5h6c7c8c?", "As2s3s9d9h Kd4h5h6c7c8c"),
    ] {
        assert_eq!(exact(game, text), exact(game, same), "{text}");
    }
}

#[test]
fn a_query_does_not_depend_on_the_one_before() {
    let first = exact(Game::HOLDEM, "AK QQ+");
    assert_ne!(exact(Game::SHORT_DECK, "AK QQ+"), first);
    assert_ne!(exact(Game::HOLDEM, "AK QQ+ / / 2c"), first);
    assert_eq!(exact(Game::HOLDEM, "AK QQ+"), first);
}

#[test]
#[ignore = "needs preflop-vs-random.csv in the folder that PRIMEHAND_DATA names"]
fn the_169_published_equities_against_a_random_hand() {
    let folder = std::env::var_os("PRIMEHAND_DATA").expect("PRIMEHAND_DATA names the data folder");
    let path = std::path::Path::new(&folder).join("preflop-vs-random.csv");
    let table = std::fs::read_to_string(path).unwrap();
    assert_eq!(table.lines().count(), 1 + 169);
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split(',').collect();
        let ([a, b], _) = crate::range(fields[0]).iter().next().unwrap();
        let report = exact(Game::HOLDEM, &format!("{a}{b} random"));
        assert_eq!(counts(&report).map(|count| count.to_string()), fields[1..4], "{row}");
        let digits = fields[4].len() - "0.".len();
        assert_eq!(format!("{:.digits$}", report.players[0].equity), fields[4], "{row}");
    }
}
