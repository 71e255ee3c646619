//! Ranges and starting hands.

use crate::{hand, set};
use primehand::Card;
use primehand::range::{Range, RangeError, StartingHand};

#[test]
fn notation_keeps_its_meaning() {
    for (text, combos, weight) in [
        ("QQ+,AK", 34, 34.0),
        ("22-55 A5s-A2s KQo", 52, 52.0),
        ("AJs+:0.5,AhKd", 13, 7.0),
        ("AKs@50", 4, 2.0),
        ("random", 1326, 1326.0),
    ] {
        let range: Range = text.parse().unwrap();
        let weights = range.iter().map(|(_, weight): ([Card; 2], f64)| weight);
        assert_eq!((range.len(), weights.sum()), (combos, weight), "{text}");
        assert_eq!(range.to_string().parse(), Ok(range));
    }
    let error: RangeError = "QQ+,ZZ".parse::<Range>().unwrap_err();
    assert_eq!(error.token(), Some("ZZ"));
}

#[test]
fn a_range_is_built_and_narrowed() {
    let range = Range::from_combos([(hand("AsKs"), 0.25), (hand("QdQc"), 1.0)]).unwrap();
    assert_eq!([range.weight(hand("KsAs")), range.weight(hand("AhKh"))], [0.25, 0.0]);
    assert_eq!(range.without(set("As")), "QdQc".parse().ok());
    assert_eq!((range.without(set("As Qd")), range.notes()), (None, &[] as &[String]));
    assert!(Range::from_combos([(hand("AsKs"), 2.0)]).is_err());
}

#[test]
fn starting_hands_keep_their_order() {
    let grid: Vec<_> = StartingHand::all().map(|hand| hand.to_string()).collect();
    assert_eq!([&grid[0], &grid[1], &grid[13], &grid[168]], ["AA", "AKs", "AKo", "22"]);
    let suited = StartingHand::of(hand("KhAh")).unwrap();
    assert_eq!((suited.place(), suited.combos().count()), (6, 4));
    assert!(suited.combos().any(|cards| cards == hand("AsKs")) && !suited.description().is_empty());
    assert_eq!(StartingHand::of([Card::ALL[0]; 2]), None);
}
