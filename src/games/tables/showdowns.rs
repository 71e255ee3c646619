//! The showdowns of many tables.

use super::block::Block;
use super::layout::check_length;
use super::payouts::BlockChips;
use super::{BlockStrengths, CardIndex, Layout, TableError, prefetch, seats};
use crate::cards::Card;
use crate::cards::shuffle::DEALS;
use crate::eval::batch::Kernel;
use crate::games::GameError;
use crate::pots::{MOST_PLAYERS, PlayerSet};
use core::ops::Range;

/// Checks, ranks and pays many tables at once, with SIMD and no allocation.
///
/// Arrays are flat, a table after a table, as [`Layout`] describes. Name an array for each result
/// that you want, then [`settle`](Self::settle). Among bare indices, [`MISSING`](super::MISSING)
/// stands for a card that was not dealt or not shown.
///
/// ```
/// use primehand::games::{Dealer, Game, Showdowns};
///
/// let mut dealer = Dealer::new(Game::OMAHA_HILO, 3, 54)?;
/// let (holes, boards) = dealer.deal(1000);
/// let (bets, mut payouts) = ([50, 100, 100].repeat(1000), vec![0; 3000]);
/// Showdowns::new(dealer.layout(), &holes, &boards).bets(&bets).payouts(&mut payouts).settle()?;
/// assert!(payouts.chunks(3).all(|table| table.iter().sum::<u64>() == 250));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Showdowns<'a, C> {
    holes: &'a [C],
    boards: &'a [C],
    is_checked: bool,
    rest: Rest<'a>,
}

/// All that does not depend on the type of the cards, so that its code is compiled once.
#[derive(Debug)]
struct Rest<'a> {
    layout: Layout,
    kernel: Kernel,
    bets: Option<&'a [u64]>,
    dead_money: &'a [u64],
    folded: Option<&'a [bool]>,
    strengths: Option<&'a mut [u16]>,
    low_strengths: Option<&'a mut [u16]>,
    winners: Option<&'a mut [PlayerSet]>,
    payouts: Option<&'a mut [u64]>,
}

impl<'a, C: CardIndex> Showdowns<'a, C> {
    /// The tables with these hole cards and boards.
    pub fn new(layout: Layout, holes: &'a [C], boards: &'a [C]) -> Self {
        let rest = Rest {
            layout,
            kernel: Kernel::best(),
            bets: None,
            dead_money: &[0],
            folded: None,
            strengths: None,
            low_strengths: None,
            winners: None,
            payouts: None,
        };
        Self { holes, boards, is_checked: true, rest }
    }

    /// Sets the chips that each player has put in: (tables, players).
    pub fn bets(mut self, bets: &'a [u64]) -> Self {
        self.rest.bets = Some(bets);
        self
    }

    /// Sets the chips in each main pot that are nobody's bet: one amount for each table, or one for
    /// them all.
    pub fn dead_money(mut self, dead_money: &'a [u64]) -> Self {
        self.rest.dead_money = dead_money;
        self
    }

    /// Sets who has folded: (tables, players). Their cards may be missing, and so may all the cards
    /// of a table at which one player is left.
    pub fn folded(mut self, folded: &'a [bool]) -> Self {
        self.rest.folded = Some(folded);
        self
    }

    /// Asks for the strength of each hand, in a split game the high: (tables, boards, players). It
    /// is 0 for a player who has folded or has no hand.
    pub fn strengths(mut self, strengths: &'a mut [u16]) -> Self {
        self.rest.strengths = Some(strengths);
        self
    }

    /// Asks for the strength of each low, under ace to five, in the same shape. It is 0 for no low.
    pub fn low_strengths(mut self, low_strengths: &'a mut [u16]) -> Self {
        self.rest.low_strengths = Some(low_strengths);
        self
    }

    /// Asks who gets any part of each table's main pot.
    pub fn winners(mut self, winners: &'a mut [PlayerSet]) -> Self {
        self.rest.winners = Some(winners);
        self
    }

    /// Asks for the chips that each player receives, returned ones included: (tables, players).
    pub fn payouts(mut self, payouts: &'a mut [u64]) -> Self {
        self.rest.payouts = Some(payouts);
        self
    }

    /// Sets the kernel. All give the same results, and the default is the fastest.
    pub fn kernel(mut self, kernel: Kernel) -> Self {
        self.rest.kernel = kernel;
        self
    }

