//! Made hands, draws and next cards, in `eval`, `range` and `equity`.

use crate::run::{assert_has, assert_refused, json, run, run_with, sum};
use serde_json::{Value, json};

#[test]
fn two_cards_on_a_board_have_a_class() {
    let class = json!({ "made": "ace high", "draws": ["flush draw", "overcards"] });
    assert_has(&json("eval AhKh --board Qh7h2c"), class.clone());
    assert_has(&run_with("eval --json", "AhKh / Qh7h2c").json(), class);
    assert!(run("eval KhTd / Tc7d7s").text().ends_with("\nclass: top pair\n"));
    assert_eq!(json("eval Ah6d / 7c8s9d --game short-deck")["made"], "straight");
    for arguments in ["eval AhKhQh7h2c", "eval AhKh2d3d / Qh7h2c --game omaha"] {
        assert_eq!(json(arguments).get("made"), None);
    }
}

#[test]
fn a_range_on_a_board_has_a_weight_in_each_class() {
    let made = json!({
        "flush": 0.0, "set": 9.0, "two pair": 27.0, "overpair": 6.0, "top pair": 120.0,
        "pocket pair below top": 18.0, "middle pair": 120.0, "weak pair": 156.0,
        "ace high": 144.0, "no made hand": 576.0,
    });
    let draws = json!({ "flush draw": 55.0, "backdoor flush draw": 484.0, "gutshot": 48.0 });
    let found = json("range random --board Kh9h4c");
    assert_has(&found, json!({ "combos": 1176, "made": made, "draws": draws }));
    assert_eq!(json("range AA:0.5 --board Kh9h4c --dead As")["made"]["overpair"], 1.5);
    assert_eq!(json("range random --board 6h7h8c --game short-deck")["made"]["straight"], 32.0);
    assert_eq!(json("range AA").get("made"), None);
}

#[test]
fn a_range_that_is_kept_can_be_pasted() {
    let text = run("range QQ+,AJs --board Kh9h4c --keep Set,flush-draw --keep overpair").text();
    let range = text.lines().nth_back(1).unwrap();
    assert!(
        text.ends_with("10 combos, 0.9% of hands, 52.6% of the range (* = in part)\n"),
        "{text}"
    );
    assert_eq!(
        json(&format!("equity 2s2d {range} --board Kh9h4c3d")),
        json("equity 2s2d KK+,AhJh --board Kh9h4c3d")
    );
    assert_eq!(
        run("range KK,AhJh:0.5 --board Kh9h4c --keep flush_draw --list").text(),
        "AhJh\t0.5\tace high, flush draw\n"
    );
}

#[test]
fn the_next_cards_average_to_the_equity_now() {
    let report = json("equity AhKh,JTs QQ+,AK --board Qh7h2c --next-cards");
    let cards = report["next_cards"].as_array().unwrap();
    assert_eq!(cards.len(), 49);
    for seat in 0..2 {
        let part = |next: &Value| {
            next["chance"].as_f64().unwrap() * next["equities"][seat].as_f64().unwrap()
        };
        let average: f64 = cards.iter().map(part).sum();
        assert_has(&report["players"][seat], json!({ "equity": average }));
    }
    let turn = json("equity AhKh,JTs QQ+,AK --board Qh7h2cAs");
    let equities = json!([turn["players"][0]["equity"], turn["players"][1]["equity"]]);
    assert_has(&cards[0], json!({ "card": "As", "equities": equities }));
    assert!((sum(&report["next_cards"], "chance") - 1.0).abs() < 1e-12);
    assert_eq!(turn.get("next_cards"), None);
}

#[test]
fn combos_on_a_board_bring_each_classs_equity() {
    let players = &json("equity KsQs AA,99,22:0.5 --board Kh9h4c3d7s --combos")["players"];
    let made = json!({
        "set": { "frequency": 0.25, "equity": 1.0 },
        "overpair": { "frequency": 0.5, "equity": 1.0 },
        "weak pair": { "frequency": 0.25, "equity": 0.0 },
    });
    assert_has(&players[1], json!({ "made": made }));
    let text = run("equity KsQs AA,99,22:0.5 --board Kh9h4c3d7s --combos").text();
    assert!(text.ends_with("weak pair  25.0%    0.0%\n"), "{text}");
}

#[test]
fn errors() {
    assert_refused(&[
        ("range AA --board Kh9h4c --keep nuts", "no class \"nuts\"; choose from board plays, "),
        ("range AA --board Kh9h4c --keep set", "nothing is left"),
        ("range AA --board Kh9h4c --keep ,", "--keep needs the name"),
        ("range AA --keep set", "needs a board"),
        ("range AA --board Kh9h4c --keep set --game omaha", "omaha has no classes"),
        ("range AA --game stud", "stud has no ranges"),
        ("range AA --board Kh9h", "not 2"),
        ("range AA --board Kh 9h 4c", "put them in quotes"),
        ("range AA --board Kh9h4c --dead Kh", "Kh appears twice"),
        ("equity AA KK --next-cards", "a board of 3 or 4 cards"),
        ("equity AA KK --board Kh9h4c2d3s --next-cards", "a board of 3 or 4 cards"),
    ]);
}
