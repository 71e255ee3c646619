//! Works out one term: the base, or one suit's correction.

use super::board_ranks::BOARD_RANKS;
use super::heads_up;
use super::hole_ranks::HoleRanks;
use super::setting::Setting;
use crate::equity::category_table::CategoryTable;
use crate::equity::counts::CATEGORIES;
use crate::equity::recorder::{Winners, enter};
use crate::games::MOST_PLAYERS;
use std::sync::Arc;
use std::vec::Vec;

/// One player's part of a term, in boards. A correction's counts may be negative.
#[derive(Clone, Copy, Default)]
pub struct TermCounts {
    pub wins: i32,
    pub ties: i32,
    pub shares: i64,
    pub categories: [i32; CATEGORIES],
}

/// What the terms of one line-up depend on.
#[derive(Clone, Copy)]
pub struct LineUpRanks<'a> {
    pub setting: &'a Setting,
    /// Those who contest the pot.
    pub players: &'a [Arc<HoleRanks>],
    /// How many cards of each rank are left by all the players.
    pub left: [u8; 13],
}

/// Working space, used again for every term.
pub struct TermCounter {
    /// The ways to draw each pattern.
    ways: Vec<i16>,
    /// How many boards each set of players wins: `by_winners[0b101]` counts those that the first
    /// and the third split.
    by_winners: Vec<i32>,
    /// Each player's flush on each mask, or 0 if there is none or the mask cannot be dealt.
    flushes: Vec<Vec<i16>>,
    without_flushes: RowWinners,
    with_flushes: RowWinners,
}

impl TermCounter {
    pub fn new(players: usize) -> Self {
        Self {
            ways: Vec::new(),
            by_winners: std::vec![0; 1 << players],
            flushes: std::vec![Vec::new(); players],
            without_flushes: RowWinners::default(),
            with_flushes: RowWinners::default(),
        }
    }

    pub fn base(&mut self, ranks: LineUpRanks<'_>, counts: &mut [TermCounts]) {
        let setting = ranks.setting;
        BOARD_RANKS.ways(ranks.left, setting.to_come, &mut self.ways);
        let ways = &self.ways[BOARD_RANKS.of_size(setting.to_come)];
        let rows = &unsuited(ranks, 0)[..counts.len()];
        if let [first, second] = rows {
            self.by_winners[1..].copy_from_slice(&heads_up::base(first, second, ways));
        } else {
            let winners = self.without_flushes.find(rows.iter().map(|row| row.iter().copied()));
            for (&winners, &ways) in winners.iter().zip(ways) {
                self.by_winners[usize::from(winners)] += i32::from(ways);
            }
        }
        if let Some(categories) = &setting.categories {
            for (own, row) in counts.iter_mut().zip(rows) {
                for (&strength, &ways) in row.iter().zip(ways) {
                    own.categories[categories.get(strength as u16)] += i32::from(ways);
                }
            }
        }
        self.settle(counts);
    }

    /// The correction for a suit of this kind, in which the pot's players hold these subsets. `held`
    /// has a bit for each rank of it that any player holds.
    pub fn correction(
        &mut self,
        ranks: LineUpRanks<'_>,
        kind: usize,
        subsets: &[u8],
        held: usize,
        counts: &mut [TermCounts],
    ) {
        let setting = ranks.setting;
        let Some(fewest) = setting.fewest_suited(kind, subsets) else { return };
        let players = || ranks.players.iter().zip(subsets);
        let open = (setting.kinds[kind].open & !held) as u16;
        let other_suits = core::array::from_fn(|rank| ranks.left[rank] - (open >> rank & 1) as u8);
        BOARD_RANKS.ways(other_suits, setting.to_come - fewest, &mut self.ways);

        for suited in fewest..=setting.to_come {
            let masks = &BOARD_RANKS.masks[suited];
            let if_open = |(&flush, mask): (&i16, &u16)| flush & -i16::from(mask & !open == 0);
            for (flushes, (own, &subset)) in self.flushes.iter_mut().zip(players()) {
                flushes.clear();
                let on_every_mask = own.flushes(setting, kind, subset, suited);
                flushes.extend(on_every_mask.iter().zip(masks).map(if_open));
                flushes.resize(masks.len(), 0);
            }
            let strengths = &unsuited(ranks, suited)[..counts.len()];
            let patterns = BOARD_RANKS.of_size(setting.to_come - suited);
            if let Some(categories) = &setting.categories {
                for ((own, plain), flushes) in counts.iter_mut().zip(strengths).zip(&self.flushes) {
                    correct_categories(
                        categories,
                        plain,
                        flushes,
                        &self.ways[patterns.clone()],
                        own,
                    );
                }
            }
            self.correct_winners(strengths, patterns);
        }
        self.settle(counts);
    }

