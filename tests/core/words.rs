//! Hands in words.

use std::collections::HashSet;
use std::fmt::Display;

use primehand::rankings::*;

use crate::support::{cards, game};

#[test]
fn every_class_has_words_of_its_own_which_pad() {
    fn check<T: Display>(from_class: fn(u16) -> Option<T>, classes: usize) {
        let mut seen = HashSet::new();
        for rank in (0..=u16::MAX).filter_map(from_class) {
            let words = rank.to_string();
            assert_eq!(format!("{rank:>70}|{rank:.7}"), format!("{words:>70}|{words:.7}"));
            assert!(seen.insert(words), "two classes are {rank}");
        }
        assert_eq!(seen.len(), classes);
    }
    check(Ranked::<Standard>::from_class, 7462);
    check(Ranked::<BackStraight>::from_class, 7462);
    check(Ranked::<ShortDeck>::from_class, 1404);
    check(Ranked::<TripsBeatStraight>::from_class, 1404);
    check(Ranked::<AceToFive>::from_class, 6175);
    check(Ranked::<DeuceToSeven>::from_class, 7462);
    check(BadugiRank::from_class, 1092);
    check(ThreeCardRank::from_class, 741);
}

#[test]
fn each_kind_of_hand_is_said_in_full() {
    for (name, hand, words) in [
        ("holdem", "As Ks Qs Js Ts", "royal flush"),
        ("holdem", "As 2s 3s 4s 5s", "straight flush, five high"),
        ("holdem", "6c 6s 6h 6d Kd", "four of a kind, sixes, king kicker"),
        ("holdem", "Qs Qh 3s 3h 3d", "full house, threes full of queens"),
        ("holdem", "Js As 7s Qs Ts", "flush, ace-queen-jack-ten-seven"),
        ("holdem", "Ad Kc Qs Jh Td", "straight, ace high"),
        ("holdem", "2c 2d 2h 9s Jc", "three of a kind, twos, jack-nine kickers"),
        ("holdem", "Kc Kd 4h 4s Ac", "two pair, kings and fours, ace kicker"),
        ("holdem", "8c 8d 2h 3s Tc", "one pair, eights, ten-three-two kickers"),
        ("holdem", "7c 5d 4h 3s 2c", "high card, seven-five-four-three-two"),
        ("holdem", "7c Ac", "high card, ace-seven"),
        ("holdem back-straight", "Ad 2c 3s 4h 5d", "straight, ace to five (back straight)"),
        ("short-deck", "Ad 6d 7d 8d 9d", "straight flush, nine high"),
        ("stud", "4c 4d", "one pair, fours"),
        ("stud", "4c 9s 4d", "one pair, fours, nine kicker"),
        ("stud", "4c 9s 4d 9h", "two pair, nines and fours"),
        ("razz", "As 2s 3s 4s 5s", "five-four-three-two-ace low"),
        ("razz", "As Ad Kh Kc 2s", "two pair, kings and aces, two kicker"),
        ("deuce-to-seven", "Ad 5c 4s 3h 2d", "ace-five-four-three-two low"),
        ("three-card", "As 2s 3s", "straight flush, three high"),
        ("three-card", "6s 6d 6h", "three of a kind, sixes"),
        ("three-card", "6s Kd 6h", "one pair, sixes, king kicker"),
        ("three-card", "2s 5d 3h", "high card, five-three-two"),
        ("badugi", "As 2d 3h 4c", "four cards, four-three-two-ace"),
        ("badugi", "Ks Kd Kh Kc", "one card, king"),
    ] {
        assert_eq!(game(name).evaluate(&cards(hand), &[]).unwrap().hand.description, words);
    }
}
