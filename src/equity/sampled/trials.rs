//! The loop that deals and plays one shard.
//!
//! It works on a block of deals at a time, one player after another, so that no deal waits for the
//! one before it.

use super::dealer::Dealer;
use crate::cards::Card;
use crate::cards::shuffle::{Column, DEALS, Pack, Random};
use crate::equity::ledger::{Ledger, enter};
use crate::equity::spot::Spot;
use crate::eval::Hand;
use crate::games::MOST_PLAYERS;
use crate::games::scoring::{HoleCards, Scoring};
use crate::games::variant::{ForGame, Variant};
use crate::work::Control;
use core::ops::Range;
use std::vec::Vec;

pub struct Trials<'a> {
    pub spot: &'a Spot,
    pub dealer: &'a Dealer,
    pub count: usize,
    pub random: Random,
    pub control: &'a Control<'a>,
}

impl ForGame for Trials<'_> {
    type Output = Vec<u128>;

    fn run<G: Variant>(mut self) -> Vec<u128> {
        let (mut block, mut ledger) = (Block::new(self.spot), Ledger::new(self.spot));
        for done in (0..self.count).step_by(DEALS) {
            block.deal(self.dealer, &mut self.random);
            let high = block.winners::<G::MainScoring>();
            let low =
                if G::LowScoring::EXISTS { block.winners::<G::LowScoring>() } else { [0; DEALS] };
            let deals = 0..DEALS.min(self.count - done);
            deals.clone().for_each(|deal| ledger.record(high[deal].into(), low[deal].into()));
            if ledger.wants_detail() {
                deals.for_each(|deal| {
                    ledger.detail::<G>(block.hands(deal), block.boards[deal], high[deal].into())
                });
            }
            if self.control.is_cancelled() {
                break;
            }
        }
        ledger.close()
    }
}

struct Block {
    pack: Pack,
    /// The cards of the ranges, then the other players' unknown ones, then the board's.
    columns: Vec<Column>,
    ranged: usize,
    /// What is known of each hand, and the columns that complete it.
    players: Vec<(HoleCards, Range<usize>)>,
    board: (Hand, usize),
    boards: [Hand; DEALS],
}

impl Block {
    fn new(spot: &Spot) -> Self {
        let ranged = 2 * spot.seats.iter().filter(|seat| !seat.range.is_empty()).count();
        let (mut next, mut players) = ([0, ranged], Vec::new());
        for seat in &spot.seats {
            let next = &mut next[usize::from(seat.range.is_empty())];
            players.push((seat.known, *next..*next + seat.needs()));
            *next += seat.needs();
        }
        let columns = std::vec![[Card::ALL[0]; DEALS]; next[1] + spot.to_come];
        Self {
            pack: Pack::new(spot.unseen),
            columns,
            ranged,
            players,
            board: (spot.board, next[1]),
            boards: [spot.board; DEALS],
        }
    }

    /// Whichever combos the ranges get, as many cards are left, so the rest can follow unweighted.
    fn deal(&mut self, dealer: &Dealer, random: &mut Random) {
        let mut combos = [[Card::ALL[0]; 2]; MOST_PLAYERS];
        for deal in (0..DEALS).filter(|_| self.ranged > 0) {
            dealer.deal(random, &mut combos);
            for (column, &card) in self.columns[..self.ranged].iter_mut().zip(combos.as_flattened())
            {
                column[deal] = card;
            }
        }
        self.pack.deal(&mut self.columns, self.ranged, random);
        let (known, first) = self.board;
        let none = HoleCards::default();
        complete::<5, _>(none, &self.columns[first..], &mut self.boards, |dealt, _| {
            known + dealt.hand
        });
    }

    fn hands(&self, deal: usize) -> impl Iterator<Item = HoleCards> {
        self.players
            .iter()
            .map(move |(known, own)| known.with_dealt(&self.columns[own.clone()], deal))
    }

    /// For each deal, a bit for each player with the best hand that qualifies.
    fn winners<C: Scoring>(&self) -> [u16; DEALS] {
        let boards = self.boards.map(C::board);
        let (mut best, mut winners, mut strengths) = ([1; DEALS], [0; DEALS], [0; DEALS]);
        for (player, (known, own)) in self.players.iter().enumerate() {
            let strength = |hole, deal: usize| C::strength(hole, boards[deal]) as i16;
            complete::<2, _>(*known, &self.columns[own.clone()], &mut strengths, strength);
            enter(player, strengths.iter().copied(), &mut best, &mut winners);
        }
        winners
    }
}

/// Completes a hand in each deal, and keeps what `make` makes of it. The `USUAL` number of columns
/// gets a loop of its own, which the compiler unrolls.
#[inline(always)]
fn complete<const USUAL: usize, T>(
    known: HoleCards,
    columns: &[Column],
    results: &mut [T; DEALS],
    make: impl Fn(HoleCards, usize) -> T,
) {
    let each = results.iter_mut().enumerate();
    match <&[Column; USUAL]>::try_from(columns) {
        Ok(usual) => {
            each.for_each(|(deal, result)| *result = make(known.with_dealt(usual, deal), deal))
        }
        Err(_) => {
            each.for_each(|(deal, result)| *result = make(known.with_dealt(columns, deal), deal))
        }
    }
}
