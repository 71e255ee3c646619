//! Numbers and names as people type them.

use crate::run::{assert_refused, json, run};

#[test]
fn a_count_in_any_usual_form() {
    for trials in ["12000", "+12000", "12_000", "12,000", "12e3", "1.2E4", "1.2e+4", "12000.0"] {
        assert_eq!(json(&format!("equity AA KK --trials {trials}"))["trials"], 12_000, "{trials}");
    }
    assert_eq!(
        run("deal --deals 1e1 --seed 1,000").text(),
        run("deal --deals 10 --seed 1000").text()
    );
    assert_eq!(json("verify --hands 1_000 --runs 1e1 --seed 1")["hands"], 10_000);
    assert_eq!(json("equity AA KK --trials 1 --seed 18,446,744,073,709,551,615")["seed"], u64::MAX);
}

#[test]
fn a_doubtful_count_is_refused() {
    for trials in
        ["1,5", "1,00,000", "0,100", "1.5", "1e-1", "_1", "1__0", "e6", ".", "2e19", "1e99999"]
    {
        assert_refused(&[(&format!("equity AA KK --trials {trials}"), "expected a whole number")]);
    }
    assert_refused(&[("equity AA KK --trials 1.000", "thousands or a fraction")]);
}

#[test]
fn a_game_in_any_spelling_that_the_library_takes() {
    let hand = "eval As2sKdKh / 3s4s7s";
    for names in ["omaha_hilo --rules BACK_STRAIGHT", "OmahaHiLo --rules backstraight"] {
        let usual = json(&format!("{hand} --game omaha-hilo --rules back-straight"));
        assert_eq!(json(&format!("{hand} --game {names}")), usual);
    }
}
