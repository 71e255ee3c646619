//! Whether ranges can all be dealt at once.

use fastrand::Rng;
use primehand::equity::{EquityError, Method, Query};
use primehand::range::Range;
use primehand::{Card, CardSet};

/// The players who are blamed, or nobody if a deal was made.
fn blamed(ranges: &[Range]) -> Vec<usize> {
    match Query::new(ranges.to_vec()).method(Method::Trials(1)).run() {
        Ok(_) => Vec::new(),
        Err(EquityError::Undealable { players, .. }) => players,
        Err(error) => panic!("{error}: {ranges:?}"),
    }
}

fn search(ranges: &[Vec<CardSet>], used: CardSet) -> bool {
    ranges.split_first().is_none_or(|(first, rest)| {
        first.iter().any(|&cards| used.is_disjoint(cards) && search(rest, used | cards))
    })
}

/// The combos whose two card indices pass this test.
fn range_where(keep: impl Fn(u8, u8) -> bool) -> Range {
    let all = crate::range("random");
    Range::from_combos(all.iter().filter(|([a, b], _)| keep(a.index(), b.index()))).unwrap()
}

#[test]
fn a_plain_search_agrees_and_no_player_is_blamed_needlessly() {
    let (mut rng, mut refused) = (Rng::with_seed(1), 0);
    for _ in 0..400 {
        let players = rng.usize(2..=7);
        let deck_size = 2 * players + rng.usize(..3);
        let deck = rng.choose_multiple(Card::ALL, deck_size);
        let ranges = Vec::from_iter((0..players).map(|_| {
            let combos = (0..rng.usize(1..=7)).map(|_| rng.choose_multiple(&deck, 2));
            Range::from_combos(combos.map(|two| ([*two[0], *two[1]], 1.0))).unwrap()
        }));
        let fit = |players: Vec<usize>| {
            let sets = |at: usize| ranges[at].iter().map(|own| CardSet::from_iter(own.0)).collect();
            search(&Vec::from_iter(players.into_iter().map(sets)), CardSet::EMPTY)
        };

        let blamed = blamed(&ranges);
        assert_eq!(blamed.is_empty(), fit((0..players).collect()), "{ranges:?}");
        assert_eq!(blamed.is_empty(), fit(blamed.clone()), "{ranges:?}");
        for spared in &blamed {
            assert!(
                fit(blamed.iter().copied().filter(|own| own != spared).collect()),
                "{ranges:?}"
            );
        }
        refused += usize::from(!blamed.is_empty());
    }
    assert!((100..300).contains(&refused), "both answers are common, not {refused} of 400");
}

#[test]
fn ten_wide_ranges_cannot_share_nine_cards() {
    let range = range_where(|a, b| a.min(b) < 9);
    assert_eq!(blamed(&vec![range.clone(); 10]), Vec::from_iter(0..10));
    assert_eq!(blamed(&vec![range; 9]), []);
}

/// Each combo lies within one heap of cards, so a heap of odd size wastes a card.
#[test]
fn enough_cards_are_of_no_use_in_odd_heaps() {
    for (ends, most) in [(&[9, 20][..], 9), (&[7, 14, 21], 9), (&[3, 6, 9, 12, 15, 18], 6)] {
        let heap = |card: u8| ends.iter().position(|&end| card < end);
        let range = range_where(|a, b| heap(a).is_some() && heap(a) == heap(b));
        assert_eq!(blamed(&vec![range; 10]), Vec::from_iter(0..=most), "{ends:?}");
    }
    let even_heaps = range_where(|a, b| a.max(b) < 12 && a / 6 == b / 6);
    assert_eq!(blamed(&vec![even_heaps; 6]), []);
}
