//! Up to 64 tables, from their cards to their strengths.

use super::irregular::{Irregular, has_strength};
use super::layout::MOST_CARDS;
use super::rows::Rows;
use super::{BlockStrengths, Layout, TableError, check};
use crate::cards::Card;
use crate::cards::shuffle::{Column, DEALS};
use crate::eval::batch::Kernel;
use crate::eval::batch::bits::{bits_of, set_bits};
use crate::eval::batch::vectorized::vectorized_for;
use crate::games::scoring::{Columns, MainScoring};
use crate::games::variant::{ForGame, Variant};
use crate::pots::{MOST_BOARDS, MOST_PLAYERS, PlayerSet};

/// Room to work in, used again for each block of a call.
#[repr(C, align(64))]
pub struct Block {
    /// The hole cards, the boards and the folds, as the caller gave them.
    pub rows: [Rows; 3],
    bytes: [[u8; DEALS]; MOST_CARDS],
    cards: [Column; MOST_CARDS],
    strengths: [BlockStrengths; MOST_BOARDS],
    /// A bit for each player who has not folded.
    pub live: [u16; DEALS],
    layout: Layout,
    kernel: Kernel,
    pub has_folds: bool,
    pub is_checked: bool,
    /// The deck's lowest card, if the layout fits the columns and its hands have a strength.
    lowest: Option<u8>,
}

impl Block {
    /// The layout must have been checked.
    pub fn new(layout: Layout, kernel: Kernel) -> Self {
        struct Lowest(Layout);

        impl ForGame for Lowest {
            type Output = Option<u8>;

            fn run<G: Variant>(self) -> Option<u8> {
                let is_whole = has_strength::<G>(self.0.hole_cards(), self.0.board_cards());
                let fits = self.0.holes_len() + self.0.boards_len() <= MOST_CARDS;
                (is_whole && fits).then_some(4 * G::MainScoring::LOWEST)
            }
        }
        Self {
            rows: [Rows::EMPTY; 3],
            bytes: [[0; DEALS]; MOST_CARDS],
            cards: [[Card::ALL[0]; DEALS]; MOST_CARDS],
            strengths: core::array::from_fn(|_| {
                BlockStrengths::new(layout.game(), layout.players())
            }),
            live: [PlayerSet::first(layout.players()).bits(); DEALS],
            layout,
            kernel,
            has_folds: false,
            is_checked: true,
            lowest: layout.game().dispatch(Lowest(layout)),
        }
    }

    /// The strengths on each board.
    pub fn strengths(&self) -> &[BlockStrengths] {
        &self.strengths[..self.layout.boards()]
    }

    /// Checks and ranks the first so many tables in `rows`. An error counts from the first of them.
    pub fn rank(&mut self, tables: usize) -> Result<(), TableError> {
        let irregular = vectorized_for(
            self.kernel,
            #[inline(always)]
            || self.split(),
        );
        let irregular = irregular & u64::MAX >> (DEALS - tables);
        if self.lowest.is_some() {
            self.rank_columns();
        }
        for table in set_bits(irregular) {
            let (layout, [holes, boards, _]) = (self.layout, &self.rows);
            let work = Irregular {
                layout,
                holes: holes.row(table, layout.holes_len()),
                boards: boards.row(table, layout.boards_len()),
                live: PlayerSet(self.live[table]),
                table,
                strengths: &mut self.strengths,
            };
            layout
                .game()
                .dispatch(work)
                .map_err(|cause| TableError { table: Some(table), cause })?;
        }
        if self.has_folds {
            vectorized_for(
                self.kernel,
                #[inline(always)]
                || self.clear_folded(),
            );
        }
        Ok(())
    }

    /// Turns the rows into columns. Returns a bit for each irregular table.
    #[inline(always)]
    fn split(&mut self) -> u64 {
        let (layout, [holes, boards, folds]) = (self.layout, &self.rows);
        let mut all_folded = 0;
        if self.has_folds {
            let folded = &mut self.bytes[..layout.players()];
            folds.split(self.kernel, folded);
            self.live = [0; DEALS];
            for (player, folded) in folded.iter().enumerate() {
                for (live, &folded) in self.live.iter_mut().zip(folded) {
                    *live |= u16::from(folded == 0) << player;
                }
            }
            all_folded = bits_of(&self.live.map(|live| u8::from(live == 0)));
        }
        let Some(lowest) = self.lowest else { return u64::MAX };
        let bytes = &mut self.bytes[..layout.holes_len() + layout.boards_len()];
        let (hole_bytes, board_bytes) = bytes.split_at_mut(layout.holes_len());
        for (rows, columns) in [(holes, hole_bytes), (boards, board_bytes)] {
            rows.split(self.kernel, columns);
        }
        for (card, &byte) in self.cards.as_flattened_mut().iter_mut().zip(bytes.as_flattened()) {
            *card = Card::clamped(byte);
        }
        if !self.is_checked {
            return all_folded;
        }
        all_folded | check::irregular(layout, lowest, bytes, &self.live, self.has_folds)
    }

    fn rank_columns(&mut self) {
        let layout = self.layout;
        let (holes, boards) = self.cards.split_at(layout.holes_len());
        let mut hands = [&[][..]; MOST_PLAYERS];
        hands.iter_mut().zip(holes.chunks(layout.hole_cards())).for_each(|(hand, own)| *hand = own);
        for (board, strengths) in self.strengths[..layout.boards()].iter_mut().enumerate() {
            let board = &boards[board * layout.board_cards()..][..layout.board_cards()];
            strengths.rank(
                self.kernel,
                Columns { hands: &hands[..layout.players()], board, deals: DEALS },
            );
        }
    }

    #[inline(always)]
    fn clear_folded(&mut self) {
        for BlockStrengths { high, low, .. } in &mut self.strengths[..self.layout.boards()] {
            for player in 0..self.layout.players() {
                for (table, live) in self.live.iter().enumerate() {
                    let kept = (live >> player & 1).wrapping_neg();
                    high[player][table] &= kept;
                    low[player][table] &= kept;
                }
            }
        }
    }
}
