//! A seeded dealer of whole tables.

use super::generators::Generators;
use super::layout::MOST_CARDS;
use super::partial::Completer;
use super::rows::Rows;
use super::{CardIndex, Layout, Pack, TableError};
use crate::cards::Card;
use crate::cards::shuffle::{Column, DEALS};
use crate::eval::batch::Kernel;
use crate::games::GameError;
use core::fmt;
use std::boxed::Box;
use std::vec::Vec;

/// Deals many tables at once, in any game, with no bias.
///
/// A seed gives the same tables on every machine and in every release, however they are cut into
/// calls. The generator is xoshiro128++, which is made for simulation. For real play, shuffle with a
/// cryptographic one, such as the `rand` crate's: `let mut deck = Card::ALL; deck.shuffle(&mut rand::rng());`.
///
/// ```
/// use primehand::games::{Dealer, Game};
///
/// let mut dealer = Dealer::new(Game::HOLDEM, 6, 54)?;
/// let (mut holes, mut boards) = dealer.deal(1000);
/// assert_eq!((holes.len(), boards.len()), (1000 * 6 * 2, 1000 * 5));
/// dealer.deal_into(&mut holes, &mut boards)?;
/// # Ok::<(), primehand::games::GameError>(())
/// ```
#[derive(Clone)]
pub struct Dealer {
    layout: Layout,
    kernel: Kernel,
    pack: Pack,
    completer: Completer,
    /// The hole cards, then the boards. Those of known cards are filled once.
    columns: Box<Aligned>,
    /// The hole cards and the boards of the latest block.
    rows: Box<[Rows; 2]>,
    /// How many of its tables have been handed out.
    used: usize,
    /// What dealt it, if some are left.
    before_block: Box<Generators>,
}

#[derive(Clone)]
#[repr(align(64))]
struct Aligned([Column; MOST_CARDS]);

impl Dealer {
    pub(super) fn from_parts(
        layout: Layout,
        kernel: Kernel,
        pack: Pack,
        completer: Completer,
        known: &[Column],
    ) -> Self {
        let mut columns = Box::new(Aligned([[Card::ALL[0]; DEALS]; MOST_CARDS]));
        columns.0[..known.len()].copy_from_slice(known);
        let (rows, before_block) = (Box::new([Rows::EMPTY; 2]), Box::new(pack.random.clone()));
        Self { layout, kernel, pack, completer, columns, rows, used: DEALS, before_block }
    }

    /// The shape of its tables. Where a stud deck cannot give each player a seventh card, a hand
    /// is six, and the board is the common card.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The hole cards and the boards of the next so many tables, in new arrays.
    ///
    /// # Panics
    ///
    /// As a `Vec` does, if they do not fit in memory.
    pub fn deal(&mut self, tables: usize) -> (Vec<Card>, Vec<Card>) {
        let room = |each: usize| std::vec![Card::ALL[0]; each.saturating_mul(tables)];
        let (mut holes, mut boards) =
            (room(self.layout.holes_len()), room(self.layout.boards_len()));
        self.fill(tables, &mut holes, &mut boards);
        (holes, boards)
    }

    /// Fills the arrays with the next tables. It fails only if they are not for the same whole
    /// number of them.
    pub fn deal_into<C: CardIndex>(
        &mut self,
        holes: &mut [C],
        boards: &mut [C],
    ) -> Result<(), GameError> {
        let tables = self.layout.count_tables(holes.len(), boards.len())?;
        self.fill(tables, holes, boards);
        Ok(())
    }

    /// Finishes tables that each have known cards of their own: every [`MISSING`](super::MISSING) is
    /// dealt from the cards that its table lacks, less the dead ones. The builder's known cards play
    /// no part, and [`deal`](Self::deal) goes on as it would have. After an error nothing has changed.
    ///
    /// ```
    /// use primehand::games::{Dealer, Game, MISSING};
    ///
    /// let (mut holes, mut board) = ([51, 50, MISSING, MISSING], [0, 4, 9, MISSING, MISSING]);
    /// Dealer::new(Game::HOLDEM, 2, 54)?.complete(&mut holes, &mut board)?;
    /// assert!(holes.starts_with(&[51, 50]) && board.iter().all(|&index| index < 50));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn complete(&mut self, holes: &mut [u8], boards: &mut [u8]) -> Result<(), TableError> {
        self.completer.complete(self.layout, holes, boards)
    }

    /// For front ends: the same for tables of any shape, after so many others have been completed.
    #[cfg(feature = "request")]
    #[doc(hidden)]
    pub fn complete_after(
        &self,
        done: u64,
        layout: Layout,
        holes: &mut [u8],
        boards: &mut [u8],
    ) -> Result<(), TableError> {
        Completer { done, ..self.completer }.complete(layout, holes, boards)
    }

    /// Where it has got to, for a front end that cannot keep the dealer itself: the tables used of a
    /// block, then the generators that deal that block. Python's pickles store it.
    #[doc(hidden)]
    pub fn bookmark(&self) -> Vec<u32> {
        let random = if self.used == DEALS { &self.pack.random } else { &self.before_block };
        [&[(self.used % DEALS) as u32], random.0.as_flattened()].concat()
    }

    /// Goes on from the bookmark of a dealer that was built alike, or does nothing if it is none.
    #[doc(hidden)]
    pub fn go_to(&mut self, bookmark: &[u32]) -> Option<()> {
        let (&used, words) = bookmark.split_first().filter(|(used, _)| **used < DEALS as u32)?;
        *self.before_block = Generators::from_words(words)?;
        self.pack.random = (*self.before_block).clone();
        self.next_block();
        self.used = used as usize;
        Some(())
    }

    fn fill<C: CardIndex>(&mut self, tables: usize, holes: &mut [C], boards: &mut [C]) {
        let mut arrays = [(holes, self.layout.holes_len()), (boards, self.layout.boards_len())];
        let mut done = 0;
        while done < tables {
            if self.used == DEALS {
                if tables - done < DEALS {
                    *self.before_block = self.pack.random.clone();
                }
                self.next_block();
            }
            let count = (DEALS - self.used).min(tables - done);
            for ((cards, each), rows) in arrays.iter_mut().zip(&*self.rows) {
                rows.write(self.used * *each, &mut cards[done * *each..][..count * *each]);
            }
            (done, self.used) = (done + count, self.used + count);
        }
    }

    fn next_block(&mut self) {
        self.pack.deal(&mut self.columns.0);
        let (holes, boards) = self.columns.0.split_at(self.layout.holes_len());
        self.rows[0].join(self.kernel, holes);
        self.rows[1].join(self.kernel, &boards[..self.layout.boards_len()]);
        self.used = 0;
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dealer").field("layout", &self.layout).finish_non_exhaustive()
    }
}
