//! Finds the winners of a block's tables and pays their pots, once their hands have strengths.

use super::chip_rows::{ChipRows, rows};
use super::layout::check_length;
use super::{TableError, prefetch, seats};
use crate::cards::shuffle::DEALS;
use crate::eval::batch::Kernel;
use crate::eval::batch::vectorized::vectorized_for;
use crate::games::GameError;
use crate::pots::rule::{self, House, NO_BUTTON, Stakes, Strengths, Winners};
use crate::pots::{Chips, Division, MOST_PLAYERS, PlayerSet};
use core::num::Wrapping;
use core::ops::Range;

/// The chips of all the tables, and the arrays that were named for the results.
#[derive(Debug)]
pub struct Payer<'a> {
    pub chips: ChipRows<'a>,
    pub kernel: Kernel,
    pub winners: Option<&'a mut [PlayerSet]>,
    pub payouts: Option<&'a mut [u64]>,
}

/// The hands of a block's tables.
#[derive(Clone, Copy)]
pub struct BlockHands<'a> {
    pub boards: &'a [Strengths<'a, DEALS>],
    /// A bit for each player who has not folded.
    pub live: &'a [u16; DEALS],
}

/// By pot, and then by table.
type Rakes = [[u64; DEALS]; MOST_PLAYERS];

impl Payer<'_> {
    pub fn new(players: usize) -> Self {
        Self { chips: ChipRows::new(players), kernel: Kernel::best(), winners: None, payouts: None }
    }

    pub fn check_lengths(&self, tables: usize) -> Result<(), GameError> {
        self.chips.check_lengths(tables)?;
        if let Some(winners) = &self.winners {
            check_length("winners", winners.len(), 1, tables)?;
        }
        if let Some(payouts) = &self.payouts {
            check_length("payouts", payouts.len(), self.chips.players, tables)?;
            self.chips.bets.ok_or(GameError::NoBets)?;
        }
        Ok(())
    }

    /// Starts to bring these tables' chips into the cache, while their hands are ranked.
    pub fn prefetch(&self, tables: &Range<usize>) {
        for chips in [self.chips.bets, self.payouts.as_deref()].into_iter().flatten() {
            prefetch(self.kernel, &chips[rows(tables, self.chips.players)]);
        }
    }

    /// The first fault of a block in which some hands have this one: an earlier table's chips may
    /// be at fault too.
    pub fn first_fault(
        &self,
        tables: &Range<usize>,
        live: &[u16; DEALS],
        of_hands: TableError,
    ) -> TableError {
        let earlier = tables.start..of_hands.table.unwrap_or(tables.start);
        let may_be_earlier = self.chips.bets.is_some() && !earlier.is_empty();
        may_be_earlier.then(|| self.rakes(&earlier, live).err()).flatten().unwrap_or(of_hands)
    }

    /// Writes these tables' results.
    pub fn pay(&mut self, tables: &Range<usize>, hands: BlockHands<'_>) -> Result<(), TableError> {
        let winners = match (self.chips.bets, &self.winners) {
            (Some(_), _) => self.pay_bets(tables, hands)?,
            (None, Some(_)) => vectorized_for(
                self.kernel,
                #[inline(always)]
                || hands.winners(),
            ),
            (None, None) => return Ok(()),
        };
        if let Some(sets) = &mut self.winners {
            sets[tables.clone()].iter_mut().zip(&winners).for_each(|(set, &bits)| set.0 = bits);
        }
        Ok(())
    }

    /// Checks each table's chips, and shares out its rake.
    #[inline(never)]
    fn rakes(&self, tables: &Range<usize>, live: &[u16; DEALS]) -> Result<Rakes, TableError> {
        let ChipRows { players, bets, dead_money, .. } = self.chips.slice(tables);
        let (bets, mut left) = (bets.unwrap_or_default(), [[Wrapping(0); DEALS]; MOST_PLAYERS]);
        seats::split(bets, &mut left[..players], Wrapping::<u64>::new);
        let dead_money = column(dead_money, Wrapping);
        let mut stakes = Stakes { bets: &mut left[..players], dead_money, live: *live };
        let (mut pots, mut count) = ([([Wrapping(0); DEALS], [0; DEALS]); MOST_PLAYERS], 0);
        vectorized_for(
            self.kernel,
            #[inline(always)]
            || {
                stakes.each_pot(
                    #[inline(always)]
                    |number, chips, players| (pots[number], count) = ((chips, players), number + 1),
                );
            },
        );

        let (mut rakes, mut division) = ([[0; DEALS]; MOST_PLAYERS], Division::default());
        for ((place, table), bets) in tables.clone().enumerate().zip(bets.chunks(players)) {
            let own = pots[..count].iter().map(|(chips, players)| (chips[place].0, players[place]));
            division.set_pots(own, bets);
            (self.chips.pots(table).check_and_rake(PlayerSet(live[place]), &mut division))
                .map_err(|error| TableError { table: Some(table), cause: error.into() })?;
            rakes[..count].iter_mut().zip(division.rakes()).for_each(|(all, own)| all[place] = own);
        }
        Ok(rakes)
    }

    /// Writes the payouts, and returns the winners of each main pot.
    fn pay_bets(
        &mut self,
        tables: &Range<usize>,
        hands: BlockHands<'_>,
    ) -> Result<[u16; DEALS], TableError> {
        let (kernel, chips) = (self.kernel, self.chips.slice(tables));
        let ChipRows { players, dead_money, rake, .. } = chips;
        let (bets, buttons) = (chips.bets.unwrap_or_default(), chips.button.unwrap_or_default());
        let any_bits = |chips: &[u64]| chips.iter().fold(0, |bits, chips| bits | chips);
        let largest = vectorized_for(
            kernel,
            #[inline(always)]
            || any_bits(bets) | any_bits(dead_money),
        );
        // No table has more chips than this.
        let most = largest.saturating_mul(players as u64 + 1);

        // Most blocks have no rake and cannot be at fault, and are spared a look at each table.
        let has_stray_button = buttons.iter().any(|&button| usize::from(button) >= players);
        let rakes;
        let rakes: &[_] = if any_bits(rake) != 0 || most == u64::MAX || has_stray_button {
            rakes = self.rakes(tables, hands.live)?;
            &rakes
        } else {
            &[]
        };
        let button = column(chips.button.unwrap_or(&[NO_BUTTON]), |button| button);
        let payouts = self.payouts.as_deref_mut().map(|all| &mut all[rows(tables, players)]);
        let block = BlockChips { players, bets, dead_money, rakes, button, hands, payouts };
        Ok(if most <= u16::MAX.into() {
            vectorized_for(
                kernel,
                #[inline(always)]
                || block.pay_in::<Wrapping<u16>>(),
            )
        } else if most <= u32::MAX.into() {
            vectorized_for(
                kernel,
                #[inline(always)]
                || block.pay_in::<Wrapping<u32>>(),
            )
        } else {
            block.pay_in::<Wrapping<u64>>()
        })
    }
}

