//! The walk over every hand, rows of cards or indices, and the check of another evaluator.

use crate::traits::{Plain, implement};
use crate::{assert_fails, cards, set};
use primehand::batch::{EveryHand, Indices, RankedHands};
use primehand::equity::equity_many;
use primehand::rankings::{Ranked, ShortDeck};
use primehand::verify::{Counterexample, check_evaluator};
use primehand::{Card, CardSet, EvalError, HandRank, eval_set, eval5, evaluate};
use std::error::Error;

implement! {
    [EveryHand]: (Plain + Copy);
    [RankedHands<'static>]: (Copy + Send + Sync);
    [Counterexample]: (Plain + Eq + Error);
}

#[test]
fn every_way_to_complete_a_hand() {
    const SEVEN: EveryHand = EveryHand::of(7).known(CardSet::EMPTY).dead(CardSet::EMPTY);
    let (draw, mut hands) = (SEVEN.known(set("Ah Kh Qh 7h 2c")).dead(set("Jh")), 0);
    let visit = |slice: RankedHands<'_>| {
        let ranks: &[HandRank] = slice.ranks();
        for (place, (cards, rank)) in slice.iter().enumerate() {
            assert_eq!((slice.cards(place), ranks[place], eval_set(cards)), (cards, rank, rank));
        }
        hands += ranks.len();
    };
    assert_eq!(draw.for_each(visit), Ok(()));
    assert_eq!(hands, 46 * 45 / 2);

    let mut best = Ranked::MIN;
    let short = EveryHand::of(5).for_each_as::<ShortDeck>(|slice: RankedHands<'_, ShortDeck>| {
        best = slice.ranks().iter().copied().fold(best, Ord::max);
    });
    assert_eq!((short, best), (Ok(()), Ranked::MAX));
    assert_fails!(draw.dead(set("Ah")).for_each(|_| ()), EvalError::Dead { card: _, .. });
}

#[test]
fn rows_may_be_cards_or_indices() {
    fn equities<How>(holes: &(impl Indices<How> + ?Sized)) -> Vec<f64> {
        equity_many(holes, 2, 2).boards(&cards("2c 7d 9h Js 3s"), 5).run().unwrap()
    }
    let (holes, indices) = (cards("As Ah Ks Kh"), [51u8, 50, 47, 46]);
    let found =
        [equities(&holes), equities(&holes[..]), equities(&indices), equities(&indices[..])];
    assert_eq!(found, [[1.0, 0.0]; 4]);
}

#[test]
fn another_evaluator_is_checked() {
    assert_eq!(check_evaluator(|hand: &[Card; 5]| eval5(hand).class()), Ok(()));
    let Counterexample { hands, ranks, .. } =
        check_evaluator::<5, u16>(|hand| eval5(hand).class().max(2)).unwrap_err();
    assert_eq!(ranks.map(HandRank::class), [1, 2]);
    assert_eq!(hands.map(|hand: Vec<Card>| evaluate(&hand).unwrap()), ranks);
}
