//! Ranks, and every call that gives one.

use crate::{assert_fails, card, cards, hand, set};
use primehand::batch::{self, Kernel, KernelError, RowError};
use primehand::rankings::{
    AceToFive, BackStraight, BadugiRank, DeuceToSeven, Ranked, Ranking, ShortDeck, Standard,
    TripsBeatStraight,
};
use primehand::{Card, Category, EvalError, Hand, HandRank};
use primehand::{best_five, eval_set, eval5, eval6, eval7, evaluate, key, naive, omaha};

const SEVEN: &str = "7s 7d Ad 9c 7h 4s 2d";
const CLASS: u16 = 2076;

#[test]
fn categories_keep_their_numbers_and_names() {
    use Category::*;
    let best = [
        (HighCard, "high card", 6186),
        (OnePair, "one pair", 3326),
        (TwoPair, "two pair", 2468),
        (ThreeOfAKind, "three of a kind", 1610),
        (Straight, "straight", 1600),
        (Flush, "flush", 323),
        (FullHouse, "full house", 167),
        (FourOfAKind, "four of a kind", 11),
        (StraightFlush, "straight flush", 2),
        (RoyalFlush, "royal flush", 1),
    ];
    for (number, (category, name, class)) in best.into_iter().enumerate() {
        assert_eq!((category as usize, Category::ALL[number]), (number, category));
        assert_eq!((category.name(), &*category.to_string()), (name, name));
        let rank = HandRank::from_class(class).unwrap();
        assert_eq!((rank.category(), rank.strength()), (category, 7463 - class));
    }
    const TOP: Ranked<Standard> = HandRank::from_class(1).unwrap();
    let parts = const { (TOP.class(), TOP.strength(), TOP.category().name()) };
    assert_eq!((parts, TOP, size_of::<HandRank>()), ((1, 7462, "royal flush"), HandRank::MAX, 2));
}

#[test]
fn every_call_gives_the_same_class() {
    let seven: [Card; 7] = hand(SEVEN);
    let (five, six) = (seven.first_chunk().unwrap(), seven.first_chunk().unwrap());
    let ranks = [
        [eval5(five), eval6(six), eval7(&seven)],
        [naive::eval5(five), naive::eval6(six), naive::eval7(&seven)],
        [evaluate(&seven).unwrap(), eval_set(set(SEVEN)), key::lookup(key::of(five)).unwrap()],
    ];
    assert_eq!(ranks.map(|ranks| ranks.map(HandRank::class)), [[CLASS; 3]; 3]);
    assert_eq!(best_five(&seven), Ok(hand("7s 7d 7h Ad 9c")));
    assert_eq!(key::of(&hand("As Ks Qs Js Ts")), 41 * 37 * 31 * 29 * 23 + (1u32 << 31));
    assert_eq!(key::lookup(43), None);
}

#[test]
fn a_hand_is_summed_in_any_way() {
    let mut sum = Hand::EMPTY + card("7s") + Hand::from(card("7d"));
    sum += card("Ad");
    sum += Hand::from(set("9c 7h 4s 2d")) + Hand::default();
    assert_eq!([sum; 2], [cards(SEVEN).iter().collect(), cards(SEVEN).into_iter().collect()]);
    assert_eq!((sum.cards(), sum.rank().class()), (set(SEVEN), CLASS));
    assert!(const { Hand::EMPTY.cards() }.is_empty());
}

