//! The best five of more than seven cards, and three-card poker, beside `eval7`.

use crate::deals::{assert_same_order, convert, each, random};
use crate::race::Race;
use crate::rivals::poker_card;
use criterion::Criterion;
use primehand::games::{Game, Layout, Showdowns};
use primehand::rankings::ThreeCardRank;
use primehand::{Card, CardSet, HandRank, eval_any_size, eval7};

const HANDS: usize = 100_000;

/// From the cards, as `eval7` starts, and not from a set.
#[inline(always)]
fn best_five<const N: usize>(cards: &[Card; N]) -> HandRank {
    eval_any_size(CardSet::from_iter(cards))
}

/// A turn that checks the hands too, as the front ends' batches do.
fn in_a_batch<const N: usize>(hands: &[[Card; N]]) -> impl FnMut() {
    let (layout, mut strengths) = (Layout::new(Game::BEST_FIVE, 1, N, 0), vec![0; hands.len()]);
    move || {
        let showdowns = Showdowns::new(layout, hands.as_flattened(), &[]);
        showdowns.strengths(&mut strengths).settle().expect("a deck dealt the hands");
    }
}

pub fn run(criterion: &mut Criterion) {
    let (threes, sevens) = (random(HANDS, CardSet::EMPTY), random(HANDS, CardSet::EMPTY));
    let eights = random::<8>(HANDS, CardSet::EMPTY);
    let thirteens = random::<13>(HANDS, CardSet::EMPTY);
    let (evaluator, for_poker) = (poker::Evaluator::new(), convert(&threes, poker_card));
    let poker_rank = |cards: &[_; 3]| evaluator.evaluate_three(cards).expect("three cards");
    let ours = Vec::from_iter(threes.iter().map(ThreeCardRank::eval3));
    assert_same_order("poker", &ours, &for_poker, poker_rank);
    Race::new("other sizes of hand", HANDS)
        .with("eval7", each(&sevens, eval7))
        .with("best five of 8", each(&eights, best_five))
        .with("best five of 13", each(&thirteens, best_five))
        .with("8, in Showdowns", in_a_batch(&eights))
        .with("13, in Showdowns", in_a_batch(&thirteens))
        .with("three-card poker", each(&threes, ThreeCardRank::eval3))
        .with("the same by poker", each(&for_poker, poker_rank))
        .run(criterion);
}
