//! Seven cards with deuces wild, beside `eval7`.

use crate::deals::{each, random};
use crate::race::Race;
use criterion::Criterion;
use primehand::wild::Wilds;
use primehand::{Card, CardSet, eval7};

pub fn run(criterion: &mut Criterion) {
    let hands = random::<7>(200_000, CardSet::EMPTY);
    let rows = Vec::from_iter(hands.iter().map(|hand| hand.map(Card::index)));
    let (deuces, mut strengths) = (std::hint::black_box(Wilds::DEUCES), vec![0; hands.len()]);
    Race::new("deuces wild", hands.len())
        .with("eval7", each(&hands, eval7))
        .with("Wilds::eval", each(&hands, |hand| deuces.eval(hand)))
        .with("Wilds::eval_indices", || deuces.eval_indices(&rows, &mut strengths).unwrap())
        .run(criterion);
}
