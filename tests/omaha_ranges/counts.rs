//! The published counts, and the other ways to look at a range.

use crate::{cards, choices, range, sized};
use primehand::{Card, CardSet};
use std::collections::BTreeMap;

#[test]
fn patterns_have_their_published_counts() {
    let counts = [
        ("*", 270_725),
        ("AA", 6961),
        ("AK", 17_316),
        ("As", 20_825),
        ("Asss", 2794),
        ("AxKx", 4894),
        ("AxAyxy", 864),
        ("xxyz", 158_184),
        ("wxyz", 28_561),
        ("RRON", 82_368),
        ("AARR", 432),
        ("JJ+", 27_628),
        ("99-77", 20_775),
        ("77-99", 20_775),
        ("JT98-8765", 1024),
        ("[A,K][Q,J]", 58_128),
        ("[T+][T+][T+][T+]", 4845),
        ("AA!AAA", 6768),
        ("AA,KK:xxyy", 7819),
        ("(AA,KK):xxyy", 1722),
        ("AA$ds", 864),
        ("AA$ss", 4392),
        ("AAx*x", 5256),
        ("100%", 270_725),
    ];
    for (text, count) in counts {
        assert_eq!(range(text).len(), count, "{text}");
    }
}

#[test]
fn larger_hands_have_the_counts_that_arithmetic_gives() {
    // C(4,2) C(48,4) + C(4,3) C(48,3) + C(48,2), and C(13,6) 4⁶.
    for (text, count) in
        [("*", 20_358_520), ("AA", 1_237_792), ("$np", 7_028_736), ("RONPUV", 7_028_736)]
    {
        assert_eq!(sized(text, 6).len(), count, "{text}");
    }
    assert_eq!(sized("RRROO", 5).len(), 3744);
    assert_eq!(sized("xxxxx", 5).len(), 5148);
    assert_eq!(sized("xxyyzz", 6).len(), 4 * 78 * 78 * 78);
}

#[test]
fn spellings_of_one_range_are_equal() {
    let alike: [&[&str]; 11] = [
        &["AA$ds", "AA:xxyy", "aa : $DS", "$ds:AA", "AxAyxy", "AA!(*!xxyy)"],
        &["AA$ss", "AA:xxyz"],
        &["$np", "*!RR", "!RR", "RONP", "*!$op!$tp!RRR"],
        &["AA$op", "AA:RRON", "AARO"],
        &["$tp", "RROO"],
        &["KK$nt", "KK!RRR"],
        &[
            "QQ+",
            "AA,KK,QQ",
            "AA;KK\r\nQQ,",
            "{AA, KK, QQ}",
            "'AA','KK','QQ'",
            "AA - QQ",
            "[QQ+]",
            "# big\nQQ+ # pairs",
        ],
        &["33-", "22-33"],
        &["A[K-T]", "A[K,Q,J,10]", "A[T-Q, K]", "AK,AQ,AJ,AT"],
        &["AsTs", "A♠10♠", "A♠\u{fe0f}T♤", "as:ts"],
        &["*", "random", "ANY", "****", "????", "0%-100%"],
    ];
    for texts in alike {
        texts.iter().for_each(|text| assert_eq!(range(text), range(texts[0]), "{text}"));
    }
    assert_ne!(range("AA"), range("AA@50"));
    assert_ne!(range("AA"), sized("AA", 5));
}

#[test]
fn the_last_weight_that_names_a_hand_holds() {
    let both = cards("As Ah Ks Kh");
    for (text, weight) in [
        ("AA,KK@50", 0.5),
        ("KK@50,AA", 1.0),
        ("AA,KK@50,AA", 1.0),
        ("AA@25,KK@50%,AA@25", 0.25),
        ("AA,KK@0", 0.0),
        ("AA,(QQ,KK@0)", 0.0),
        ("(AA,KK@33.3):xxyy", 0.333),
        ("(AA,QQ)@10", 0.1),
        ("AA!AAA@50", 0.5),
        ("AsAhKsKh@20,KhKsAhAs@30,QsQhJsJh", 0.3),
    ] {
        assert_eq!(range(text).weight(&both), weight, "{text}");
    }
    let count = range("AA,KK@50").count(CardSet::EMPTY);
    assert_eq!((count.combos, count.weight), (13_886, 6925.0 + 6961.0 / 2.0));
    assert_eq!(range("AA,KK@0"), range("AA!KK"));
}

#[test]
fn what_is_no_hand_has_no_weight() {
    for text in ["", "As Ah Ks", "As Ah Ks Ks", "As Ah Ks Kh Qs", "As Ah Ks Kh Kh"] {
        assert_eq!(range("*").weight(&cards(text)), 0.0, "{text}");
    }
}

#[test]
fn a_wholly_blocked_range_counts_nothing() {
    for dead in ["As Ah Ad".parse().unwrap(), CardSet::ALL] {
        let count = range("AA").count(dead);
        assert_eq!((count.combos, count.weight, count.share), (0, 0.0, 0.0));
        assert_eq!(range("AA").hands(dead).next(), None);
    }
}

#[test]
fn the_breakdown_agrees_with_sorting_each_hand() {
    let live = &Card::ALL[28..];
    let sizes = |hand: &[Card], kind: fn(&Card) -> u8| {
        let mut sizes = [0; 13];
        hand.iter().for_each(|card| sizes[usize::from(kind(card))] += 1);
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        let sizes: Vec<String> =
            sizes.iter().filter(|&&size| size > 0).map(u8::to_string).collect();
        sizes.join("-")
    };
    for hole in 4..=6 {
        let range = sized("*@25,ss@50,AK!QQ", hole);
        let mut expected: BTreeMap<String, (u64, f64)> = BTreeMap::new();
        for hand in choices(live, hole) {
            let suits = match (hole, sizes(&hand, |card| card.suit() as u8)) {
                (4, suits) => match &*suits {
                    "1-1-1-1" => "rainbow",
                    "2-1-1" => "single-suited",
                    "2-2" => "double-suited",
                    "3-1" => "three of a suit",
                    _ => "monotone",
                }
                .to_string(),
                (_, suits) => suits,
            };
            let pairs = match &*sizes(&hand, |card| card.rank() as u8).replace("-1", "") {
                "1" => "no pair",
                "2" => "one pair",
                "2-2" => "two pair",
                "2-2-2" => "three pair",
                "3" => "three of a kind",
                "3-2" => "three of a kind and a pair",
                "3-3" => "two threes of a kind",
                "4" => "four of a kind",
                _ => "four of a kind and a pair",
            };
            for name in [suits, pairs.into()] {
                let sum = expected.entry(name).or_default();
                *sum = (sum.0 + 1, sum.1 + range.weight(&hand));
            }
        }
        let found = range.breakdown(!CardSet::from_iter(live));
        let found = found.suits.iter().chain(&found.pairs);
        let found = found.map(|(name, count)| (name.to_string(), (count.combos, count.weight)));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), expected);
    }
}
