//! Chips and money, in `primehand showdown` and `primehand equity`.

use crate::run::{assert_has, assert_refused, each, json, run, sum};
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

#[test]
fn a_rake_is_one_amount_or_one_for_each_pot() {
    let arguments = "showdown AhKd 2c2d --board 3sJh2hTcKs --bets 4.24,3.87 --rake 0.39";
    let pots = json!([{ "chips": 7.74, "rake": 0.39, "payouts": [0.0, 7.35] }]);
    let players = json!([{ "payout": 0.37 }, { "payout": 7.35 }]);
    assert_has(&json(arguments), json!({ "players": players, "pots": pots }));
    assert!(run(arguments).text().contains("main pot: 7.74, less 0.39 of rake, to player 2\n"));

    let table = "showdown AsAd KsKd QsQd --board 2c3d7h8sJc --bets 30,60,60";
    assert_eq!(each(&json(&format!("{table} --rake 1,5"))["pots"], "rake"), json!([1, 5]));
    run(&format!("{table} --rake 0.2505")).noting("it makes the chip 0.0001");
    assert_refused(&[
        (&format!("{table} --rake 1,60.5"), "a rake of 60.50 is more than the 60.00 in side pot 1"),
        (&format!("{table} --rake 1,2,3"), "one for each pot: 2, not 3"),
        (&format!("{table} --rake -1"), "money such as 2.50"),
    ]);
}

#[test]
fn the_chip_and_the_button_place_the_odd_chips() {
    for (chips, payouts) in [
        ("--bets 25,25,25 --chip 25", json!([50, 25, 0])),
        ("--bets 25,25,25 --chip 25 --button 1", json!([25, 50, 0])),
        ("--bets 2,2,1 --chip 0.01", json!([2.5, 2.5, 0.0])),
        ("--bets 0.05,0.05,0.05 --chip 0.05 --button 3", json!([0.1, 0.05, 0.0])),
    ] {
        assert_eq!(each(&json(&format!("{SPLIT} {chips}"))["players"], "payout"), payouts);
    }
    let text = run(&format!("{SPLIT} --bets 2,2,1")).text();
    assert!(text.contains("to players 1 and 2 (player 1 gets 3, player 2 gets 2)"), "{text}");
    assert_refused(&[
        (&format!("{SPLIT} --bets 1,1,0.12 --chip 0.05"), "player 3's bet is 0.12, which is no"),
        (&format!("{SPLIT} --bets 1,1,1 --button 0"), "from 1"),
        (&format!("{SPLIT} --bets 1,1,1 --button 4"), "player 4 cannot have the button"),
    ]);
}

#[test]
fn equity_gives_expected_payouts() {
    let table = "equity AhKh QsQc 9h8h ?? --board 7h4h2c9d --folded 4";
    let players = [1495.0 / 2100.0, 3110.0 / 2100.0, 75.0 / 700.0, 0.0]
        .map(|payout| json!({ "expected_payout": payout }));
    assert_has(&json(&format!("{table} --bets 1,1,0.30,0")), json!({ "players": players }));
    assert!(run(&format!("{table} --bets 100,100,30,0")).text().contains("148.0952"));
    assert_eq!(json(table)["players"][3], json!({ "equity": 0.0, "win": 0.0, "tie": 0.0 }));

    let sampled = json(&format!("{table} --bets 9,9,3,1 --dead-money 2 --rake 1 --trials 999"));
    assert!((sum(&sampled["players"], "expected_payout") - 23.0).abs() < 1e-9);
    assert!(sampled["players"][0]["payout_std_error"].as_f64() > Some(0.01));
    assert_refused(&[(
        &format!("{table} --bets 1,1,1,0 --rake 3.01"),
        "3.01 is more than the 3.00",
    )]);
}

#[test]
fn hi_lo_equity_has_two_parts_and_lows() {
    let arguments = "equity As2sKdKh QsQdJcTc --board 3c4d7h9s9d --game omaha-hilo --categories";
    let lows = json!({ "five low": 0.0, "six low": 0.0, "seven low": 1.0, "eight low": 0.0 });
    assert_has(&json(arguments)["players"][0], json!({ "high": 0.5, "low": 0.5, "lows": lows }));
    assert!(run(arguments).text().contains("seven low"));
}