#[test]
fn each_ranking_keeps_its_classes() {
    /// How many classes there are, and those of the first five, six and seven cards.
    fn classes<R: Ranking>(text: &str) -> [u16; 4] {
        let seven: [Card; 7] = hand(text);
        let rank = Ranked::<R>::eval7(&seven);
        assert_eq!(Ranked::<R>::evaluate(&seven), Ok(rank));
        assert_eq!(Ranked::<R>::eval5(&Ranked::<R>::best_five(&seven).unwrap()), rank);
        assert_eq!(seven.iter().collect::<Hand>().rank_as::<R>(), rank);
        assert!(Ranked::<R>::MAX > Ranked::MIN && Ranked::<R>::from_class(0).is_none());
        let five = Ranked::eval5(seven.first_chunk().unwrap());
        [Ranked::MIN, five, Ranked::eval6(seven.first_chunk().unwrap()), rank].map(Ranked::class)
    }
    let (long, short) = ("As 2d 3h 4c 5s 6s Kd", "As 6d 7h 8c 9s 9d 9h");
    let found = [
        classes::<Standard>(long),
        classes::<BackStraight>(long),
        classes::<AceToFive>(long),
        classes::<DeuceToSeven>(long),
        classes::<ShortDeck>(short),
        classes::<TripsBeatStraight>(short),
    ];
    let expected = [
        [7462, 1609, 1608, 1608],
        [7462, 1601, 1601, 1601],
        [6175, 1, 1, 1],
        [7462, 785, 785, 456],
        [1404, 276, 276, 276],
        [1404, 528, 528, 415],
    ];
    assert_eq!(found, expected);

    const WORST: BadugiRank = BadugiRank::from_class(1092).unwrap();
    assert_eq!(const { (WORST.class(), WORST.strength(), WORST.size()) }, (1092, 1, 1));
    assert_eq!(BadugiRank::evaluate(&cards("As 2d 3h 4c")).map(BadugiRank::class), Ok(1));
}

#[test]
fn omaha_plays_two_and_three() {
    let (hole, board) = (hand::<4>("As 2d Qh Js"), hand::<5>("Ah 3h 4h 5h Kc"));
    assert_eq!(omaha::eval::<4, 5>(&hole, &board).class(), 1609);
    assert_eq!(omaha::evaluate(&hole, &board).map(HandRank::class), Ok(1609));
    assert_eq!(omaha::evaluate_low(&hole, &board), Ok(Some(Ranked::<AceToFive>::MAX)));
    assert_eq!(omaha::eval(&hand::<6>("As 2d Qh Js 9c 9d"), &hand::<3>("3h 4h 5h")).class(), 1609);
}

#[test]
fn errors_carry_their_cause() {
    use EvalError::*;
    let (ace, deuce) = (card("As"), card("2d"));
    let Err(CardCount { part, allowed, found, .. }) = evaluate(&[ace]) else { panic!("no count") };
    assert_eq!((part.is_empty(), allowed, found), (false, 5..=7, 1));
    assert_fails!(evaluate(&[ace; 5]), Repeated { card, first: 0, second: 1, .. } if card == ace);
    let short = Ranked::<ShortDeck>::evaluate(&cards("As Ks Qs Js Ts 2d"));
    assert_fails!(short, NotInDeck { card, position: 5, .. } if card == deuce);
    let bad = batch::eval_indices::<5>(&[[0, 1, 2, 3, 4], [0, 1, 2, 3, 52]], &mut [0; 2]);
    assert_fails!(bad, RowError { row: 1, cause: BadIndex { index: 52, position: 4, .. }, .. });
}

#[test]
fn batches_run_on_the_best_kernel_or_a_named_one() {
    let seven: [Card; 7] = hand(SEVEN);
    let (five, hole) = (*seven.first_chunk::<5>().unwrap(), *seven.last_chunk::<2>().unwrap());
    let (mut ranks, mut strengths) = ([[HandRank::MIN; 1]; 3], [0]);
    batch::eval5(&[five], &mut ranks[0]);
    batch::eval7(&[seven], &mut ranks[1]);
    batch::eval_on_board(&five, &[hole], &mut ranks[2]);
    batch::eval_indices(&[seven.map(Card::index)], &mut strengths).unwrap();
    assert_eq!((ranks, strengths), ([[eval7(&seven)]; 3], [7463 - CLASS]));

    for kernel in Kernel::available() {
        let mut again = ([[HandRank::MIN; 1]; 3], [0]);
        kernel.eval5(&[five], &mut again.0[0]);
        kernel.eval7(&[seven], &mut again.0[1]);
        kernel.eval_on_board(&five, &[hole], &mut again.0[2]);
        kernel.eval_indices::<7>(&[seven.map(Card::index)], &mut again.1).unwrap();
        assert_eq!(again, (ranks, strengths));
        assert_eq!((kernel.name().parse(), &*kernel.to_string()), (Ok(kernel), kernel.name()));
    }
    assert!(["scalar", "avx2", "avx512"].iter().all(|name| Kernel::NAMES.contains(name)));
    assert_eq!(Kernel::available().next(), Some(Kernel::SCALAR));
    assert_eq!(Kernel::available().last(), Some(Kernel::best()));
    assert!(matches!("abacus".parse::<Kernel>(), Err(KernelError { .. })));
}
