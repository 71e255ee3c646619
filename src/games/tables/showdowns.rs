//! The showdowns of many tables.

use super::block::Block;
use super::chip_rows::rows;
use super::layout::check_length;
use super::payouts::{BlockHands, Payer, payer};
use super::{BlockStrengths, CardIndex, Layout, TableError, seats};
use crate::cards::Card;
use crate::cards::shuffle::DEALS;
use crate::games::GameError;
use crate::pots::rule::Strengths;
use crate::pots::{MOST_BOARDS, MOST_PLAYERS};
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
    payer: Payer<'a>,
    strengths: Option<&'a mut [u16]>,
    low_strengths: Option<&'a mut [u16]>,
}

impl<'a, C: CardIndex> Showdowns<'a, C> {
    /// The tables with these hole cards and boards.
    pub fn new(layout: Layout, holes: &'a [C], boards: &'a [C]) -> Self {
        let payer = Payer::new(layout.players());
        let rest = Rest { layout, payer, strengths: None, low_strengths: None };
        Self { holes, boards, is_checked: true, rest }
    }

    payer!('a, rest.payer);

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

    /// Fills the arrays that were asked for. After an error they hold unspecified numbers.
    pub fn settle(mut self) -> Result<(), TableError> {
        let layout = self.rest.layout;
        let count = layout.count_tables(self.holes.len(), self.boards.len())?;
        self.rest.check_lengths(count)?;
        let mut block = Block::new(layout, self.rest.payer.kernel);
        block.has_folds = self.rest.payer.chips.folded.is_some();
        block.is_checked = self.is_checked;
        for first in (0..count).step_by(DEALS) {
            let tables = first..count.min(first + DEALS);
            block.rows[0].read(&self.holes[rows(&tables, layout.holes_len())]);
            block.rows[1].read(&self.boards[rows(&tables, layout.boards_len())]);
            self.rest.settle(&mut block, &tables)?;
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
        let hands = self.layout.players() * self.layout.boards();
        for (array, found) in
            [("strengths", &self.strengths), ("low strengths", &self.low_strengths)]
        {
            found
                .as_ref()
                .map_or(Ok(()), |found| check_length(array, found.len(), hands, tables))?;
        }
        self.payer.check_lengths(tables)
    }

    /// Settles the tables whose cards are in the block.
    fn settle(&mut self, block: &mut Block, tables: &Range<usize>) -> Result<(), TableError> {
        let players = self.layout.players();
        if let Some(folded) = self.payer.chips.folded {
            block.rows[2].read(&folded[rows(tables, players)]);
        }
        self.payer.prefetch(tables);
        if let Err(TableError { table, cause }) = block.rank(tables.len()) {
            let fault = TableError { table: table.map(|table| tables.start + table), cause };
            return Err(self.payer.first_fault(tables, &block.live, fault));
        }
        let mut boards = [Strengths { high: &[], low: &[] }; MOST_BOARDS];
        boards.iter_mut().zip(block.strengths()).for_each(|(board, own)| *board = own.view());
        let boards = &boards[..self.layout.boards()];
        self.payer.pay(tables, BlockHands { boards, live: &block.live })?;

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
