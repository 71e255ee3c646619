//! Every hand of five, six and seven cards, through every evaluator of the standard ranking.

use primehand::{Card, Category, Hand, HandRank, eval_set, eval5, eval6, eval7, key, naive};
use rayon::prelude::*;

use crate::oracle::Order;
use crate::patterns::Classes;
use crate::support::{all_hands, assert_agree, kernels};

/// For each category from high card up: its classes, and its hands of five, six and seven cards.
const KNOWN: [[u64; 4]; 10] = [
    [1277, 1_302_540, 6_612_900, 23_294_460],
    [2860, 1_098_240, 9_730_740, 58_627_800],
    [858, 123_552, 2_532_816, 31_433_400],
    [858, 54_912, 732_160, 6_461_620],
    [10, 10_200, 361_620, 6_180_020],
    [1277, 5_108, 205_792, 4_047_644],
    [156, 3_744, 165_984, 3_473_184],
    [156, 624, 14_664, 224_848],
    [9, 36, 1_656, 37_260],
    [1, 4, 188, 4_324],
];

/// Checks all that takes any size of hand against `eval`, and hands its ranks to `check` for the
/// rest. Then compares the totals, and the number of ranks reached, with the known ones.
fn walk<const N: usize>(
    eval: impl Fn(&[Card; N]) -> HandRank + Sync,
    check: impl Fn(&[[Card; N]], &[HandRank]) + Sync,
    distinct: usize,
) {
    let count = |mut by_class: Vec<u64>, hands: Vec<[Card; N]>| {
        let ranks: Vec<HandRank> = hands.iter().map(&eval).collect();
        for (cards, &rank) in hands.iter().zip(&ranks) {
            let hand = Hand::from_iter(&cards[2..]) + (Hand::EMPTY + cards[0] + cards[1]);
            assert_eq!(hand.rank(), rank, "Hand: {cards:?}");
            assert_eq!(eval_set(hand.cards()), rank, "eval_set: {cards:?}");
            by_class[usize::from(rank.class()) - 1] += 1;
        }
        let rows: Vec<[u8; N]> = hands.iter().map(|cards| cards.map(Card::index)).collect();
        let strengths: Vec<u16> = ranks.iter().map(|rank| rank.strength()).collect();
        for kernel in kernels() {
            let mut found = vec![0; rows.len()];
            kernel.eval_indices(&rows, &mut found).unwrap();
            assert_agree(kernel, &rows, &found, &strengths);
        }
        check(&hands, &ranks);
        by_class
    };
    let by_class = all_hands(&Card::ALL)
        .fold(|| vec![0; 7462], count)
        .reduce_with(|a, b| a.iter().zip(b).map(|(a, b)| a + b).collect())
        .unwrap();
    assert_eq!(by_category(&by_class), KNOWN.map(|row| row[N - 4]));
    assert_eq!(by_class.iter().filter(|&&hands| hands > 0).count(), distinct);
}

fn by_category(by_class: &[u64]) -> [u64; 10] {
    let mut totals = [0; 10];
    for (class, count) in (1..).zip(by_class) {
        totals[HandRank::from_class(class).unwrap().category() as usize] += count;
    }
    totals
}

#[test]
fn five_cards() {
    let classes = Classes::under(Order::Standard);
    let check = |hands: &[[Card; 5]], ranks: &[HandRank]| {
        for (cards, &rank) in hands.iter().zip(ranks) {
            assert_eq!(rank.class(), classes.of(Order::Standard.worth(cards)), "{cards:?}");
            assert_eq!(key::lookup(key::of(cards)), Some(rank), "phf: {cards:?}");
            assert_eq!(naive::eval5(cards), rank, "naive: {cards:?}");
        }
        for kernel in kernels() {
            let mut found = vec![HandRank::MIN; hands.len()];
            kernel.eval5(hands, &mut found);
            assert_agree(kernel, hands, &found, ranks);
        }
    };
    walk(eval5, check, 7462);
}

#[test]
fn six_cards() {
    let check = |hands: &[[Card; 6]], ranks: &[HandRank]| {
        assert_agree("naive", hands, &Vec::from_iter(hands.iter().map(naive::eval6)), ranks);
    };
    walk(eval6, check, 6075);
}

#[test]
fn seven_cards() {
    let check = |hands: &[[Card; 7]], ranks: &[HandRank]| {
        assert_agree("naive", hands, &Vec::from_iter(hands.iter().map(naive::eval7)), ranks);
        for kernel in kernels() {
            let mut found = vec![HandRank::MIN; hands.len()];
            kernel.eval7(hands, &mut found);
            assert_agree(kernel, hands, &found, ranks);
        }
    };
    walk(eval7, check, 4824);
}

#[test]
fn each_category_has_its_known_classes() {
    assert_eq!(by_category(&[1; 7462]), KNOWN.map(|row| row[0]));
    assert_eq!(Category::ALL.map(|category| category as usize), std::array::from_fn(|at| at));
}

#[test]
fn classes_fall_as_strengths_and_ranks_rise() {
    let ranks: Vec<HandRank> = (0..=u16::MAX).rev().filter_map(HandRank::from_class).collect();
    assert!(ranks.is_sorted() && size_of::<HandRank>() == 2);
    assert_eq!((ranks[0], ranks[7461]), (HandRank::MIN, HandRank::MAX));
    assert!(ranks.iter().map(|rank| rank.class()).eq((1..=7462).rev()));
    assert!(ranks.iter().map(|rank| rank.strength()).eq(1..=7462));
}

#[test]
fn the_phf_map_refuses_what_is_no_key() {
    const FLUSH: u32 = 1 << 31;
    let (five_deuces, four_cards, suited_pair) = (32, 2 * 3 * 5 * 7, (2 * 2 * 3 * 5 * 7) | FLUSH);
    for number in [0, 1, 43, five_deuces, four_cards, suited_pair, FLUSH, u32::MAX] {
        assert_eq!(key::lookup(number), None, "{number}");
    }
}
