//! What users keep: seeds and `serde` forms. The release wrote the files in `stored`.

use crate::set;
use primehand::range::Range;
use primehand::rankings::{
    AceToFive, BackStraight, BadugiRank, DeuceToSeven, Ranked, ShortDeck, TripsBeatStraight,
};
use primehand::{Card, CardSet, Deck, HandRank};
use std::fmt::Write;

/// For each of some seeds: a whole deck, the deal after a reset, a deck with dead cards, and draws
/// from the caller's own numbers.
fn deals() -> String {
    let mut text = String::new();
    for seed in [0, 1, 54, u64::MAX] {
        let mut deck = Deck::new(seed);
        let whole: [Card; 52] = deck.deal().unwrap();
        deck.reset();
        let next: [Card; 9] = deck.deal().unwrap();
        let mut deck = Deck::new(seed).without(set("As Kd 2c"));
        let live: [Card; 9] = std::array::from_fn(|_| deck.draw().unwrap());
        let mut number = seed;
        let mut random = || {
            number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(u64::MAX / 3);
            number
        };
        let own: [Card; 9] = std::array::from_fn(|_| deck.draw_with(&mut random).unwrap());
        for cards in [&whole[..], &next, &live, &own] {
            writeln!(text, "{}", cards.iter().map(Card::to_string).collect::<String>()).unwrap();
        }
    }
    text
}

#[test]
fn a_seed_deals_the_same_cards() {
    assert_eq!(deals(), include_str!("stored/decks.txt"));
}

type Ranks = (HandRank, Ranked<BackStraight>, Ranked<ShortDeck>, Ranked<TripsBeatStraight>);
type Lows = (Ranked<AceToFive>, Ranked<DeuceToSeven>, BadugiRank);
type Values = (Card, [CardSet; 2], Ranks, Lows, [Range; 4]);

fn values() -> Values {
    let cards = crate::cards("As Kd 9h 9c 6s");
    macro_rules! rank {
        () => {
            Ranked::evaluate(&cards).unwrap()
        };
    }
    let ranges = ["QQ+,AK,A5s-A2s:0.5,7h6h:0.125", "15%", "random", "22-55,KTo+:0.000001"];
    (
        cards[0],
        [cards.iter().collect(), CardSet::EMPTY],
        (rank!(), rank!(), rank!(), rank!()),
        (rank!(), rank!(), BadugiRank::evaluate(&cards[..4]).unwrap()),
        ranges.map(|text| text.parse().unwrap()),
    )
}

#[test]
fn json_opens_and_is_still_what_is_written() {
    let stored = include_str!("stored/values.json");
    assert_eq!(serde_json::from_str::<Values>(stored).unwrap(), values());
    assert_eq!(serde_json::to_string(&values()).unwrap(), stored.trim_end());
}

#[test]
fn a_binary_form_opens_and_is_still_what_is_written() {
    let (stored, mut written) = (&include_bytes!("stored/values.cbor")[..], Vec::new());
    assert_eq!(ciborium::from_reader::<Values, _>(stored).unwrap(), values());
    ciborium::into_writer(&values(), &mut written).unwrap();
    assert_eq!(written, stored);
}
