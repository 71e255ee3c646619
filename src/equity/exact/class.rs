//! The strengths that one set of hole ranks makes on every board, each list made on first use.

use super::boards::{BOARDS, PADDING};
use super::setting::Setting;
use crate::games::scoring::HoleCards;
use once_cell::sync::OnceCell;
use std::vec::Vec;

/// Lists by how many of the cards to come are of the suit in question.
type BySuited = [OnceCell<Vec<i16>>; 6];

/// All the hands with the same ranks.
pub struct Class {
    /// Any one of them.
    example: HoleCards,
    /// The different ranks, rising. Which of them are held in a suit is a *subset*: a bit for each.
    ranks: Vec<usize>,
    /// How many cards there are of each rank.
    pub copies: [u8; 13],
    unsuited: BySuited,
    /// By kind of suit, then by subset.
    flushes: Vec<BySuited>,
}

impl Class {
    pub fn new(example: HoleCards, setting: &Setting) -> Self {
        let mut copies = [0; 13];
        example.hand.cards().iter().for_each(|card| copies[card.rank_index()] += 1);
        let ranks: Vec<usize> = (0..13).filter(|&rank| copies[rank] > 0).collect();
        let flushes = std::vec![BySuited::default(); setting.kinds.len() << ranks.len()];
        Self { example, ranks, copies, unsuited: BySuited::default(), flushes }
    }

    /// The 13-bit mask of a subset.
    pub fn mask(&self, subset: usize) -> usize {
        self.ranks.iter().enumerate().map(|(bit, rank)| (subset >> bit & 1) << rank).sum()
    }

    /// The strengths, flushes aside: for each pattern of the cards of other suits, a row with an
    /// entry for each mask of the `suited` ones.
    pub fn unsuited(&self, setting: &Setting, suited: usize) -> &[i16] {
        self.unsuited[suited].get_or_init(|| {
            let (patterns, masks) =
                (BOARDS.pattern_keys(setting.to_come - suited), &BOARDS.mask_keys[suited]);
            let fill = |shared, boards: &[_], row: &mut [i16]| {
                (setting.rules.parts.unsuited)(self.example, shared, boards, row)
            };
            let mut strengths = std::vec![0; patterns.len() * masks.len()];
            if suited == 0 {
                fill(setting.board, patterns, &mut strengths);
            } else {
                let rows = strengths.chunks_exact_mut(masks.len()).zip(patterns);
                rows.for_each(|(row, &pattern)| fill(setting.board.join(pattern), masks, row));
            }
            strengths
        })
    }

    /// The flush's strength for each mask of the `suited` cards to come, if so many make one.
    pub fn flushes(
        &self,
        setting: &Setting,
        kind: usize,
        subset: usize,
        suited: usize,
    ) -> Option<&[i16]> {
        let (parts, board) = (setting.rules.parts, setting.kinds[kind].board);
        let strengths = || {
            let hole = self.mask(subset);
            BOARDS.masks[suited]
                .iter()
                .map(|&mask| (parts.flush)(hole, board | usize::from(mask & !PADDING)) as i16)
                .collect()
        };
        (parts.is_flush)(subset.count_ones(), board.count_ones() + suited as u32).then(|| {
            &self.flushes[kind << self.ranks.len() | subset][suited].get_or_init(strengths)[..]
        })
    }
}
