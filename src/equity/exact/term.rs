//! Works out one term: the results over all boards as if there were no flushes, or what one suit's
//! flushes change in them.

use super::boards::BOARDS;
use super::class::Class;
use super::heads_up;
use super::setting::Setting;
use crate::equity::ledger::{CATEGORIES, POT, enter, share};
use std::vec::Vec;

/// One player's part of a term, in boards. A correction's counts may be negative.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub wins: i32,
    pub ties: i32,
    pub shares: i64,
    pub categories: [i32; CATEGORIES],
}

/// Reusable working space.
pub struct Counter<'a> {
    setting: &'a Setting,
    ways: Vec<i16>,
    /// Boards by their set of winners.
    by_winners: Vec<i32>,
    /// Each player's flush on each mask, or 0 if there is none or the mask cannot be dealt.
    flushes: Vec<Vec<i16>>,
    best: Vec<i16>,
    winners: [Vec<u16>; 2],
}

impl<'a> Counter<'a> {
    pub fn new(setting: &'a Setting, players: usize) -> Self {
        let (by_winners, flushes) = (std::vec![0; 1 << players], std::vec![Vec::new(); players]);
        Self {
            setting,
            ways: Vec::new(),
            by_winners,
            flushes,
            best: Vec::new(),
            winners: Default::default(),
        }
    }

    /// The term that ignores flushes. The classes must fit in the deck together.
    pub fn base(&mut self, classes: &[&Class], counts: &mut [Counts]) {
        let setting = self.setting;
        BOARDS.ways(setting.left_after(classes), setting.to_come, &mut self.ways);
        let ways = &self.ways[BOARDS.of_size(setting.to_come)];
        let rows: Vec<&[i16]> = classes.iter().map(|class| class.unsuited(setting, 0)).collect();
        if let [first, second] = rows[..] {
            self.by_winners[1..].copy_from_slice(&heads_up::base(first, second, ways));
        } else {
            find_winners(
                rows.iter().map(|row| row.iter().copied()),
                &mut self.best,
                &mut self.winners[0],
            );
            self.winners[0].iter().zip(ways).for_each(|(&winners, ways)| {
                self.by_winners[usize::from(winners)] += i32::from(*ways)
            });
        }
        for (counts, row) in counts.iter_mut().zip(rows).filter(|_| setting.categories) {
            row.iter().zip(ways).for_each(|(&strength, ways)| {
                counts.categories[setting.category(strength)] += i32::from(*ways)
            });
        }
        self.settle(counts);
    }

    /// The correction for a suit of this kind, in which each player holds this subset.
    pub fn correction(
        &mut self,
        classes: &[&Class],
        kind: usize,
        subsets: &[usize],
        counts: &mut [Counts],
    ) {
        let setting = self.setting;
        let players = || classes.iter().zip(subsets);
        let flushes = |suited: usize| {
            players().map(move |(class, &subset)| class.flushes(setting, kind, subset, suited))
        };
        let Some(fewest) =
            (0..=setting.to_come).find(|&suited| flushes(suited).any(|flush| flush.is_some()))
        else {
            return;
        };
        let held: usize = players().map(|(class, &subset)| class.mask(subset)).sum();
        let open = (setting.kinds[kind].open & !held) as u16;
        let mut others = setting.left_after(classes);
        others.iter_mut().enumerate().for_each(|(rank, left)| *left -= (open >> rank & 1) as u8);
        BOARDS.ways(others, setting.to_come - fewest, &mut self.ways);

        for suited in fewest..=setting.to_come {
            let masks = &BOARDS.masks[suited];
            for (dealable, flush) in self.flushes.iter_mut().zip(flushes(suited)) {
                let if_open = |(&flush, mask): (&i16, &u16)| flush & -i16::from(mask & !open == 0);
                dealable.clear();
                dealable.extend(flush.unwrap_or_default().iter().zip(masks).map(if_open));
                dealable.resize(masks.len(), 0);
            }
            let tables: Vec<&[i16]> =
                classes.iter().map(|class| class.unsuited(setting, suited)).collect();
            let patterns = BOARDS.of_size(setting.to_come - suited);
            if let ([a, b], [f, g], false) = (&tables[..], &self.flushes[..], setting.categories) {
                let [first, second] = heads_up::correction([a, b], [f, g], &self.ways[patterns]);
                self.by_winners[1] += first;
                self.by_winners[2] += second;
                self.by_winners[3] -= first + second;
                continue;
            }
            for (row, pattern) in patterns.enumerate() {
                if self.ways[pattern] > 0 {
                    let rows =
                        tables.iter().map(|table| &table[row * masks.len()..][..masks.len()]);
                    self.correct_row(rows, self.ways[pattern].into(), counts);
                }
            }
        }
        self.settle(counts);
    }

    /// Takes back a row's results without flushes, and counts those with them, `ways` times each.
    fn correct_row<'r>(
        &mut self,
        rows: impl Iterator<Item = &'r [i16]> + Clone,
        ways: i32,
        counts: &mut [Counts],
    ) {
        let players = rows.clone().zip(&self.flushes);
        let [before, after] = &mut self.winners;
        find_winners(rows.map(|row| row.iter().copied()), &mut self.best, before);
        let with_flushes =
            players.clone().map(|(row, flushes)| row.iter().zip(flushes).map(|(&a, &b)| a.max(b)));
        find_winners(with_flushes, &mut self.best, after);
        for (&before, &after) in
            before.iter().zip(&*after).filter(|(before, after)| before != after)
        {
            self.by_winners[usize::from(before)] -= ways;
            self.by_winners[usize::from(after)] += ways;
        }
        for (counts, (row, flushes)) in
            counts.iter_mut().zip(players).filter(|_| self.setting.categories)
        {
            for (&plain, &flush) in row.iter().zip(flushes).filter(|(plain, flush)| flush > plain) {
                counts.categories[self.setting.category(plain)] -= ways;
                counts.categories[self.setting.category(flush)] += ways;
            }
        }
    }

    /// Turns the boards by their winners into each player's counts, and clears them.
    fn settle(&mut self, counts: &mut [Counts]) {
        for (winners, boards) in
            self.by_winners.iter_mut().enumerate().filter(|(_, boards)| **boards != 0)
        {
            for (player, counts) in
                counts.iter_mut().enumerate().filter(|(player, _)| winners >> player & 1 == 1)
            {
                *(if winners.is_power_of_two() { &mut counts.wins } else { &mut counts.ties }) +=
                    *boards;
                counts.shares += i64::from(*boards) * share(player, winners, POT) as i64;
            }
            *boards = 0;
        }
    }
}

/// The set of winners in each column.
#[inline]
fn find_winners(
    rows: impl Iterator<Item: ExactSizeIterator<Item = i16>>,
    best: &mut Vec<i16>,
    winners: &mut Vec<u16>,
) {
    best.clear();
    for (player, row) in rows.enumerate() {
        best.resize(row.len(), 0);
        winners.resize(row.len(), 0);
        enter(player, row, best, winners);
    }
}
