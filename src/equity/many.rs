//! Exact equity for a table of all-ins, a row each.

use super::counts::{DealCounts, PlayerCounts, Subtotal};
use super::error::EquityError;
use super::exact::{JOB_SECONDS, Plan};
use super::player::Holding;
use super::report::equity;
use super::scenario::{Details, Scenario};
use crate::cards::{Card, CardSet};
use crate::eval::batch::Indices;
use crate::games::seen::check_player_count;
use crate::games::tables::ChipRows;
use crate::games::{Game, GameError, MISSING, Place};
use crate::pots::PlayerSet;
use crate::work::steering::steering;
use crate::work::{Control, ShouldStop};
use core::ops::{ControlFlow, Range};
use std::boxed::Box;
use std::vec::Vec;

/// The rows that one job checks.
const ROWS_CHECKED: usize = 1024;

/// What a row costs besides its count.
const ROW_SECONDS: f64 = 5e-7;

/// Every player's exact equity in each of many all-ins. `holes` is rows of cards or indices, with
/// `hole_cards` for each of `players`.
///
/// 255 is a [missing](MISSING) card, so boards, hands and tables may differ in size from row to row. A hand
/// with no cards is an empty seat, whose equity is 0. In the stud games, unknown cards fill a short
/// hand.
///
/// ```
/// use primehand::equity::equity_many;
///
/// // AcAs against KhKd twice: before the flop, and on Kc 7d 2h 3s.
/// let holes = [48, 51, 46, 45, 48, 51, 46, 45];
/// let boards = [255, 255, 255, 255, 44, 21, 2, 7];
/// let equities = equity_many(&holes, 2, 2).boards(&boards, 4).run()?;
/// assert_eq!(format!("{equities:.4?}"), "[0.8126, 0.1874, 0.0455, 0.9545]");
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
pub fn equity_many<How>(
    holes: &(impl Indices<How> + ?Sized),
    players: usize,
    hole_cards: usize,
) -> AllIns<'_> {
    let (holes, (game, control)) = (holes.as_indices(), Default::default());
    let ((boards, board_cards), (dead, dead_cards)) = Default::default();
    AllIns { holes, players, hole_cards, boards, board_cards, dead, dead_cards, game, control }
}

/// The rows and options of [`equity_many`]. By default: hold'em, before the flop, on every core.
#[derive(Clone, Copy)]
#[must_use]
pub struct AllIns<'a> {
    holes: &'a [u8],
    pub(crate) players: usize,
    hole_cards: usize,
    boards: &'a [u8],
    board_cards: usize,
    dead: &'a [u8],
    dead_cards: usize,
    game: Game,
    control: Control<'a>,
}

/// The rows' chips, if expected payouts are wanted.
type Chips<'a> = Option<&'a ChipRows<'a>>;

impl<'a> AllIns<'a> {
    /// Sets the game.
    pub fn game(self, game: Game) -> Self {
        Self { game, ..self }
    }

    /// Sets the boards so far: `board_cards` for each row.
    pub fn boards<How>(self, boards: &'a (impl Indices<How> + ?Sized), board_cards: usize) -> Self {
        Self { boards: boards.as_indices(), board_cards, ..self }
    }

    /// Sets the cards that are out of play: `dead_cards` for each row, of which some may be missing.
    pub fn dead<How>(self, dead: &'a (impl Indices<How> + ?Sized), dead_cards: usize) -> Self {
        Self { dead: dead.as_indices(), dead_cards, ..self }
    }

