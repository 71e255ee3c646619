//! The yardstick for whole tables.

use crate::rivals::pokers;
use primehand::Card;

pub const PLAYERS: usize = 6;

pub type Bets = [u64; PLAYERS];

/// What a good programmer writes: a partial Fisher–Yates shuffle, and `pokers` on a shared board.
pub struct PlainLoop {
    rng: fastrand::Rng,
    deck: [u8; 52],
}

impl PlainLoop {
    pub fn new() -> Self {
        Self { rng: fastrand::Rng::with_seed(54), deck: Card::ALL.map(Card::index) }
    }

    #[inline(always)]
    pub fn ranks(&mut self) -> [u16; PLAYERS] {
        for place in 0..5 + 2 * PLAYERS {
            self.deck.swap(place, self.rng.u32(place as u32..52) as usize);
        }
        let (board, holes) = (pokers::hand(&self.deck[..5]), &self.deck[5..]);
        std::array::from_fn(|at| {
            pokers::add(pokers::add(board, holes[2 * at]), holes[2 * at + 1]).evaluate()
        })
    }
}

#[inline(always)]
pub fn plain_winners<R: Ord + Copy>(ranks: [R; PLAYERS]) -> u16 {
    let best = ranks.into_iter().fold(ranks[0], R::max);
    (0..PLAYERS).fold(0, |bits, player| bits | u16::from(ranks[player] == best) << player)
}

#[inline(always)]
pub fn plain_pots(ranks: [u16; PLAYERS], mut bets: Bets) -> Bets {
    let mut payouts = [0; PLAYERS];
    while let Some(level) = bets.into_iter().filter(|&bet| bet > 0).min() {
        let pot: u64 = bets.iter().map(|&bet| bet.min(level)).sum();
        let mut winners =
            plain_winners(std::array::from_fn(|at| if bets[at] > 0 { ranks[at] } else { 0 }));
        let count = u64::from(winners.count_ones());
        for turn in 0..count {
            payouts[winners.trailing_zeros() as usize] +=
                pot / count + u64::from(turn < pot % count);
            winners &= winners - 1;
        }
        bets = bets.map(|bet| bet.saturating_sub(level));
    }
    payouts
}
