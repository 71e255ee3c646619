//! `primehand eval`.

use crate::run::{assert_has, assert_refused, json, json_lines, run, run_on_file, run_with};
use serde_json::json;

#[test]
fn a_hand_in_words_and_its_best_five() {
    for cards in
        ["Kd 4s Qs Jh As 2c Td", "kd4SQsjhAs2c10d", "K♦T♦ --board Qs,Jh,As", "KdTd / QsJhAs"]
    {
        let text = run(&format!("eval {cards}")).text();
        assert_eq!(text.lines().next(), Some("straight, ace high: As Kd Qs Jh Td"));
    }
    assert_has(
        &json("eval Ad 2c 3s 4h 5d"),
        json!({ "category": "straight", "class": 1609, "best": ["5d", "4h", "3s", "2c", "Ad"] }),
    );
    assert_has(&json("eval AsKsQsJs10s"), json!({ "class": 1, "description": "royal flush" }));
}

#[test]
fn two_cards_are_a_starting_hand() {
    assert_eq!(run("eval AsAd").text(), "AA, pocket aces: number 1 of the 169 starting hands\n");
    assert_has(&json("eval KsAs"), json!({ "class": null, "starting_hand": { "name": "AKs" } }));
}

#[test]
fn a_file_gives_an_object_a_line() {
    let hands = [
        ("7s 5d 4h 3c 2s", "high card"),
        ("As Ad / 4h 3c 2s", "one pair"),
        ("As Ad / 4h 4c 2s 9d", "two pair"),
        ("As Ad / Ah 3c 2s 9d Jc", "three of a kind"),
        ("6s 5d 4h 3c 2s", "straight"),
        ("7s 5s 4s 3s 2s", "flush"),
        ("As Ad Ah 3c 3s", "full house"),
        ("As Ad Ah Ac 3s", "four of a kind"),
        ("As 5s 4s 3s 2s", "straight flush"),
        ("As Ks Qs Js Ts", "royal flush"),
    ];
    let text = hands.map(|hand| hand.0).join("\r\n");
    for run in [
        run_on_file("eval --json --file cards.txt", &text),
        run_with("eval --json --file -", &text),
        run_with("eval --json -", &text),
        run_with("eval --json", &text),
    ] {
        let wanted = hands.iter().map(|hand| json!({ "category": hand.1 })).collect();
        assert_has(&json_lines(&run.text()).into(), wanted);
    }
}

#[test]
fn notes_and_errors_in_a_file_give_the_place() {
    let run = |text| run_on_file("eval --file cards.txt", text);
    let royal = "royal flush: As Ks Qs Js Ts\n";
    assert_eq!(run("My best hands\nAsKsQsJsTs").noting("cards.txt, line 1: skipped"), royal);
    assert_eq!(
        run("AsKsQsJsTs\n\nAs Ks / Qs Js Tx").failing(2, "cards.txt, line 3, column 15"),
        royal
    );
    assert_eq!(run("As Ks / Qs As Ts").failing(2, "line 1, column 12: As appears twice"), "");
    assert_eq!(run("").failing(2, "no hand"), "");
}

#[test]
fn errors() {
    assert_refused(&[
        ("eval As Ks Qs", "the hand has 3 cards"),
        ("eval As Ks Qs Js Ts 9s 8s 7s", "the hand has 8 cards"),
        ("eval As Ks Qs Js 1h", "did you mean Ah?"),
        ("eval AsKs --board QsJsAs", "As appears twice"),
        ("eval AsKs --board QsJsTx", "--board, column 5"),
        ("eval AsKs / QsJsTs --board 2c3c4c", "give the board once"),
        ("eval AsKs --file cards.txt", "cannot be used with"),
    ]);
}
