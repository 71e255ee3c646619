//! `primehand equity`.

use crate::run::{Run, assert_has, assert_refused, command, each, json, run, run_with, sum};
use serde_json::json;

#[test]
fn an_exact_table() {
    assert_eq!(
        run("equity AcAs KhKd").text(),
        "\
player  hand    equity       win      tie
     1  AcAs  81.2555%  81.0646%  0.3818%
     2  KhKd  18.7445%  18.5536%  0.3818%

exact, over 1,712,304 deals
"
    );
    assert!(run("equity AA:0.5 KK").text().ends_with("exact, over all weighted deals\n"));
}

#[test]
fn json_has_fractions_of_one() {
    let [win, tie] = [1_388_072.0, 6_538.0].map(|boards| boards / 1_712_304.0);
    let aces = json!({ "equity": win + tie / 2.0, "win": win, "tie": tie });
    let report = json("equity AcAs KhKd --exact");
    assert_has(&report, json!({ "method": "exact", "players": [aces, { "tie": tie }] }));
    assert_eq!(report["players"][0].get("std_error"), None);
}

#[test]
fn the_board_and_dead_cards_are_out_of_the_deck() {
    // Seven hearts, three aces and three kings win.
    let report = json("equity AhKh QsQc --board 7h4h2c9s --dead 3h5h");
    assert_has(&each(&report["players"], "equity"), json!([13.0 / 42.0, 29.0 / 42.0]));
}

#[test]
fn ways_to_give_an_opponent() {
    let report = json("equity AsKs random --board 2c7d9h");
    for players in ["AsKs", "AsKs ??", "AsKs -"] {
        let arguments = format!("equity {players} --board 2c7d9h --json");
        assert_eq!(run_with(&arguments, "100%\n").json(), report, "{players}");
    }
}

#[test]
fn sampling_says_so_and_gives_its_error() {
    let report = json("equity AcAs KhKd --trials 50000 --seed 7");
    assert_has(&report, json!({ "method": "monte-carlo", "trials": 50_000, "interrupted": false }));
    let [equity, error] =
        ["equity", "std_error"].map(|key| report["players"][0][key].as_f64().unwrap());
    assert!((equity - 0.812555).abs() < 5.0 * error && error < 0.002, "{report}");

    let precise = json("equity AcAs KhKd --precision 0.001");
    assert!(precise["players"][0]["std_error"].as_f64().unwrap() <= 0.001, "{precise}");
    let text = run("equity AA KK --trials 1000 --seed 7").text();
    assert!(text.contains("± error") && text.ends_with("estimate from 1,000 trials (seed 7)\n"));
    assert_eq!(json("equity XX XX XX XX XX XX")["method"], "monte-carlo");
}

#[test]
fn the_printed_seed_repeats_a_run_on_any_number_of_threads() {
    let report = json("equity AK QQ+ 22+ --trials 100000");
    for threads in [1, 3] {
        let again = format!("--seed {} --threads {threads}", report["seed"]);
        assert_eq!(json(&format!("equity AK QQ+ 22+ --trials 100000 {again}")), report);
    }
}

#[test]
fn combos_and_categories_on_request() {
    let arguments = "equity AhKh,3s3d QsQc --board 7h4h2c9sJh --combos --categories";
    let first = &json(arguments)["players"][0];
    assert_has(
        &first["combos"],
        json!([
            { "cards": "AhKh", "frequency": 0.5, "equity": 1.0 },
            { "cards": "3s3d", "frequency": 0.5, "equity": 0.0 },
        ]),
    );
    assert_has(&first["categories"][5], json!({ "category": "flush", "frequency": 0.5 }));
    assert_eq!(sum(&first["categories"], "frequency"), 1.0);
    let text = run(arguments).text();
    assert!(
        ["AKs100", "33   0", "flush", "50.000%"].iter().all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn doubtful_input_gets_a_note() {
    for (players, note) in
        [("AA T9s+", "player 2: T9s+"), ("QQ+, AK 22", "\"QQ+,\" is another player")]
    {
        assert!(run(&format!("equity {players} --board 2c7d9h")).noting(note).contains("exact"));
    }
}

#[test]
fn slips_in_quoting_get_a_note() {
    for arguments in [
        "equity As2d3c 4s5d7c --game razz --trials 9 --dead 4c 5c",
        "equity As 2d 5c --game razz --trials 9",
        "outs AsKsQs 3d3h4c --game stud --dead Ts 5c",
        "showdown As 5c --game stud",
    ] {
        run(arguments).noting("5c is read as a player");
    }
    let one_argument = command("equity --board 2c7d9h").arg("AsKs QdQh").output().unwrap();
    Run::from(one_argument).noting("one argument is one player");
    let omaha = command("equity --game omaha --trials 9").arg("AsKs QdQh").output().unwrap();
    Run::from(omaha).text();
}

#[test]
fn errors() {
    assert_refused(&[
        ("equity", "<RANGE>"),
        ("equity AA AA AA", "cannot be dealt together"),
        ("equity AA KK,QQs --json", "player 2, column 4"),
        ("equity AA KK --dead AsAhAd", "player 1's range is wholly blocked"),
        ("equity AsKs QQ --board As2c3d", "As appears twice"),
        ("equity AsKs QQ --board Ah Kh 2c", "put them in quotes"),
        ("equity - -", "only one range can come from standard input"),
        ("equity XX XX XX XX XX XX --exact", "would take about"),
        ("equity AA KK --exact --trials 9", "cannot be used with"),
        ("equity AA KK --precision 0.1 --trials 9", "cannot be used with"),
        ("equity AA KK --trials 0", "at least one trial"),
        ("equity AA KK --precision -1", "the precision is a fraction"),
        ("equity AA KK --threads 0", "--threads"),
    ]);
}