impl BlockHands<'_> {
    /// Who wins on any board, where nobody has bet.
    #[inline(always)]
    fn winners(self) -> [u16; DEALS] {
        let mut winners = [0; DEALS];
        for board in self.boards {
            let Winners { high, low } = board.winners(self.live);
            for (table, winners) in winners.iter_mut().enumerate() {
                *winners |= high[table] | low[table];
            }
        }
        winners
    }
}

/// A block's chips once they have been checked.
struct BlockChips<'a> {
    players: usize,
    bets: &'a [u64],
    dead_money: &'a [u64],
    rakes: &'a [[u64; DEALS]],
    button: [u8; DEALS],
    hands: BlockHands<'a>,
    payouts: Option<&'a mut [u64]>,
}

impl BlockChips<'_> {
    #[inline(always)]
    fn pay_in<C: Chips>(self) -> [u16; DEALS] {
        let Self { players, rakes, button, hands, .. } = self;
        let (mut bets, mut payouts) =
            ([[C::ZERO; DEALS]; MOST_PLAYERS], [[C::ZERO; DEALS]; MOST_PLAYERS]);
        seats::split(self.bets, &mut bets[..players], C::new);
        let dead_money = column(self.dead_money, C::new);
        let stakes = Stakes { bets: &mut bets[..players], dead_money, live: *hands.live };
        let house = House { rakes, chip: 1, button };
        let winners = rule::pay(stakes, &house, hands.boards, &mut payouts[..players]);
        seats::join(self.payouts.unwrap_or_default(), 1, &payouts[..players], C::get);
        winners
    }
}

/// An entry for each of a block's tables, from each one's own or from one for all.
#[inline(always)]
fn column<T: Copy, U: Copy>(entries: &[T], convert: impl Fn(T) -> U) -> [U; DEALS] {
    let mut column = [convert(entries[0]); DEALS];
    column.iter_mut().zip(entries).for_each(|(place, &entry)| *place = convert(entry));
    column
}

/// The builder methods that set the [`Payer`] in this field.
macro_rules! payer {
    ($life:lifetime, $($field:ident).+) => {
        /// Sets the chips that each player has put in: (tables, players).
        pub fn bets(mut self, bets: &$life [u64]) -> Self {
            self.$($field).+.chips.bets = Some(bets);
            self
        }

        $crate::games::tables::chip_rows!($life, $($field).+.chips);

        /// Sets the player who has the button, by default the last: one for each table, or one for
        /// them all. Odd chips start with the next seat.
        pub fn button(mut self, button: &$life [u8]) -> Self {
            self.$($field).+.chips.button = Some(button);
            self
        }

        /// Asks who gets any part of each table's main pot.
        pub fn winners(mut self, winners: &$life mut [$crate::pots::PlayerSet]) -> Self {
            self.$($field).+.winners = Some(winners);
            self
        }

        /// Asks for the chips that each player receives, returned ones included: (tables, players).
        pub fn payouts(mut self, payouts: &$life mut [u64]) -> Self {
            self.$($field).+.payouts = Some(payouts);
            self
        }

        /// Sets the kernel. All give the same results, and the default is the fastest.
        pub fn kernel(mut self, kernel: $crate::batch::Kernel) -> Self {
            self.$($field).+.kernel = kernel;
            self
        }
    };
}
pub(super) use payer;
