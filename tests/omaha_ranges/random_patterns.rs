//! Seeded random patterns against the plain matcher, on every hand of a small deck.

use crate::choices;
use crate::plain::Pattern;
use primehand::range::omaha::OmahaRange;
use primehand::{Card, CardSet};

#[test]
fn random_patterns_agree_with_the_plain_matcher() {
    let (mut random, mut with_hands) = (fastrand::Rng::with_seed(7), 0);
    for case in 0..300 {
        let hole = 4 + case % 3;
        let mut ranks: Vec<u8> = (0..13).collect();
        random.shuffle(&mut ranks);
        let mut live: Vec<Card> = Card::ALL
            .into_iter()
            .filter(|card| ranks[..5].contains(&(card.rank() as u8)))
            .collect();
        random.shuffle(&mut live);
        live.truncate([18, 15, 14][case % 3]);
        let letters: Vec<u8> =
            ranks[..4].iter().map(|&rank| b"23456789TJQKA"[usize::from(rank)]).collect();
        let patterns = [(); 2].map(|()| Pattern::random(&mut random, &letters, hole, 2));
        let text = format!("({})@50,{}", patterns[0].text, patterns[1].text);

        let range = match OmahaRange::parse(&text, hole) {
            Ok(range) => range,
            Err(error) => {
                // A run that cannot match is an error, even beside others that can.
                let message = error.to_string();
                assert!(
                    message.contains("no hand") || message.contains("twice"),
                    "{text}: {error}"
                );
                continue;
            }
        };
        let mut expected = Vec::new();
        for hand in choices(&live, hole) {
            let weight = if patterns[1].matches(&hand) {
                1.0
            } else {
                0.5 * f64::from(patterns[0].matches(&hand))
            };
            assert_eq!(range.weight(&hand), weight, "{text}: {hand:?}");
            expected.extend((weight > 0.0).then(|| (CardSet::from_iter(hand), weight)));
        }
        let dead = !CardSet::from_iter(live);
        let (count, mut listed) = (range.count(dead), range.hands(dead).collect::<Vec<_>>());
        assert_eq!(
            (count.combos, count.weight),
            (expected.len() as u64, expected.iter().map(|hand| hand.1).sum())
        );
        [&mut listed, &mut expected]
            .into_iter()
            .for_each(|hands| hands.sort_by_key(|hand| hand.0.bits()));
        assert_eq!(listed, expected, "{text}");
        with_hands += usize::from(!listed.is_empty());
    }
    assert!(with_hands > 210, "{with_hands}");
}
