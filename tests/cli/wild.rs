//! `--wild`.

use crate::run::{assert_has, assert_refused, json, json_lines, run, run_with};
use serde_json::json;

#[test]
fn a_hand_says_which_cards_play_and_as_what() {
    for (arguments, line) in [
        ("9s 9h 2c 9d 2h Ks 4c --wild 2", "five of a kind, nines: 9s 9h 9d 2c=9c 2h=9s"),
        ("AhJoker / Kh 9h 4h --wild bug", "flush, ace-king-queen-nine-four: Ah Kh Jk=Qh 9h 4h"),
        ("Ah Kh --board 🃏JsTh --wild Js,Jh,joker", "royal flush: Ah Kh Jk=Qh Js=Jh Th"),
        ("Ah 2c 3d 4s 5s --wild=2 --game stud", "straight, five high: 5s 4s 3d 2c Ah"),
    ] {
        assert_eq!(run(&format!("eval {arguments}")).text().trim_end(), line);
    }
    assert_eq!(
        json("eval As Ah Ad Jk 2c 7d --wild 2,joker"),
        json!({
            "category": "five of a kind", "class": 1, "strength": 7475, "wilds": 2,
            "description": "five of a kind, aces",
            "best": ["As", "Ah", "Ad", "Jk", "2c"], "plays_as": ["As", "Ah", "Ad", "Ac", "As"],
        })
    );
    assert_has(
        &json("eval As Ks Qs Js Ts 2c --wild 2"),
        json!({ "category": "royal flush", "class": 14, "strength": 7462, "wilds": 0 }),
    );
}

#[test]
fn files_have_jokers_in_any_form() {
    for file in [
        "Jk Jk As Ah Ad\n2c 7d 7h 9s Kd\n",
        "Joker Poker\nJoker,🃏,As,Ah,Ad\n2c,7d,7h,9s,Kd\n",
        "c1;c2;c3;c4;c5\nJoker;JK;As;Ah;Ad\n2c;7d;7h;9s;Kd\n",
        "id,hand,joker\n1,jkjkasahad,yes\n2,2c7d7h9sKd,no\n",
        "hole,board\nJkAs,Joker Ah Ad\n2c7d,7h 9s Kd\n",
        "name,hand\nJoker,Jk Jk As Ah Ad\nJK,2c 7d 7h 9s Kd\n",
    ] {
        let run = run_with("eval --wild 2,joker --json", file);
        assert_eq!(run.status, Some(0), "{file}: {run:?}");
        assert_has(&json_lines(&run.out).into(), json!([{ "strength": 7475 }, { "wilds": 1 }]));
    }
}

#[test]
fn a_joker_in_a_file_is_never_passed_over() {
    for file in
        ["Jk Jk As Ah Ad", "hole,board\nJkAs,Ks Qs Js 9d 2c", "c1,c2,c3,c4,c5\nJk,As,Ks,Qs,Js"]
    {
        for options in ["", "--wild 2"] {
            assert_eq!(run_with(&format!("eval {options}"), file).failing(2, "with --wild"), "");
        }
    }
    run_with("eval --wild bug", "Jk Jk / As Jk 2c")
        .failing(2, "line 1, column 4: the hand, card 2 is a third joker");
    run_with("eval --wild joker", "Joker Joker As Ks Qx").failing(2, "\"Qx\" is not a card");
    // Where the deck has no jokers, this one is a player.
    assert!(run_with("eval", "Joker,As Ks Qs Js Ts").noting("column 2").starts_with("royal flush"));
}

#[test]
fn what_takes_no_wild_cards_says_so() {
    assert_refused(&[
        ("equity AsKs QdQc --wild 2", "equity takes no wild cards"),
        ("equity AsJk QdQc", "equity, outs and ranges take no wild cards"),
        ("equity AsKs QdQc --board Jk7h2c", "equity, outs and ranges take no wild cards"),
        ("outs AsKs --board Qs7h2c --wild=2", "outs takes no wild cards"),
        ("range QQ+,AsJk", "ranges take no wild cards"),
        ("range QQ+ --wild joker", "range takes no wild cards"),
        ("eval AsKsQd2c / Js7h3c --game omaha --wild 2", "omaha takes no wild cards"),
        ("eval As2d3h4c5s --game razz --wild joker", "razz takes no wild cards"),
        ("eval --game stud-hilo --wild joker", "stud-hilo takes no wild cards"),
        (
            "eval As2d3h4c5s --rules back-straight --wild 2",
            "back-straight rule takes no wild cards",
        ),
    ]);
}

#[test]
fn bad_hands_and_lists_are_refused() {
    assert_refused(&[
        ("eval As Ks Qs Js Jk", "column 13: \"Jk\" is not a card: a joker plays only if"),
        ("eval As Ks Qs Js Joker", "--wild"),
        ("eval As Ks --board QsJs🃏", "--wild"),
        ("eval As Ks Qs Js Jk --wild 2", "include joker or bug; list them with --wild"),
        ("eval Jk Jk Qs Js Jk --wild joker", "card 5 is a third joker"),
        ("eval Jk Jk --board QsJsJk --wild joker", "the hand, card 2 is a third joker"),
        ("eval 2s Ks Qs Js 2s --wild 2", "2s appears twice"),
        ("eval 2s Ks --wild 2", "has 2 cards"),
        ("eval 2s Ks Qs --wild 2 --game stud", "comes to 3 cards, but a strength takes five"),
        ("eval As Ks Qs Js Ts --wild deuces", "\"deuces\" names no wild card: list ranks (2)"),
        ("eval As Ks Qs Js Ts --wild joker,bug", "not both"),
    ]);
}

#[test]
fn a_showdown_has_pots_like_any_other() {
    let table = "showdown AsKs 2hJk 9h9s - --board JkQsJs9d4c --wild 2,joker --folded 4";
    assert_has(
        &json(&format!("{table} --bets 100,40,100,20 --rake 10,0 --chip 10 --button 1")),
        json!({
            "winners": [1, 2],
            "players": [
                { "strength": 7462, "wilds": 1, "payout": 180 },
                { "strength": 7462, "wilds": 3, "cards": ["2h", "Jk"], "payout": 70 },
                { "category": "four of a kind", "payout": 0 },
                { "category": null, "folded": true },
            ],
            "pots": [{ "chips": 140, "rake": 10 }, { "chips": 120, "winners": [1] }],
        }),
    );
    assert!(run(table).text().contains("As Ks Qs Js Jk=Ts"));
    assert_refused(&[
        ("showdown AsJk KdKc --board 2c3d9h", "player 1, column 3: \"Jk\" is not a card"),
        ("showdown AsJk KdKc --board 2c3d9h --wild 2", "list them with --wild"),
        ("showdown AsJk KdJk --board Jk3d9h --wild bug", "player 2, card 2 is a third joker"),
        ("showdown As2c Kd2c --board Jk3d9h --wild 2,bug", "2c appears twice"),
        ("showdown As2c KdKc --wild 2 --game stud", "player 1's hand comes to 2 cards"),
        ("showdown AsKsQsJs2d 2c3c4c5c7d --wild 2 --game razz", "razz takes no wild cards"),
    ]);
}