    steering!('a);

    /// The equities, a row after a row.
    pub fn run(&self) -> Result<Vec<f64>, EquityError> {
        self.answer(None)
    }

    /// Writes the equities, one for each player of each row. All rows are checked first, so the
    /// first bad one is named before any long work, and then nothing is written.
    pub fn run_into(&self, equities: &mut [f64]) -> Result<(), EquityError> {
        self.answer_into(None, equities)
    }

    /// The equities or, with chips, the expected payouts.
    pub(super) fn answer(&self, chips: Chips<'_>) -> Result<Vec<f64>, EquityError> {
        let mut answers = std::vec![0.0; self.rows()? * self.players];
        self.answer_into(chips, &mut answers).map(|()| answers)
    }

    pub(crate) fn answer_into(
        &self,
        chips: Chips<'_>,
        answers: &mut [f64],
    ) -> Result<(), EquityError> {
        let rows = self.rows()?;
        check_shape("the output", answers.len(), rows, self.players)?;
        chips.map_or(Ok(()), |chips| chips.check_lengths(rows))?;
        let jobs = self.check_and_cut(chips, rows)?;

        let (mut done, mut written, mut outcome) = (0, 0, Ok(()));
        let job =
            |job: u64, stop: ShouldStop<'_>| self.count(chips, jobs[job as usize].clone(), stop);
        self.control.run(jobs.len() as u64, job, |found| match found {
            Ok(found) => {
                answers[written..][..found.len()].copy_from_slice(&found);
                (done, written) = (done + 1, written + found.len());
                ControlFlow::Continue(f64::from(done) / jobs.len() as f64)
            }
            Err(error) => {
                outcome = Err(error);
                ControlFlow::Break(())
            }
        });
        if written < answers.len() { outcome.and(Err(EquityError::Cancelled)) } else { Ok(()) }
    }

    fn rows(&self) -> Result<usize, EquityError> {
        check_player_count(2, self.players)?;
        let width = self.players.saturating_mul(self.hole_cards);
        let rows = self.holes.len().checked_div(width).unwrap_or(0);
        check_shape("holes", self.holes.len(), rows, width)?;
        check_shape("boards", self.boards.len(), rows, self.board_cards)?;
        check_shape("dead", self.dead.len(), rows, self.dead_cards)?;
        Ok(rows)
    }

    /// Checks every row, and cuts them into jobs of about equal time.
    fn check_and_cut(
        &self,
        chips: Chips<'_>,
        rows: usize,
    ) -> Result<Vec<Range<usize>>, EquityError> {
        let check = |chunk: u64, should_stop: ShouldStop<'_>| {
            let first = chunk as usize * ROWS_CHECKED;
            let end = rows.min(first + ROWS_CHECKED);
            let (mut jobs, mut start, mut seconds) = (Vec::new(), first, 0.0);
            for row in first..end {
                seconds += ROW_SECONDS + self.plan(chips, row)?.1.map_or(0.0, |plan| plan.seconds);
                if seconds >= JOB_SECONDS || row + 1 == end {
                    jobs.push(start..row + 1);
                    (start, seconds) = (row + 1, 0.0);
                    if should_stop() {
                        return Err(EquityError::Cancelled);
                    }
                }
            }
            Ok(jobs)
        };
        let mut checked = Vec::new();
        self.control.run(rows.div_ceil(ROWS_CHECKED) as u64, check, |jobs| {
            let is_sound = jobs.is_ok();
            checked.push(jobs);
            if is_sound { ControlFlow::Continue(0.0) } else { ControlFlow::Break(()) }
        });
        let jobs = checked.into_iter().collect::<Result<Vec<_>, _>>()?;
        if self.control.is_cancelled() { Err(EquityError::Cancelled) } else { Ok(jobs.concat()) }
    }

    fn count(
        &self,
        chips: Chips<'_>,
        rows: Range<usize>,
        stop: ShouldStop<'_>,
    ) -> Result<Vec<f64>, EquityError> {
        let (mut answers, nothing) =
            (Vec::with_capacity(rows.len() * self.players), PlayerCounts::default());
        for row in rows {
            let (scenario, plan) = self.plan(chips, row)?;
            let counts = match plan {
                Some(plan) => plan.count_all(&scenario, stop),
                None => DealCounts { deals: 1.0, ..DealCounts::new(&scenario) },
            };
            for (seat, player) in scenario.each_seat().enumerate() {
                let (own, deals) =
                    (player.map_or(&nothing, |at| &counts.players[at]), counts.deals);
                answers.push(match &scenario.prizes {
                    Some(prizes) => prizes.expected_payout(seat, own, deals),
                    None => equity(Subtotal { deals, shares: own.shares }),
                });
            }
        }
        // A count that was stopped is short of deals.
        if stop() { Err(EquityError::Cancelled) } else { Ok(answers) }
    }

