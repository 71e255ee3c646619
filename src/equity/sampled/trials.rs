//! The loop that deals and plays one shard.

use super::dealer::Dealer;
use crate::cards::Card;
use crate::cards::shuffle::{Pack, Random};
use crate::equity::ledger::Ledger;
use crate::equity::spot::Spot;
use crate::games::MOST_PLAYERS;
use crate::games::contests::Held;
use crate::games::description::{Description, ForGame};
use crate::work::Control;
use std::vec::Vec;

/// Trials between two looks at the cancel flag.
const STRETCH: u64 = 512;

pub struct Trials<'a> {
    pub spot: &'a Spot,
    pub dealer: &'a Dealer,
    pub count: u64,
    pub random: Random,
    pub control: &'a Control<'a>,
}

impl ForGame for Trials<'_> {
    type Output = Vec<u128>;

    fn run<G: Description>(mut self) -> Vec<u128> {
        let (spot, random) = (self.spot, &mut self.random);
        let (mut ledger, mut pack) = (Ledger::new(spot), Pack::new(spot.unseen));
        let from_pack = spot.to_come + spot.seats.iter().map(|seat| seat.unknown).sum::<usize>();
        let ranged = spot.seats.iter().filter(|seat| !seat.range.is_empty()).count();
        let is_all_random = spot.seats.iter().all(|seat| seat.unknown == 2 && seat.known.len == 0);
        let (mut combos, mut hands) =
            ([[Card::ALL[0]; 2]; MOST_PLAYERS], [Held::default(); MOST_PLAYERS]);

        for trial in 0..self.count {
            if trial % STRETCH == STRETCH - 1 && self.control.is_cancelled() {
                break;
            }
            // Whichever combos the ranges get, as many cards are left: the rest can follow unweighted.
            let cards = match ranged {
                0 => pack.deal(from_pack, random),
                _ => pack.deal_around(from_pack, self.dealer.deal(random, &mut combos), random),
            };
            let (board, mut cards) = cards.split_at(spot.to_come);
            let board = match <&[Card; 5]>::try_from(board) {
                Ok(whole) => whole.iter().collect(),
                Err(_) => board.iter().fold(spot.board, |board, &card| board + card),
            };
            if is_all_random {
                let pairs = cards.as_chunks::<2>().0;
                ledger.play::<G>(pairs.iter().map(|pair| Held::default().with(pair)), board);
                continue;
            }
            let mut combos = combos.iter();
            for (held, seat) in hands.iter_mut().zip(&spot.seats) {
                let (own, rest) = cards.split_at(seat.unknown);
                let combo = if seat.range.is_empty() { None } else { combos.next() };
                *held = match combo.or(own.try_into().ok()) {
                    Some(two) => seat.known.with(two),
                    None => seat.known.with(own),
                };
                cards = rest;
            }
            ledger.play::<G>(hands[..spot.seats.len()].iter().copied(), board);
        }
        ledger.close()
    }
}
