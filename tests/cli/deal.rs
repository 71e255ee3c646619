//! `primehand deal`.

use crate::run::{assert_refused, json, run};
use serde_json::json;

/// These must never change.
#[test]
fn a_seed_gives_the_same_deals_in_every_release() {
    assert_eq!(
        run("deal --deals 3 --seed 54").text(),
        "6S TC 4H AD TD AC 2C 4C 4D QS\n\
         JC AS 8D QH 4C 3S KS QD AD TD\n\
         2H 4S 9C TS 5H 8C 5S 3C 4H 4C\n"
    );
    assert_eq!(
        run("deal --deals 1 --cards 52 --seed 18446744073709551615").text(),
        "6D KD KC 5D 9S 6H QC 7D 8S JC 5H 8H QH 2H 4H 5C QS 3D JS JH 3H AS TD 7H 2D 7C \
         TH 7S KS 4C AH 9H 9C 6C 4D TC 3S 5S 2S QD 2C TS KH 6S 8D AD 8C 9D 4S AC 3C JD\n"
    );
    assert_eq!(json("deal --deals 1 --cards 3 --seed 54"), json!({ "cards": ["6s", "Tc", "4h"] }));
}

#[test]
fn without_a_seed_the_deals_differ() {
    assert_ne!(run("deal --deals 3").text(), run("deal --deals 3").text());
}

#[test]
fn errors() {
    assert_refused(&[
        ("deal", "--deals"),
        ("deal --deals many", "--deals"),
        ("deal --deals 1 --cards 0", "--cards"),
        ("deal --deals 1 --cards 53", "--cards"),
    ]);
}