    /// A player to whom all the others have folded is sure of the chips, and so needs no plan.
    fn plan(&self, chips: Chips<'_>, row: usize) -> Result<(Scenario, Option<Plan>), EquityError> {
        let planned = self.scenario(chips, row).and_then(|scenario| {
            let plan = (scenario.players.len() > 1).then(|| Plan::within_a_day(&scenario));
            Ok((scenario, plan.transpose()?))
        });
        planned.map_err(|error| EquityError::Row { row, error: Box::new(error) })
    }

    fn scenario(&self, chips: Chips<'_>, row: usize) -> Result<Scenario, EquityError> {
        let live = self.live_players(chips, row)?;
        let mut holdings = Vec::with_capacity(self.players);
        for (player, hand) in self.hands(row).enumerate() {
            let known = cards(hand, Place::Player(player))?;
            holdings.push(match live.contains(player) {
                false => Holding::Out(known),
                true if !known.is_empty() => Holding::Cards { known, unknown: 0 },
                true if live.len() == 1 => Holding::Random,
                true => return Err(GameError::NoCards { player }.into()),
            });
        }
        let board =
            cards(&self.boards[row * self.board_cards..][..self.board_cards], Place::Board)?;
        let dead = dead_cards(&self.dead[row * self.dead_cards..][..self.dead_cards])?;
        let mut scenario = Scenario::new(self.game, &holdings, &board, dead, Details::default())
            .map_err(without_unknown_cards)?;
        chips.map_or(Ok(()), |chips| scenario.bet(chips.pots(row)))?;
        Ok(scenario)
    }

    /// Those who have cards or a bet, and have not folded.
    fn live_players(&self, chips: Chips<'_>, row: usize) -> Result<PlayerSet, GameError> {
        let mut live = PlayerSet::EMPTY;
        for (player, hand) in self.hands(row).enumerate() {
            let (bet, has_folded) = chips.map_or((0, false), |chips| chips.seat(row, player));
            live.0 |= u16::from((bet > 0 || !is_empty(hand)) && !has_folded) << player;
        }
        match chips {
            Some(_) if live.is_empty() => Err(GameError::AllFolded),
            Some(_) => Ok(live),
            None => check_player_count(2, live.len()).map(|()| live),
        }
    }

    fn hands(&self, row: usize) -> impl Iterator<Item = &[u8]> {
        let width = self.players * self.hole_cards;
        self.holes[row * width..][..width].chunks(self.hole_cards)
    }
}

/// A query's error advises writing `?` in a short hand, and rows have no such card.
pub(super) fn without_unknown_cards(error: EquityError) -> EquityError {
    match error {
        EquityError::Game(GameError::NotDealt { game, player, found })
            if found < *game.hole_sizes().start() =>
        {
            EquityError::ShortHand { game, player, found }
        }
        error => error,
    }
}

fn is_empty(hand: &[u8]) -> bool {
    hand.iter().all(|&index| index == MISSING)
}

pub(super) fn cards(indices: &[u8], place: Place) -> Result<Vec<Card>, EquityError> {
    let card = |&index: &u8| Card::from_index(index).ok_or(EquityError::CardIndex { place, index });
    indices.iter().filter(|&&index| index != MISSING).map(card).collect()
}

fn dead_cards(indices: &[u8]) -> Result<CardSet, EquityError> {
    let mut dead = CardSet::EMPTY;
    match cards(indices, Place::Dead)?.into_iter().find(|&card| !dead.insert(card)) {
        Some(card) => {
            Err(GameError::Repeated { card, places: [Place::Dead; 2], positions: [0; 2] }.into())
        }
        None => Ok(dead),
    }
}

pub(super) fn check_shape(
    array: &'static str,
    len: usize,
    rows: usize,
    width: usize,
) -> Result<(), EquityError> {
    match rows.checked_mul(width) == Some(len) {
        true => Ok(()),
        false => Err(EquityError::Shape { array, len, rows, width }),
    }
}
