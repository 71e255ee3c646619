//! Pays the pots of a block's tables.

use super::block::Block;
use super::{TableError, seats};
use crate::cards::shuffle::DEALS;
use crate::eval::batch::Kernel;
use crate::eval::batch::vectorized::vectorized_for;
use crate::pots::rule::{self, Stakes, Strengths};
use crate::pots::{Chips, MOST_BOARDS, MOST_PLAYERS, PotError};
use core::num::Wrapping;

/// The chips of a block's tables, in rows.
pub struct BlockChips<'a> {
    pub players: usize,
    pub bets: &'a [u64],
    /// One amount for each table, or one for all.
    pub dead_money: &'a [u64],
    pub payouts: Option<&'a mut [u64]>,
}

impl BlockChips<'_> {
    /// Writes the payouts, and returns the winners of each main pot.
    pub fn pay(self, kernel: Kernel, block: &Block) -> Result<[u16; DEALS], TableError> {
        let any_bits = |chips: &[u64]| chips.iter().fold(0, |bits, chips| bits | chips);
        let largest = vectorized_for(
            kernel,
            #[inline(always)]
            || any_bits(self.bets) | any_bits(self.dead_money),
        );
        // No table has more chips than this.
        let most = largest.saturating_mul(self.players as u64 + 1);
        if most <= u16::MAX.into() {
            Ok(vectorized_for(
                kernel,
                #[inline(always)]
                || self.pay_in::<Wrapping<u16>>(block),
            ))
        } else if most <= u32::MAX.into() {
            Ok(vectorized_for(
                kernel,
                #[inline(always)]
                || self.pay_in::<Wrapping<u32>>(block),
            ))
        } else {
            self.check_totals().map(|()| self.pay_in::<Wrapping<u64>>(block))
        }
    }

    pub fn check_totals(&self) -> Result<(), TableError> {
        let tables = self.bets.chunks(self.players).zip(self.dead_money.iter().cycle());
        for (table, (bets, &dead_money)) in tables.enumerate() {
            PotError::check_total(bets, dead_money)
                .map_err(|error| TableError { table: Some(table), cause: error.into() })?;
        }
        Ok(())
    }

    #[inline(always)]
    fn pay_in<C: Chips>(self, block: &Block) -> [u16; DEALS] {
        let players = self.players;
        let (mut bets, mut payouts) =
            ([[C::ZERO; DEALS]; MOST_PLAYERS], [[C::ZERO; DEALS]; MOST_PLAYERS]);
        seats::split(self.bets, &mut bets[..players], C::new);
        let mut dead_money = [C::new(self.dead_money[0]); DEALS];
        for (chips, &given) in dead_money.iter_mut().zip(self.dead_money) {
            *chips = C::new(given);
        }
        let mut boards = [Strengths { high: &[], low: &[] }; MOST_BOARDS];
        for (board, strengths) in boards.iter_mut().zip(block.strengths()) {
            *board = strengths.view();
        }

        let stakes = Stakes { bets: &mut bets[..players], dead_money, live: block.live };
        let boards = &boards[..block.strengths().len()];
        let winners = rule::pay(stakes, boards, &mut payouts[..players], |_| ());
        seats::join(self.payouts.unwrap_or_default(), 1, &payouts[..players], C::get);
        winners
    }
}
