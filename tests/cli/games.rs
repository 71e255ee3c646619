//! `--game` and `--rules`, through each command that takes them.

use crate::run::{assert_has, assert_refused, each, json, run, sum};
use serde_json::json;

/// The options; two hands, of which the first is ahead; the board; the first hand's category.
const GAMES: &[(&str, [&str; 2], &str, &str)] = &[
    ("--game holdem", ["6h7d", "As2d"], "3c4s5hKd", "straight"),
    ("--rules back-straight", ["As2d", "6h7d"], "3c4s5hKd", "straight"),
    ("--game omaha", ["2c2d3s4s", "QhJs8d7c"], "AhKh9h5h", "one pair"),
    ("--game omaha --rules back-straight", ["As2dQcQh", "6h7dJcJh"], "3c4s5hKd", "straight"),
    ("--game omaha-hilo", ["Ac4dKhKs", "8s6h9c9d"], "2c3d7hKd", "three of a kind"),
    ("--game short-deck", ["AhKh", "9c9d"], "9h7h6h6s", "flush"),
    ("--game short-deck", ["AsTd", "9c9d"], "9h8s7c6d", "straight"),
    (
        "--game short-deck --rules trips-beat-straight",
        ["9c9d", "AsTd"],
        "9h8s7c6d",
        "three of a kind",
    ),
    ("--game stud", ["9c9d2h2s5dJc", "AsAdKh7c4d3s"], "", "two pair"),
    ("--game stud-hilo", ["As2s3s4s7sKd", "8c6d5h2d3cKh"], "", "flush"),
    ("--game razz", ["As2s3s4s5sKd", "6c4d3h2dAcKh"], "", "high card"),
    ("--game deuce-to-seven", ["Kc5d4h3s2c", "As5h4d3c2d"], "", "high card"),
    ("--game best-five", ["AcAdKc", "Qh3h2c"], "AhKh9h7h", "full house"),
    ("--game badugi", ["KsQdJh", "As2s3d"], "", "three cards"),
];

fn board_option(board: &str) -> String {
    if board.is_empty() { String::new() } else { format!("--board {board}") }
}

#[test]
fn eval_showdown_and_outs_agree_on_who_is_ahead() {
    for (game, [first, second], board, category) in GAMES {
        let options = format!("{game} {}", board_option(board));
        let mut hand = json(&format!("eval {first} {options}"));
        hand.as_object_mut().unwrap().retain(|field, _| field != "made" && field != "draws");
        assert_eq!(hand["category"], *category, "{game}");
        let outcome = json(&format!("showdown {first} {second} {options}"));
        assert_has(&outcome, json!({ "winners": [1], "players": [hand, { "share": 0.0 }] }));
        let outs = json(&format!("outs {first} {second} {options}"));
        assert_eq!(outs["leaders"], json!([1]), "{game}");
    }
}

#[test]
fn with_one_card_to_come_a_win_is_an_out() {
    for (game, [first, second], board, _) in GAMES.iter().filter(|game| !game.2.is_empty()) {
        let arguments = format!("{first} {second} {game} --board {board}");
        let outs = json(&format!("outs {arguments}"));
        let count = outs["players"][0]["outs"].as_array().unwrap().len() as f64;
        let win = count / outs["unseen"].as_f64().unwrap();
        assert_has(&json(&format!("equity {arguments}"))["players"][0], json!({ "win": win }));
    }
}

#[test]
fn equity_against_a_random_hand_and_verify() {
    for (game, [first, _], board, _) in GAMES {
        let unknown = if game.ends_with("badugi") { "?" } else { "" };
        let report =
            json(&format!("equity {first}{unknown} {game} {} --trials 999", board_option(board)));
        assert!((sum(&report["players"], "equity") - 1.0).abs() < 1e-12, "{game}");
        assert_has(&report, json!({ "trials": 999, "players": [{}, {}] }));
        let verdict = json(&format!("verify {game} --hands 9000 --runs 1 --seed 1"));
        assert_eq!((&verdict["passed"], sum(&verdict["categories"], "count")), (&json!(true), 9e3));
    }
}

#[test]
fn class_one_is_the_best_of_each_ranking() {
    for (arguments, class) in [
        ("AsKsQsJsTs --game short-deck", json!(1)),
        ("As2s3s4s5s --game razz", json!(1)),
        ("7s5d4h3c2s --game deuce-to-seven", json!(1)),
        ("As2d3h4c --game badugi", json!(1)),
        ("AsKsQs --game three-card", json!(1)),
        ("2c2d2h2sAsKsQsJsTs3c3d3h3s --game best-five", json!(1)),
        ("As2s3s4s5s --rules back-straight", json!(2)),
        ("AsAd --game stud", json!(null)),
    ] {
        assert_has(&json(&format!("eval {arguments}")), json!({ "class": class }));
    }
}

#[test]
fn in_three_card_poker_a_straight_beats_a_flush() {
    let outcome = json("showdown AsKsJs Ac2d3h --game three-card");
    assert_has(&outcome, json!({ "winners": [2], "reason": "straight beats flush" }));
    // Only the three other straight flushes to the ace tie, out of C(49, 3) hands.
    let report = json("equity AsKsQs random --game three-card");
    assert_has(&report["players"][0], json!({ "tie": 3.0 / 18_424.0 }));
    assert_has(&json("verify --game three-card --exhaustive"), json!({ "hands": 22_100 }));
}

#[test]
fn split_games_add_the_low() {
    let arguments = "Ac4dKhKs As4h9c9d --board 2c3d7hKdQs --game omaha-hilo";
    let players = &json(&format!("showdown {arguments}"))["players"];
    let low = json!({ "best": ["7h", "4d", "3d", "2c", "Ac"], "description": "seven-four-three-two-ace low" });
    assert_has(players, json!([{ "share": 0.75, "low": low }, { "share": 0.25 }]));
    assert_has(&each(&json(&format!("equity {arguments}"))["players"], "win"), json!([0.0, 0.0]));

    let no_low = "eval KsKd9h9c2s --game stud-hilo";
    assert_has(&json(no_low), json!({ "low": null }));
    assert!(run(no_low).text().ends_with("; no low\n"));
}

#[test]
fn errors_name_the_games_rule() {
    assert_refused(&[
        ("eval AsKsQsJs5s --game short-deck", "from six to ace"),
        ("eval AsKsQsJs --game omaha", "there is no board"),
        ("showdown AsKs QdQh --board 2c7d9h --game omaha", "Omaha takes 4, 5 or 6 hole cards"),
        ("eval AsKs --board 2c7d9h --game stud", "no board"),
        ("equity QQ+ random --game badugi", "a hand is two cards"),
        ("eval AsKs --game three-card", "three-card poker takes 3 cards"),
        ("outs AsKsQs 2c3d4h --game three-card", "outs need a next card"),
        ("eval AsKsQsJs --game best-five", "5 to 13 cards with none"),
        ("eval 2c2d2h2sAsKsQsJsTs3c3d3h3s4c --game best-five", "the hand has 14 cards"),
        ("equity AsKsQs 2c2d --game best-five", "all are dealt the same number"),
        ("verify --game best-five --cards 14", "verified with 5 to 13 cards, not 14"),
        ("verify --game pineapple", "possible values"),
    ]);
    for command in ["eval As", "showdown As Ks", "equity As Ks", "outs As Ks", "verify"] {
        assert_refused(&[
            (&format!("{command} --game razz --rules back-straight"), "means nothing in razz"),
            (&format!("{command} --rules trips-beat-straight"), "means nothing in holdem"),
        ]);
    }
}
