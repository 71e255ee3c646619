//! `primehand outs`.

use crate::run::{assert_has, assert_refused, json, run};
use serde_json::json;

#[test]
fn outs_are_grouped_by_the_hand_that_they_make() {
    let text = run("outs AhKh QsQc --board 7h4h2c").text();
    let start = "\
ahead now: player 2; 45 cards unseen

player 1, Ah Kh (high card, ace-king-seven-four-two): 15 outs, 33.3%
   9 flush                    Qh Jh Th 9h 8h 6h 5h 3h 2h
   6 one pair                 As Ad Ac Ks Kd Kc

player 2, Qs Qc (one pair, queens, seven-four-two kickers): 30 outs, 66.7%
";
    assert!(text.starts_with(start), "{text}");
}

#[test]
fn json_keeps_shared_leads_apart_and_leaves_out_dead_cards() {
    let found = json("outs AsAd KsKd --board 5c6h7d8s --dead 4c,4d,9c,Kc");
    let ties = json!(["9s", "9h", "9d", "4s", "4h"]);
    let players = json!([{ "ties": ties }, { "outs": ["Kh"], "ties": ties }]);
    assert_has(&found, json!({ "unseen": 40, "leaders": [1], "players": players }));
    assert_eq!(found["players"][0]["outs"].as_array().unwrap().len(), 34);
}

#[test]
fn short_low_hands_get_a_note() {
    let text = run("outs As2s3s Kd4h5h --game razz").noting("any card beats a missing one");
    assert!(text.starts_with("ahead now: player 1"));
}

#[test]
fn errors() {
    assert_refused(&[
        ("outs AhKh QsQc", "outs need a next card"),
        ("outs AhKh QsQc --board 7h4h2c3d9s", "outs need a next card"),
        ("outs AhKh --board 7h4h2c", "2 to 10 players"),
        ("outs AhKh QQ --board 7h4h2c", "player 2, column 1"),
    ]);
}
