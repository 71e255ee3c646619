//! Pays the pots of a block's tables.

use super::block::Block;
use super::{TableError, compiled_for};
use crate::cards::shuffle::DEALS;
use crate::eval::batch::Kernel;
use crate::pots::rule::{self, Stakes, Strengths};
use crate::pots::{Chips, MOST_BOARDS, MOST_PLAYERS, PotError};
use core::num::Wrapping;

/// Ten bets and the dead money, each below this, add up to less than 2³¹.
const SMALL: u64 = 1 << 27;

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
        compiled_for(
            kernel,
            #[inline(always)]
            || {
                let any_bits = |chips: &[u64]| chips.iter().fold(0, |bits, chips| bits | chips);
                if any_bits(self.bets) | any_bits(self.dead_money) < SMALL {
                    return Ok(self.pay_in::<Wrapping<u32>>(block));
                }
                self.check_totals()?;
                Ok(self.pay_in::<Wrapping<u64>>(block))
            },
        )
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
        for (table, row) in (0..DEALS).zip(self.bets.chunks_exact(players)) {
            for (bets, &bet) in bets.iter_mut().zip(row) {
                bets[table] = C::new(bet);
            }
        }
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
        for (table, row) in
            (0..DEALS).zip(self.payouts.unwrap_or_default().chunks_exact_mut(players))
        {
            for (payout, payouts) in row.iter_mut().zip(&payouts) {
                *payout = payouts[table].get();
            }
        }
        winners
    }
}
