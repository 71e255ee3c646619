//! Sampled equity against random opponents, for many hands at once.
//!
//! A row may want only a few hundred trials, which would not pay for setting up a query. So the rows
//! of one *shape* (as many cards known, and as many opponents) share their blocks of deals: with 200
//! trials each, the fourth block holds the last 8 of one row and the first 56 of the next.

use super::counts::Subtotal;
use super::deal_block::{DealBlock, in_deal};
use super::error::EquityError;
use super::many::{cards, check_shape, without_unknown_cards};
use super::player::Holding;
use super::report::equity;
use super::scenario::{Details, Scenario};
use crate::cards::shuffle::{DEALS, Random};
use crate::cards::{Card, CardSet, MISSING};
use crate::eval::batch::Indices;
use crate::games::seen::check_player_count;
use crate::games::tables::Pack;
use crate::games::{Game, Place};
use crate::work::steering::steering;
use crate::work::{Control, ShouldStop};
use core::ops::{ControlFlow, Range};
use std::boxed::Box;
use std::vec::Vec;

/// The trials in a job, unless one row has more: about a millisecond's work.
const JOB_TRIALS: u64 = 1 << 17;

/// The most rows in a job. Front ends cut their rows at multiples of this.
const JOB_ROWS: u64 = 1024;

/// Each hand's sampled equity against random opponents, in any game. `holes` is rows of `hole_cards`
/// cards or indices.
///
/// 255 is a [missing](MISSING) card, so rows may be on different streets. A row with no hand has an
/// equity of 0. A seed gives the same results on any number of threads, within a release.
///
/// ```
/// use primehand::equity::equity_vs_random;
///
/// // Aces before the flop against one opponent, and on Kc 7d 2h against five.
/// let (holes, boards) = ([48, 51, 48, 51], [255, 255, 255, 44, 21, 2]);
/// let hands = equity_vs_random(&holes, 2).boards(&boards, 3).opponents(&[1, 5]);
/// let equities = hands.trials(20_000).seed(7).run()?;
/// assert!((equities[0] - 0.852).abs() < 0.01 && equities[1] < 0.65);
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
pub fn equity_vs_random<How>(
    holes: &(impl Indices<How> + ?Sized),
    hole_cards: usize,
) -> VsRandom<'_> {
    VsRandom {
        holes: holes.as_indices(),
        hole_cards,
        boards: &[],
        board_cards: 0,
        opponents: &[1],
        trials: 1000,
        seed: 0,
        first_row: 0,
        game: Game::default(),
        control: Control::default(),
    }
}

/// The rows and options of [`equity_vs_random`]. By default: hold'em, before the flop, one opponent,
/// 1,000 trials a row and the seed 0, on every core.
#[derive(Clone, Copy)]
#[must_use]
pub struct VsRandom<'a> {
    holes: &'a [u8],
    hole_cards: usize,
    boards: &'a [u8],
    board_cards: usize,
    opponents: &'a [u8],
    trials: u64,
    seed: u64,
    first_row: usize,
    game: Game,
    control: Control<'a>,
}

/// The known cards of the hand, those of the board, and the opponents.
type Shape = (usize, usize, u8);

impl<'a> VsRandom<'a> {
    /// Sets the game.
    pub fn game(self, game: Game) -> Self {
        Self { game, ..self }
    }

    /// Sets the boards so far: `board_cards` for each row.
    pub fn boards<How>(self, boards: &'a (impl Indices<How> + ?Sized), board_cards: usize) -> Self {
        Self { boards: boards.as_indices(), board_cards, ..self }
    }

    /// Sets how many opponents there are, from 1 to 9: a number for each row, or one for them all.
    pub fn opponents(self, opponents: &'a [u8]) -> Self {
        Self { opponents, ..self }
    }

