//! Long, deep and intricate text ends in a range or an error.

use crate::{range, sized};
use primehand::range::omaha::OmahaRange;
use primehand::{Card, Deck};
use std::collections::BTreeSet;

fn refusal(text: &str, hole: usize) -> String {
    OmahaRange::parse(text, hole).unwrap_err().to_string()
}

#[test]
fn nesting_stops_at_64() {
    let nested = |depth: usize| format!("{}AA{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(range(&nested(64)), range("AA"));
    assert!(
        refusal(&nested(65), 4).contains("column 65: \"(\": parentheses are nested more than 64")
    );
    assert!(refusal(&"(".repeat(999_999), 4).contains("more than 64"));
}

#[test]
fn text_stops_at_a_megabyte() {
    assert_eq!(sized(&"AA,KK$ds,".repeat(111_111), 6), sized("KK$ds,AA", 6));
    assert_eq!(sized(&format!("AA{}", ":xx!KK".repeat(166_000)), 6), sized("AA:xx!KK", 6));
    assert!(refusal(&"AA,".repeat(333_334), 4).contains("1 MB"));
    for piece in ["A", "[A]", "x", "?"] {
        assert!(refusal(&piece.repeat(300_000), 4).contains("too many cards"), "{piece}");
    }
}

#[test]
fn a_megabyte_of_different_hands_is_read() {
    let mut deck = Deck::new(1);
    let mut deal = || {
        deck.reset();
        let mut hand: [Card; 6] = deck.deal().unwrap();
        hand.sort();
        hand.map(|card| card.to_string()).concat() + ","
    };
    let hands: Vec<String> = (0..76_000).map(|_| deal()).collect();
    assert_eq!(sized(&hands.concat(), 6).len(), hands.iter().collect::<BTreeSet<_>>().len());
}

#[test]
fn work_without_end_is_refused() {
    let patterns: String =
        (0..30_000).map(|at| format!("[32+]xRyOzNw@{}.{at},", at % 99)).collect();
    assert!(refusal(&patterns, 6).contains("too intricate"));
}