    /// Fills the arrays that were asked for. After an error they hold unspecified numbers.
    pub fn settle(mut self) -> Result<(), TableError> {
        let layout = self.rest.layout;
        let count = layout.count_tables(self.holes.len(), self.boards.len())?;
        self.rest.check_lengths(count)?;
        let mut block = Block::new(layout, self.rest.kernel);
        (block.has_folds, block.is_checked) = (self.rest.folded.is_some(), self.is_checked);
        for first in (0..count).step_by(DEALS) {
            let tables = first..count.min(first + DEALS);
            block.rows[0].read(&self.holes[rows(&tables, layout.holes_len())]);
            block.rows[1].read(&self.boards[rows(&tables, layout.boards_len())]);
            self.rest.settle(&mut block, &tables).map_err(|error| TableError {
                table: error.table.map(|table| first + table),
                ..error
            })?;
        }
        Ok(())
    }
}

impl Showdowns<'_, Card> {
    /// Skips the search for cards that are repeated or not in the game's deck, as a dealer's never
    /// are. A table with one then gets unspecified results, which is still safe.
    pub fn unchecked(self) -> Self {
        Self { is_checked: false, ..self }
    }
}

impl Rest<'_> {
    fn check_lengths(&self, tables: usize) -> Result<(), GameError> {
        let players = self.layout.players();
        let hands = players * self.layout.boards();
        let arrays = [
            ("bets", self.bets.map(<[_]>::len), players),
            ("amounts of dead money", Some(self.dead_money.len()).filter(|&len| len != 1), 1),
            ("folds", self.folded.map(<[_]>::len), players),
            ("strengths", self.strengths.as_deref().map(<[_]>::len), hands),
            ("low strengths", self.low_strengths.as_deref().map(<[_]>::len), hands),
            ("winners", self.winners.as_deref().map(<[_]>::len), 1),
            ("payouts", self.payouts.as_deref().map(<[_]>::len), players),
        ];
        for (array, found, each) in arrays {
            found.map_or(Ok(()), |found| check_length(array, found, each, tables))?;
        }
        let needs_bets = self.payouts.is_some() || self.dead_money.iter().any(|&chips| chips > 0);
        if needs_bets && self.bets.is_none() { Err(GameError::NoBets) } else { Ok(()) }
    }

    /// Settles the tables whose cards are in the block.
    fn settle(&mut self, block: &mut Block, tables: &Range<usize>) -> Result<(), TableError> {
        let (kernel, players) = (self.kernel, self.layout.players());
        let places = rows(tables, players);
        if let Some(folded) = self.folded {
            block.rows[2].read(&folded[places.clone()]);
        }
        let chips = self.bets.map(|bets| BlockChips {
            players,
            bets: &bets[places.clone()],
            dead_money: self.dead_money.get(tables.clone()).unwrap_or(self.dead_money),
            payouts: self.payouts.as_deref_mut().map(|payouts| &mut payouts[places]),
        });
        if let Some(chips) = &chips {
            prefetch(kernel, chips.bets);
            prefetch(kernel, chips.payouts.as_deref().unwrap_or_default());
        }
        if let Err(error) = block.rank(tables.len()) {
            // An earlier table's chips may be at fault too.
            let other = chips.and_then(|chips| chips.check_totals().err());
            return Err(other.filter(|other| other.table < error.table).unwrap_or(error));
        }

        let mut winners = [0; DEALS];
        if let Some(chips) = chips {
            winners = chips.pay(kernel, block)?;
        } else if self.winners.is_some() {
            winners = block.winners();
        }
        if let Some(sets) = &mut self.winners {
            sets[tables.clone()].iter_mut().zip(&winners).for_each(|(set, &bits)| set.0 = bits);
        }

        let hands = rows(tables, players * self.layout.boards());
        if let Some(strengths) = &mut self.strengths {
            write(&mut strengths[hands.clone()], players, block, |board| &board.high);
        }
        if let Some(strengths) = &mut self.low_strengths {
            write(&mut strengths[hands], players, block, |board| &board.low);
        }
        Ok(())
    }
}

/// Where some tables lie in an array with so many items for each.
fn rows(tables: &Range<usize>, each: usize) -> Range<usize> {
    tables.start * each..tables.end * each
}

/// Turns one half's strengths into rows.
fn write(
    rows: &mut [u16],
    players: usize,
    block: &Block,
    half: fn(&BlockStrengths) -> &[[u16; DEALS]; MOST_PLAYERS],
) {
    let boards = block.strengths();
    for (board, strengths) in boards.iter().enumerate() {
        let columns = &half(strengths)[..players];
        seats::join(&mut rows[board * players..], boards.len(), columns, |strength| strength);
    }
}
