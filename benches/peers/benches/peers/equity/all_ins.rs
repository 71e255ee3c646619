//! A table of heads-up hold'em all-ins: a third each before the flop, on it, and on the turn.

use crate::hands::every_hand_by_pokers;
use crate::race::Race;
use criterion::Criterion;
use primehand::equity::equity_many;
use primehand::games::{Dealer, Game, MISSING};

const ROWS: usize = 200_000;

pub fn run(criterion: &mut Criterion) {
    let (mut holes, mut boards) = (vec![0u8; 4 * ROWS], vec![0u8; 5 * ROWS]);
    let mut dealer = Dealer::new(Game::HOLDEM, 2, 1).expect("two can play");
    dealer.deal_into(&mut holes, &mut boards).expect("the shapes agree");
    for (board, shown) in boards.chunks_mut(5).zip([0, 3, 4].into_iter().cycle()) {
        board[shown..].fill(MISSING);
    }
    let table = equity_many(&holes, 2, 2).boards(&boards, 5).threads(1);
    Race::new("all-ins", 1)
        .with("pokers, every hand", every_hand_by_pokers)
        .with("equity_many, 200,000 rows", || table.run().expect("the rows are sound"))
        .run(criterion);
    with_a_side_pot(criterion);
}

/// Three players, of whom one is short, half on the flop and half on the turn.
fn with_a_side_pot(criterion: &mut Criterion) {
    const ROWS: usize = 100_000;
    let (mut holes, mut boards) = (vec![0u8; 6 * ROWS], vec![0u8; 5 * ROWS]);
    let mut dealer = Dealer::new(Game::HOLDEM, 3, 1).expect("three can play");
    dealer.deal_into(&mut holes, &mut boards).expect("the shapes agree");
    for (board, shown) in boards.chunks_mut(5).zip([3, 4].into_iter().cycle()) {
        board[shown..].fill(MISSING);
    }
    let bets: Vec<u64> =
        [30, 100, 100, 120, 30, 100, 100, 100, 30].into_iter().cycle().take(3 * ROWS).collect();
    let table = equity_many(&holes, 3, 2).boards(&boards, 5).threads(1);
    Race::new("all-ins, three-way", ROWS)
        .with("equity_many", || table.run().expect("the rows are sound"))
        .with("expected_payouts", || table.expected_payouts(&bets).run().expect("so are the bets"))
        .run(criterion);
}