    /// Takes each board from those who won it in the base, and gives it to those who win it once
    /// flushes count. Each player's `strengths` have a row for each of these patterns.
    fn correct_winners(&mut self, strengths: &[&[i16]], patterns: core::ops::Range<usize>) {
        let ways = &self.ways[patterns];
        if let (&[a, b], [a_flushes, b_flushes]) = (strengths, &self.flushes[..]) {
            let [first, second] = heads_up::correction([a, b], [a_flushes, b_flushes], ways);
            self.by_winners[0b01] += first;
            self.by_winners[0b10] += second;
            self.by_winners[0b11] -= first + second;
            return;
        }
        let masks = self.flushes[0].len();
        for (row, &ways) in ways.iter().enumerate().filter(|&(_, &ways)| ways > 0) {
            let rows = || strengths.iter().map(|own| own[row * masks..][..masks].iter().copied());
            let before = self.without_flushes.find(rows());
            let after =
                self.with_flushes.find(rows().zip(&self.flushes).map(|(row, flushes)| {
                    row.zip(flushes).map(|(plain, &flush)| plain.max(flush))
                }));
            for (&before, &after) in before.iter().zip(after).filter(|(a, b)| a != b) {
                self.by_winners[usize::from(before)] -= i32::from(ways);
                self.by_winners[usize::from(after)] += i32::from(ways);
            }
        }
    }

    /// Turns the boards by their winners into each player's counts, and clears them.
    fn settle(&mut self, counts: &mut [TermCounts]) {
        for (winners, boards) in self.by_winners.iter_mut().enumerate() {
            if *boards == 0 {
                continue;
            }
            let share = |player| Winners { high: winners as u16, low: 0 }.share(player);
            for (player, own) in counts.iter_mut().enumerate() {
                match winners >> player & 1 {
                    0 => continue,
                    _ if winners.is_power_of_two() => own.wins += *boards,
                    _ => own.ties += *boards,
                }
                own.shares += i64::from(*boards) * i64::from(share(player));
            }
            *boards = 0;
        }
    }
}

/// Each player's strengths, flushes aside, with so many cards to come of one suit.
fn unsuited(ranks: LineUpRanks<'_>, suited: usize) -> [&[i16]; MOST_PLAYERS] {
    let mut strengths = [&[][..]; MOST_PLAYERS];
    for (list, own) in strengths.iter_mut().zip(ranks.players) {
        *list = own.unsuited(ranks.setting, suited);
    }
    strengths
}

/// Moves a player's boards from what the ranks make to the flush, where that is better.
fn correct_categories(
    categories: &CategoryTable,
    strengths: &[i16],
    flushes: &[i16],
    ways: &[i16],
    own: &mut TermCounts,
) {
    for (mask, &flush) in flushes.iter().enumerate().filter(|&(_, &flush)| flush > 0) {
        let mut moved = 0;
        for (&plain, &ways) in strengths[mask..].iter().step_by(flushes.len()).zip(ways) {
            let boards = if flush > plain { i32::from(ways) } else { 0 };
            own.categories[categories.get(plain as u16)] -= boards;
            moved += boards;
        }
        own.categories[categories.get(flush as u16)] += moved;
    }
}

/// The set of winners on each board of a row.
#[derive(Default)]
struct RowWinners {
    best: Vec<i16>,
    winners: Vec<u16>,
}

impl RowWinners {
    #[inline]
    fn find(&mut self, rows: impl Iterator<Item: ExactSizeIterator<Item = i16>>) -> &[u16] {
        self.best.clear();
        for (player, row) in rows.enumerate() {
            self.best.resize(row.len(), 0);
            self.winners.resize(row.len(), 0);
            enter(player, row, &mut self.best, &mut self.winners);
        }
        &self.winners
    }
}
