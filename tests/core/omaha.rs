//! Omaha against all its choices of two hole cards and three of the board.
//!
//! The choices are ranked by `eval5`, which `rankings` holds to the oracle on every hand.

use std::collections::HashSet;

use fastrand::Rng;
use primehand::rankings::{AceToFive, BackStraight, Ranked, Ranking, Standard};
use primehand::{Card, Category, omaha};
use rayon::prelude::*;

use crate::oracle::{eight_or_better, two_and_three};
use crate::support::{game, hand};

const SEEDS: u64 = 8;
const DEALS_PER_SEED: usize = 30_000;

/// The best rank among some hands, and a hand that has it.
fn best<R: Ranking>(choices: &[[Card; 5]]) -> (Ranked<R>, [Card; 5]) {
    choices.iter().map(|five| (Ranked::eval5(five), *five)).max().unwrap()
}

fn check<const HOLE: usize, const BOARD: usize>(seed: u64) {
    let (mut rng, hilo) = (Rng::with_seed(seed), game("omaha-hilo back-straight"));
    let mut seen = HashSet::new();
    for _ in 0..DEALS_PER_SEED {
        let dealt: [Card; 11] = hand(&mut rng);
        let (hole, board) =
            (dealt.first_chunk::<HOLE>().unwrap(), dealt.last_chunk::<BOARD>().unwrap());
        let choices: Vec<[Card; 5]> = two_and_three(hole, board).collect();
        let (high, back) = (best::<Standard>(&choices).0, best::<BackStraight>(&choices).0);
        let (lowest, five) = best::<AceToFive>(&choices);
        let low = eight_or_better(&five).map(|_| lowest);

        assert_eq!(omaha::eval(hole, board), high, "{hole:?} on {board:?}");
        assert_eq!(omaha::evaluate(hole, board), Ok(high), "{hole:?} on {board:?}");
        assert_eq!(omaha::evaluate_low(hole, board), Ok(low), "{hole:?} on {board:?}");

        let found = hilo.evaluate(hole, board).unwrap();
        let classes = (found.hand.class, found.low.as_ref().and_then(|low| low.class));
        assert_eq!(classes, (Some(back.class()), low.map(Ranked::class)), "{hole:?} on {board:?}");
        for played in found.low.iter().chain([&found.hand]) {
            let from =
                |part: &[Card]| played.best.iter().filter(|card| part.contains(card)).count();
            assert_eq!((from(hole), from(board)), (2, 3), "{hole:?} on {board:?}");
        }
        seen.insert(high.category());
    }
    assert_eq!(seen, Category::ALL.into(), "the deals should reach every category");
}

fn on_every_board<const HOLE: usize>() {
    (0..SEEDS).into_par_iter().for_each(|seed| {
        check::<HOLE, 3>(seed);
        check::<HOLE, 4>(SEEDS + seed);
        check::<HOLE, 5>(2 * SEEDS + seed);
    });
}

#[test]
fn four_hole_cards() {
    on_every_board::<4>();
}

#[test]
fn five_hole_cards() {
    on_every_board::<5>();
}

#[test]
fn six_hole_cards() {
    on_every_board::<6>();
}
