//! Omaha's patterns, in `range` and `equity`.

use crate::run::{assert_has, assert_refused, each, json, run, run_on_file, utf16};
use serde_json::json;

#[test]
fn a_pattern_is_counted_and_divided() {
    let suits = json!({ "single-suited": 4392.0, "double-suited": 864.0, "monotone": 0.0 });
    assert_has(
        &json("range AA --game omaha"),
        json!({
            "hole": 4, "combos": 6961, "weight": 6961.0, "fraction": 6961.0 / 270_725.0,
            "suits": suits, "pairs": { "two pair": 432.0 },
        }),
    );
    // Two or three of the three aces that are left, and the rest from 46 cards.
    let left = json("range AA --game omaha-hilo --hole 5 --board As7d2c");
    assert_eq!(left["combos"], 3 * 15_180 + 1035);
    assert_eq!(json("range AAKKds --game omaha --dead As")["combos"], 3);
    assert!(run("range AAxx --game omaha").noting("AAx*x").contains("6,961 combos, 2.6%"));
}

#[test]
fn the_hands_are_listed_on_request() {
    let arguments = "range AAKKds@50 --game omaha --dead As";
    assert_eq!(json(arguments).get("hands"), None);
    let listed = json(&format!("{arguments} --list"));
    assert_eq!(each(&listed["hands"], "cards"), json!(["AhAdKhKd", "AhAcKhKc", "AdAcKdKc"]));
    assert_eq!(listed["weight"], 1.5);
    let text = run(&format!("{arguments} --list")).text();
    assert_eq!(text, "AhAdKhKd\t0.5\nAhAcKhKc\t0.5\nAdAcKdKc\t0.5\n");
}

#[test]
fn a_solvers_file_stands_in_for_a_pattern() {
    let saved = utf16("AAKK\r\n1.0;2000\r\n(AK)(QJ)\r\n0.5;-10\r\n(AK)QJ\r\n0;3\r\n");
    let found = run_on_file("range @cards.txt --game omaha --json", &saved).json();
    assert_has(&found, json!({ "combos": 18, "weight": 12.0 }));
    let arguments = "equity @cards.txt JsTd9c8h --game omaha --board Jd8c4h2s6d";
    assert!(run_on_file(arguments, &saved).text().ends_with("over all weighted deals\n"));
    let run = run_on_file("range @cards.txt --game omaha", "AA\nKKQQJ");
    assert_eq!(run.failing(2, "cards.txt: line 2, column 1"), "");
}

#[test]
fn a_pattern_takes_the_size_of_the_known_hands_or_the_one_given() {
    let report = json("equity AA JsTd9c8h --game omaha --board Jd8c4h2s6d");
    assert_has(&report["players"][0], json!({ "equity": 270.0 / 4603.0 }));
    assert_eq!(json("equity AAKK JsTd9c8h7h --game omaha --board AdKc4h2s6d")["deals"], 330.0);
    let sampled = |hole| json(&format!("equity AA KK --game omaha {hole} --trials 500 --seed 1"));
    assert_eq!(sampled(""), sampled("--hole 4"));
    assert_ne!(sampled(""), sampled("--hole 6"));
}

#[test]
fn errors() {
    assert_refused(&[
        ("range AAds --game omaha", "write AA$ds"),
        ("range KK,AAKKQ --game omaha", "column 4: \"AAKKQ\": too many cards"),
        ("range 15% --game omaha --hole 5", "for four cards only"),
        ("range AA --game omaha --hole 7", "4, 5 or 6 cards, not 7"),
        ("range AAA --game omaha --dead AsAh", "wholly blocked"),
        ("range AA --hole 5", "try --game omaha"),
        ("equity AA KK --hole 5", "2 cards, not 5"),
        ("equity AsAhKsKh QQ --game omaha --hole 5", "player 1 has 4 cards"),
        ("equity AA AA AA --game omaha", "cannot be dealt together"),
        ("equity AA KK --game omaha --combos", "--combos is for"),
    ]);
}
