//! `primehand euler`.

use crate::run::{assert_has, json_lines, run, run_on_file, run_with, utf16};
use serde_json::json;

/// Player 1 wins, loses, ties and wins.
const DEALS: &str = "\
AH AD 2C 5S 9H KH KD 2D 5C 9S
2H 3H 4H 5H 7D AS 2S 3S 4S 5C
AH KH QH JH 9D AS KS QS JS 9C
TH JH QH KH AH 9C 9D 9H 9S 2C
";

#[test]
fn the_count_is_alone_on_a_line_wherever_the_deals_come_from() {
    assert_eq!(run_on_file("euler cards.txt", DEALS).text(), "2\n");
    for arguments in ["euler", "euler -", "euler --kernel scalar"] {
        assert_eq!(run_with(arguments, DEALS).text(), "2\n");
    }
}

#[test]
fn json_has_the_whole_tally() {
    let tally = run_with("euler --json", DEALS).json();
    assert_has(&tally, json!({ "deals": 4, "player1": 2, "player2": 1, "ties": 1 }));
}

#[test]
fn it_reads_what_deal_writes() {
    let deals = run("deal --deals 20000 --seed 1").text();
    let tally = run_with("euler --json", &deals).json();
    assert_eq!(tally["deals"], 20_000);
    assert_eq!(run_with("euler --json", utf16(&deals.replace('\n', "\r\n"))).json(), tally);
}

#[test]
fn notes_and_times_go_to_standard_error() {
    let titled = run_on_file("euler cards.txt", format!("Poker night\n\n{DEALS}"));
    assert_eq!(titled.noting("cards.txt, line 1: skipped as a title"), "2\n");
    assert_eq!(run_with("euler --time", DEALS).noting("scored 4 deals in "), "2\n");
}

#[test]
fn explain_gives_a_row_a_deal_and_then_the_total() {
    let text = run_with("euler --explain", DEALS).text();
    let [first, second, third, _, "2"] = Vec::from_iter(text.lines())[..] else { panic!("{text}") };
    assert!(first.contains("player 1") && first.contains("aces") && first.contains("kings"));
    assert!(second.contains("player 2") && third.contains("tie"));

    let player = json!({ "cards": ["Ah", "Ad", "2c", "5s", "9h"], "category": "one pair" });
    assert_has(
        &json_lines(&run_with("euler --explain --json", DEALS).text()).into(),
        json!([
            { "line": 1, "winner": 1, "players": [player, {}] },
            { "line": 2, "winner": 2 },
            { "line": 3, "winner": null },
            { "line": 4, "players": [{ "class": 1 }, { "category": "four of a kind" }] },
            { "deals": 4, "player1": 2 },
        ]),
    );
}

#[test]
fn after_an_error_the_rows_stand_and_no_total_prints() {
    for arguments in ["euler --explain", "euler --explain --json"] {
        let rows = run_with(arguments, format!("{DEALS}AH AD\n{DEALS}")).failing(2, "line 5");
        assert_eq!(rows.lines().count(), 4);
        assert!(run_with(arguments, DEALS).text().starts_with(&rows));
    }
}

#[test]
fn errors_give_file_line_column_and_cause_but_no_count() {
    for (line, message) in [
        ("AH AD 2C 5S 1H KH KD 2D 5C 9S", "column 13: \"1H\" is not a card"),
        ("AH AD 2C 5S AH KH KD 2D 5C 9S", "column 13: Ah appears twice"),
        ("AH AD 2C 5S 9H KH KD 2D 5C 9S 3S", "column 31: expected 10 cards, found 11"),
        ("AH AD 2C 5S 9H KH KD 2D 5C", "column 27: expected 10 cards, found 9"),
    ] {
        let (text, message) = (format!("{DEALS}{line}\n"), format!(", line 5, {message}"));
        let from_file = run_on_file("euler cards.txt", &text);
        assert_eq!(from_file.failing(2, &format!("cards.txt{message}")), "");
        assert_eq!(run_with("euler --json", &text).failing(2, &format!("input{message}")), "");
    }
    assert_eq!(run("euler").failing(2, "no deal"), "");
    assert_eq!(run_with("euler", "AH ".repeat(30_000)).failing(2, "64 KiB"), "");
}

#[test]
fn multi_deck_allows_a_card_in_both_hands_but_not_twice_in_one() {
    let shared = "AH AD 2C 5S 9H AH KD 2D 5C 9S";
    assert_eq!(run_with("euler", shared).failing(2, "--multi-deck"), "");
    assert_eq!(run_with("euler --multi-deck", shared).text(), "1\n");
    assert_eq!(run_with("euler --multi-deck", shared.replace("AD", "AH")).failing(2, "twice"), "");
}
