//! The pots of many tables, paid by the caller's own strengths.

use super::chip_rows::rows;
use super::layout::check_length;
use super::payouts::{BlockHands, Payer, payer};
use super::{TableError, seats};
use crate::cards::shuffle::DEALS;
use crate::eval::batch::Kernel;
use crate::eval::batch::vectorized::vectorized_for;
use crate::games::GameError;
use crate::pots::rule::Strengths;
use crate::pots::{MOST_BOARDS, MOST_PLAYERS, PlayerSet, PotError};
use core::ops::Range;

/// Pays many tables of any game at once, from strengths that the caller has worked out. It is
/// [`Showdowns`](super::Showdowns) without the cards, and [`Pots`](crate::pots::Pots) for many tables.
///
/// The greater strength wins, and only the order within a table matters. A strength of 0 is no
/// hand, as if the player had folded.
///
/// ```
/// use primehand::games::Settlements;
///
/// // Two tables of three. At the first the short stack wins, and at the second two players tie.
/// let strengths: [u32; 6] = [900_000, 70, 5, 0, 8, 8];
/// let (bets, mut payouts) = ([50, 100, 100, 10, 20, 20], [0; 6]);
/// Settlements::new(3, &strengths).bets(&bets).payouts(&mut payouts).settle()?;
/// assert_eq!(payouts, [150, 100, 0, 0, 25, 25]);
/// # Ok::<(), primehand::games::TableError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Settlements<'a, S> {
    high: &'a [S],
    low: Option<&'a [S]>,
    boards: usize,
    payer: Payer<'a>,
}

/// A column for each player.
type Columns = [[u16; DEALS]; MOST_PLAYERS];

/// A block's strengths on each board: for high, and for low.
#[repr(align(64))]
struct Halves([[Columns; 2]; MOST_BOARDS]);

impl<'a, S: Copy + Into<u64>> Settlements<'a, S> {
    /// Tables of so many players, with these strengths: (tables, players).
    pub fn new(players: usize, strengths: &'a [S]) -> Self {
        Self { high: strengths, low: None, boards: 1, payer: Payer::new(players) }
    }

    /// Divides each pot among up to four boards. The strengths are then (tables, boards, players).
    pub fn boards(self, boards: usize) -> Self {
        Self { boards, ..self }
    }

    /// Gives half of each pot to the best low. These have the shape of the strengths, and here too
    /// the greater wins. A 0 is no low.
    pub fn low_strengths(self, low_strengths: &'a [S]) -> Self {
        Self { low: Some(low_strengths), ..self }
    }

    payer!('a, payer);

    /// Fills the arrays that were asked for. After an error they hold unspecified numbers.
    pub fn settle(mut self) -> Result<(), TableError> {
        let (count, players) = (self.count_tables()?, self.payer.chips.players);
        let mut halves = Halves([[[[0; DEALS]; MOST_PLAYERS]; 2]; MOST_BOARDS]);
        let halves = &mut halves.0[..self.boards];
        for first in (0..count).step_by(DEALS) {
            let tables = first..count.min(first + DEALS);
            self.payer.prefetch(&tables);
            for (half, strengths) in [self.high].into_iter().chain(self.low).enumerate() {
                let strengths = &strengths[rows(&tables, players * self.boards)];
                for (board, halves) in halves.iter_mut().enumerate() {
                    let columns = &mut halves[half][..players];
                    read(self.payer.kernel, &strengths[board * players..], self.boards, columns);
                }
            }
            pay(&mut self.payer, &tables, halves, self.low.is_some())?;
        }
        Ok(())
    }

    fn count_tables(&self) -> Result<usize, GameError> {
        PotError::check_players(1, self.payer.chips.players)?;
        PotError::check_boards(self.boards)?;
        let each = self.payer.chips.players * self.boards;
        let tables = self.high.len().div_ceil(each);
        check_length("strengths", self.high.len(), each, tables)?;
        self.low.map_or(Ok(()), |low| check_length("low strengths", low.len(), each, tables))?;
        self.payer.check_lengths(tables).map(|()| tables)
    }
}

/// Fills the columns from rows that lie `step` rows apart. The rule takes 16 bits, so where a
/// strength may have more, each is replaced by its place at its table.
fn read<S: Copy + Into<u64>>(
    kernel: Kernel,
    strengths: &[S],
    step: usize,
    columns: &mut [[u16; DEALS]],
) {
    let any_bits = || strengths.iter().fold(0, |bits, &strength| bits | strength.into());
    if step == 1 && (size_of::<S>() <= 2 || any_bits() <= u16::MAX.into()) {
        return seats::split(strengths, columns, |strength| strength.into() as u16);
    }
    let wide = &mut [[strengths[0]; DEALS]; MOST_PLAYERS][..columns.len()];
    for (table, row) in (0..DEALS).zip(strengths.chunks(columns.len() * step)) {
        wide.iter_mut().zip(row).for_each(|(column, &strength)| column[table] = strength);
    }
    vectorized_for(
        kernel,
        #[inline(always)]
        || {
            for (places, own) in columns.iter_mut().zip(&*wide) {
                *places = own.map(|strength| u16::from(strength.into() > 0));
                for others in &*wide {
                    for ((place, &own), &other) in places.iter_mut().zip(own).zip(others) {
                        *place += u16::from(own.into() > other.into());
                    }
                }
            }
        },
    );
}

fn pay(
    payer: &mut Payer<'_>,
    tables: &Range<usize>,
    halves: &[[Columns; 2]],
    is_split: bool,
) -> Result<(), TableError> {
    let players = payer.chips.players;
    let mut boards = [Strengths { high: &[], low: &[] }; MOST_BOARDS];
    for (board, [high, low]) in boards.iter_mut().zip(halves) {
        *board =
            Strengths { high: &high[..players], low: &low[..if is_split { players } else { 0 }] };
    }
    let boards = &boards[..halves.len()];

    let mut unfolded = [PlayerSet::first(players).0; DEALS];
    if let Some(folded) = payer.chips.slice(tables).folded {
        let mut columns = [[0; DEALS]; MOST_PLAYERS];
        seats::split(folded, &mut columns[..players], |folded| u16::from(!folded));
        unfolded = holders(&columns[..players]);
    }
    let (mut live, mut on_any) = (unfolded, [0; DEALS]);
    vectorized_for(
        payer.kernel,
        #[inline(always)]
        || {
            for board in boards {
                for (table, holders) in holders(board.high).into_iter().enumerate() {
                    live[table] &= holders;
                    on_any[table] |= holders & unfolded[table];
                }
            }
        },
    );
    if live != on_any || live.contains(&0) {
        for (place, table) in tables.clone().enumerate() {
            let fault = match on_any[place] ^ live[place] {
                // The last player left needs no hand.
                _ if unfolded[place].is_power_of_two() => {
                    live[place] = unfolded[place];
                    continue;
                }
                0 if live[place] != 0 => continue,
                0 => PotError::AllFolded,
                partly => PotError::PartlyFolded { player: partly.trailing_zeros() as usize },
            };
            let fault = TableError { table: Some(table), cause: fault.into() };
            return Err(payer.first_fault(tables, &live, fault));
        }
    }
    payer.pay(tables, BlockHands { boards, live: &live })
}

/// A bit for each player whose number is not 0.
#[inline(always)]
fn holders(columns: &[[u16; DEALS]]) -> [u16; DEALS] {
    let mut holders = [0; DEALS];
    for (player, column) in columns.iter().enumerate() {
        for (holders, &number) in holders.iter_mut().zip(column) {
            *holders |= u16::from(number != 0) << player;
        }
    }
    holders
}
