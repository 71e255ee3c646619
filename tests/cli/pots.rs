//! `primehand showdown` with money, dead money and several boards.

use crate::run::{assert_refused, each, json, run};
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