    /// Sets the random deals for each row. An equity's standard error is at most 0.5 ÷ √trials.
    pub fn trials(self, trials: u64) -> Self {
        Self { trials, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// For front ends that pass rows a block at a time: the place of this block's first.
    #[cfg(feature = "request")]
    #[doc(hidden)]
    pub fn first_row(self, first_row: usize) -> Self {
        Self { first_row, ..self }
    }

    steering!('a);

    /// An equity for each row.
    pub fn run(&self) -> Result<Vec<f64>, EquityError> {
        let mut equities = std::vec![0.0; self.rows()?];
        self.run_into(&mut equities).map(|()| equities)
    }

    /// The same, into the caller's array. Every row is checked before any is sampled.
    pub fn run_into(&self, equities: &mut [f64]) -> Result<(), EquityError> {
        let rows = self.rows()?;
        check_shape("the output", equities.len(), rows, 1)?;
        self.check(rows)?;

        let each = 1 << (JOB_TRIALS / self.trials).clamp(1, JOB_ROWS).ilog2();
        let job = |job: u64, should_stop: ShouldStop<'_>| {
            let first = job as usize * each;
            self.sample(first..rows.min(first + each), should_stop)
        };
        let mut done = 0;
        self.control.run(rows.div_ceil(each) as u64, job, |found| {
            equities[done..][..found.len()].copy_from_slice(&found);
            done += found.len();
            ControlFlow::Continue(done as f64 / rows as f64)
        });
        if self.control.is_cancelled() { Err(EquityError::Cancelled) } else { Ok(()) }
    }

    fn rows(&self) -> Result<usize, EquityError> {
        let rows = self.holes.len().checked_div(self.hole_cards).unwrap_or(0);
        check_shape("holes", self.holes.len(), rows, self.hole_cards)?;
        check_shape("boards", self.boards.len(), rows, self.board_cards)?;
        if self.opponents.len() != 1 {
            check_shape("opponents", self.opponents.len(), rows, 1)?;
        }
        if self.trials == 0 { Err(EquityError::NoTrials) } else { Ok(rows) }
    }

    /// A row's hand and its board.
    fn row(&self, row: usize) -> [&[u8]; 2] {
        let hole = &self.holes[row * self.hole_cards..][..self.hole_cards];
        [hole, &self.boards[row * self.board_cards..][..self.board_cards]]
    }

    /// The indices of its known cards, those of the hand first.
    fn known(&self, row: usize) -> impl Iterator<Item = u8> {
        let [hole, board] = self.row(row);
        hole.iter().chain(board).copied().filter(|&index| index != MISSING)
    }

    fn shape(&self, row: usize) -> Shape {
        let known = |indices: &[u8]| indices.iter().filter(|&&index| index != MISSING).count();
        let [hole, board] = self.row(row);
        (known(hole), known(board), *self.opponents.get(row).unwrap_or(&self.opponents[0]))
    }

    /// The rules are asked about the first row of each shape, and any whose cards are at fault.
    fn check(&self, rows: usize) -> Result<(), EquityError> {
        let (deck, mut sound) = (self.game.deck(), Vec::new());
        for row in 0..rows {
            let (shape, mut left) = (self.shape(row), deck);
            let is_new = |index| Card::from_index(index).is_some_and(|card| left.remove(card));
            if shape.0 > 0 && !(self.known(row).all(is_new) && sound.contains(&shape)) {
                self.scenario(row)
                    .map_err(|error| EquityError::Row { row, error: Box::new(error) })?;
                sound.push(shape);
            }
        }
        Ok(())
    }

    fn scenario(&self, row: usize) -> Result<Scenario, EquityError> {
        let ([hole, board], (.., opponents)) = (self.row(row), self.shape(row));
        let players = usize::from(opponents) + 1;
        check_player_count(2, players).map_err(|_| EquityError::Opponents)?;
        let mut holdings = Vec::from_iter((0..players).map(|_| Holding::Random));
        holdings[0] = Holding::Cards { known: cards(hole, Place::Hand)?, unknown: 0 };
        let board = cards(board, Place::Board)?;
        Scenario::new(self.game, &holdings, &board, CardSet::EMPTY, Details::default())
            .map_err(without_unknown_cards)
    }

    /// Once it should stop, it may give anything.
    fn sample(&self, rows: Range<usize>, should_stop: ShouldStop<'_>) -> Vec<f64> {
        let mut random = Random::new(self.seed, self.first_row.wrapping_add(rows.start) as u64);
        let shapes = Vec::from_iter(rows.clone().map(|row| self.shape(row)));
        let (mut equities, mut done) = (std::vec![0.0; rows.len()], Vec::new());
        for &shape in &shapes {
            if shape.0 > 0 && !done.contains(&shape) {
                let alike =
                    Vec::from_iter(rows.clone().filter(|row| shapes[row - rows.start] == shape));
                for (row, shares) in alike.iter().zip(self.play(&alike, &mut random, should_stop)) {
                    let deals = self.trials as f64;
                    equities[row - rows.start] = equity(Subtotal { deals, shares: shares as f64 });
                }
                done.push(shape);
            }
        }
        equities
    }

    /// The parts of a pot that each of these rows, which have one shape, wins in all its trials.
    fn play(&self, rows: &[usize], random: &mut Random, should_stop: ShouldStop<'_>) -> Vec<u64> {
        let scenario = self.scenario(rows[0]).expect("each row has been checked");
        let mut block = DealBlock::new(&scenario);
        let is_known = |column: &usize| !block.unknown.iter().any(|dealt| dealt.contains(column));
        let (known, wanted): (Vec<_>, _) = (0..block.columns.len()).partition(is_known);
        let mut pack = Pack::new(self.game.deck(), known.clone(), wanted, random);

        let (mut shares, mut runs) = (std::vec![0; rows.len()], Vec::new());
        let (mut next, mut wanted) = (0, self.trials);
        for blocks in 0u64.. {
            if next == rows.len() || blocks % 64 == 63 && should_stop() {
                break;
            }
            let mut deals = 0;
            while deals < DEALS && next < rows.len() {
                // A row's cards stay in their columns until the next row's take their place.
                if self.trials - wanted <= DEALS as u64 {
                    for (&column, index) in known.iter().zip(self.known(rows[next])) {
                        block.columns[column][deals..].fill(Card::clamped(index));
                    }
                }
                let count = wanted.min((DEALS - deals) as u64);
                runs.push((next, deals..deals + count as usize));
                (deals, wanted) = (deals + count as usize, wanted - count);
                if wanted == 0 {
                    (next, wanted) = (next + 1, self.trials);
                }
            }
            pack.deal(&mut block.columns);
            let best = block.winners(deals);
            let mut won = [0; DEALS];
            for (deal, won) in won.iter_mut().enumerate() {
                *won = in_deal(&best, deal).share(0);
            }
            for (place, deals) in runs.drain(..) {
                shares[place] +=
                    u64::from(won[deals].iter().map(|&won| u32::from(won)).sum::<u32>());
            }
        }
        shares
    }
}
