//! Colloquial forms, whole hands and MonkerSolver's files.

use crate::{cards, choices, range, sized};
use primehand::{Card, CardSet};
use std::collections::BTreeSet;

#[test]
fn blanks_after_bare_ranks_are_any_cards() {
    for (text, meant) in [
        ("AAxx", "AA"),
        ("AAXX", "AA"),
        ("AA??", "AA"),
        ("AA**", "AA"),
        ("Axxx", "A"),
        ("AKQx", "AKQ"),
        ("1010xx", "TT"),
        ("QQxx+", "QQ+"),
        ("AAxx-KKxx", "AA,KK"),
        ("AAxx!KKxx", "AA!KK"),
        ("Axx", "Ax*x"),
        ("AsKxx", "AsKx*x"),
    ] {
        assert_eq!(range(text), range(meant), "{text}");
    }
    assert_eq!(sized("AAxx", 6), sized("AAxxxx", 6));
    assert_eq!(range("xxxx").len(), 2860);
}

#[test]
fn a_note_gives_the_other_reading() {
    let aces = range("AAxx,AAxx@50");
    assert_eq!(aces.notes().len(), 1);
    assert!(aces.notes()[0].contains("write AAx*x"));
    assert!(range("AKs").notes()[0].contains("AxKx") && range("AKo").notes()[0].contains("AxKy"));
    for text in ["AsKsxx", "xxxx", "AAxxr", "AAXXs"] {
        assert!(range(text).notes()[0].contains("cards of one suit"), "{text}");
    }
    for text in [
        "AA:xx",
        "yyxx",
        "AA??",
        "AA**",
        "AxAyxy",
        "AsAhKsKh",
        "As Ah ??",
        "['As', 'Ah', 'Ks', 'Kh']",
        "[As, Ah, Ks, Kh]",
    ] {
        assert_eq!(range(text).notes(), [""; 0], "{text}");
    }
}

#[test]
fn ds_and_ss_after_a_whole_hand_are_shapes() {
    for (text, count) in [
        ("AAKKds", 6),
        ("AAxxds", 864),
        ("AA**ds", 864),
        ("AAxxSS", 4392),
        ("AAKKss", 24),
        ("JT98-8765ds", 144),
    ] {
        assert_eq!(range(text).len(), count, "{text}");
    }
    assert_eq!(sized("AAKKQds", 5), sized("AAKKQ$ds", 5));
    assert_eq!(range("Ads"), range("Ad*s"));
}

#[test]
fn a_hand_stays_that_hand() {
    let hand = range("AsAh,KsKh");
    assert_eq!((hand.len(), hand.weight(&cards("As Ah Ks Kh"))), (1, 1.0));
    assert!(hand.notes()[0].contains("(AsAh),(KsKh)"));
    assert_eq!(range("(AsAh),(KsKh)").len(), 2 * 1225 - 1);
    assert_eq!(range("[As,Ks]??"), range("AsKs"));
    assert!(range("[As,Ks]??").notes()[0].contains("(As),(Ks)"));
    assert_eq!(range("[As,Ks][Qs,Js]").len(), 1);
    assert!(range("[As,Ks][Qs,Js]").notes()[0].contains("[As,Ks][Qs,Js]:*"));
    assert_eq!(range("[As,Ks][Qs,Js]:*"), range("(As,Ks):(Qs,Js)"));
    assert_eq!(range("AsAh,KsKh,QsQh").hole(), 6);

    // None of these is a hand.
    assert_eq!(range("AsKs,AsQs"), range("As[Ks,Qs]"));
    assert_eq!(range("As,Ks"), range("[As,Ks]"));
    assert_eq!(range("AsKsQsJs,AhKhQhJh").len(), 2);
}

#[test]
fn monker_hands_give_each_group_a_suit() {
    for (hand, count, pattern) in
        [("AAKK", 6, "AwAxKyKz"), ("(AK)(QJ)", 12, "AxKxQyJy"), ("(AK)QJ", 24, "AxKxQyJz")]
    {
        let file = range(&format!("{hand}\n1.0;-250.5\n"));
        assert_eq!((file.len(), file), (count, range(pattern)));
    }
    let file = range("\u{feff}AAKK\r\n0.5;1200\r\n\r\n(AK)(AK)\r\n1;2.5E3\r\n2222\r\n0.0;-1000");
    assert_eq!(file, range("AwAxKyKz@50,AxKxAyKy"));
    assert_eq!(range("(AKQ)(JT)\n1.0E-2;0"), sized("AxKxQxJyTy@1", 5));
    assert_eq!(range("AA\n22;33"), range("AA,22,33"));
}

#[test]
fn a_full_monker_file_covers_every_hand_once() {
    let class = |hand: &[Card]| {
        let mut suits = [0, 1, 2, 3].map(|suit| {
            let suited = hand.iter().rev().filter(|card| card.index() % 4 == suit);
            let ranks: String = suited.map(|card| card.rank().to_string()).collect();
            if ranks.len() > 1 { format!("({ranks})") } else { ranks }
        });
        suits.sort();
        suits.concat()
    };
    let hands = choices(&Card::ALL, 4);
    let classes: Vec<String> =
        hands.iter().map(|hand| class(hand)).collect::<BTreeSet<_>>().into_iter().collect();
    assert_eq!(classes.len(), 16_432);

    // Each class has a weight of its own, so no two can overlap unseen.
    let weight = |at: usize| (at + 1) as f64 / 20_000.0;
    let lines =
        classes.iter().enumerate().map(|(at, class)| format!("{class}\n{};-1.5\n", weight(at)));
    let file = range(&lines.collect::<String>());
    assert_eq!(file.count(CardSet::EMPTY).combos, 270_725);
    for hand in hands {
        assert_eq!(file.weight(&hand), weight(classes.binary_search(&class(&hand)).unwrap()));
    }
}
