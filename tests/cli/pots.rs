//! `primehand showdown` with money, dead money and several boards.

use crate::run::{assert_has, assert_refused, each, json, run};
use serde_json::json;

const SPLIT: &str = "showdown AsKd AhKc - --folded 3 --board 2c3d7h8sJc";

#[test]
fn money_is_paid_in_exact_decimals() {
    let arguments = "showdown 7h7d AsKs --board Kd9c4h2sJd --bets 2.50,1.75";
    assert_eq!(each(&json(arguments)["players"], "payout"), json!([0.75, 3.5]));
    let text = run(arguments).text();
    assert!(
        text.ends_with("main pot: 3.50 to player 2\nuncalled: 0.75 back to player 1\n"),
        "{text}"
    );
}

#[test]
fn the_chip_is_whole_or_a_hundredth_or_as_fine_as_an_amount() {
    for (bets, payouts) in [
        ("5,5,1", json!([6, 5, 0])),
        ("5,5,1.0", json!([5.5, 5.5, 0.0])),
        ("0.1,0.1,0.01", json!([0.11, 0.1, 0.0])),
        ("$0.1,$0.1,$0.005", json!([0.103, 0.102, 0.0])),
        ("1e3,1_000,0", json!([1000, 1000, 0])),
    ] {
        assert_eq!(each(&json(&format!("{SPLIT} --bets {bets}"))["players"], "payout"), payouts);
    }
}

#[test]
fn money_that_would_not_stay_exact_is_refused() {
    assert_refused(&[
        (&format!("{SPLIT} --bets 1,1,0.30000000000000004"), "at most 15 digits"),
        (&format!("{SPLIT} --bets 18446744073709551615,1,0.5"), "more than 15 digits"),
        (&format!("{SPLIT} --bets 1,1,nan"), "money such as 2.50"),
    ]);
}

#[test]
fn dead_money_joins_the_main_pot() {
    let table = "showdown AsAd KsKd --board 2c3d7h8sJc";
    for (chips, payouts) in [
        ("--bets 0,40 --dead-money 1,000", json!([1000, 40])),
        ("--bets 5,5 --dead-money 0.5", json!([10.5, 0.0])),
    ] {
        assert_eq!(each(&json(&format!("{table} {chips}"))["players"], "payout"), payouts);
    }
    assert_refused(&[(&format!("{table} --dead-money 5"), "need bets")]);
}

#[test]
fn a_hand_that_is_run_twice() {
    let arguments = "showdown AsAd KhKc --board 9c7d2sKd3h --board 9c7d2s4h8s --bets 50,60";
    assert_has(
        &json(arguments),
        json!({
            "winners": [1, 2],
            "players": [{ "payout": 50 }, { "payout": 60, "category": "three of a kind" }],
            "boards": [
                { "winners": [2], "players": [{ "payout": 0 }, { "payout": 50 }] },
                { "winners": [1], "players": [{ "payout": 50 }, { "category": "one pair" }] },
            ],
        }),
    );
    let text = run(arguments).text();
    assert!(["board 2: 9c 7d 2s 4h 8s", "all boards"].iter().all(|part| text.contains(part)));
    assert_eq!(json("showdown AsAd KhKc --board 9c7d2s").get("boards"), None);
    assert_refused(&[("showdown AsAd KhKc --board 9c7d2s --board 9c7x2s", "board 2, column 3")]);
}

#[test]
fn a_pot_that_is_won_before_the_flop() {
    let text = run("showdown - AsKs --folded 1 --bets 1,2").text();
    assert!(text.matches("folded").count() == 1 && text.contains("player 2 wins"), "{text}");
}

#[test]
fn studs_common_card_plays_for_all() {
    let outcome = json("showdown 2h5h9hJh3c4d AsAd7c8cTdKs --board Kh --game stud");
    assert_eq!(each(&outcome["players"], "category"), json!(["flush", "two pair"]));
}
