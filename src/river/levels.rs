//! A river's combos in order of strength.
//!
//! Flushes aside, a combo's strength depends only on its two ranks. So the combos are ranked in at
//! most 91 *blocks*, one for each pair of ranks, and only those that make a flush one by one. The
//! blocks or the flushes of one strength make a *level*. A flush has five ranks, which leaves no
//! room for a full house, so it always stands higher than the block that it was taken out of.

use crate::cards::{Card, CardSet, Combo, combo_index};
use crate::eval::SumKey;
use crate::rank::Ranking;

/// With four of a suit on the board, every combo with one of the other nine.
pub const MOST_FLUSHES: usize = 9 * 38 + 9 * 8 / 2;
pub const BLOCKS: usize = row_start(14);
const MOST_ENTRIES: usize = BLOCKS + MOST_FLUSHES;
/// Enough 64-bit words to have a bit for every strength.
const WORDS: usize = 128;

/// The indices of a flush's two cards, or of the clubs of a block's two ranks.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub high: u8,
    pub low: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Level {
    /// Where its entries end; they start where the last level's end.
    pub end: u16,
    pub is_flush: bool,
}

#[derive(Clone)]
pub struct Levels {
    /// The cards that a combo may hold.
    pub live: CardSet,
    /// By combo, and then room for a whole row to be written at the last one's place.
    strengths: [u16; Combo::COUNT + 1],
    /// With their strengths, the blocks first.
    found: [(Entry, u16); MOST_ENTRIES],
    blocks: usize,
    entries: usize,
    sorted: [Entry; MOST_ENTRIES],
    sorted_flushes: [Entry; MOST_FLUSHES],
    levels: [Level; 256],
    level_count: usize,
}

/// The index of the first combo whose higher card is this one. Its *row* has one for each lower card.
#[inline(always)]
pub const fn row_start(high: usize) -> usize {
    (high * high - high) / 2
}

/// Numbers the blocks from 0.
#[inline(always)]
pub const fn block_number(high_rank: usize, low_rank: usize) -> usize {
    row_start(high_rank + 1) + low_rank
}

/// Below 16 as far as the compiler can tell.
#[inline(always)]
pub fn rank(card: u8) -> usize {
    usize::from(card) / 4 % 16
}

impl Entry {
    /// The higher rank, and the lower.
    #[inline(always)]
    pub fn ranks(self) -> (usize, usize) {
        (rank(self.high), rank(self.low))
    }

    /// The number of a block, or of the one that a flush was taken out of.
    #[inline(always)]
    pub fn block(self) -> usize {
        block_number(rank(self.high), rank(self.low))
    }

    /// The index of a flush's combo.
    #[inline(always)]
    pub fn index(self) -> usize {
        row_start(self.high.into()) + usize::from(self.low)
    }
}

impl Levels {
    pub const EMPTY: Self = Self {
        live: CardSet::EMPTY,
        strengths: [0; _],
        found: [(Entry { high: 0, low: 0 }, 0); _],
        blocks: 0,
        entries: 0,
        sorted: [Entry { high: 0, low: 0 }; _],
        sorted_flushes: [Entry { high: 0, low: 0 }; _],
        levels: [Level { end: 0, is_flush: false }; _],
        level_count: 0,
    };

    #[inline(always)]
    pub fn strengths(&self) -> &[u16; Combo::COUNT] {
        self.strengths.first_chunk().expect("there is an entry to spare")
    }

    /// From the weakest: whether each holds flushes, and its entries.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (bool, &[Entry])> {
        let mut start = 0;
        self.levels[..self.level_count].iter().map(move |level| {
            let end = usize::from(level.end);
            (level.is_flush, &self.sorted[core::mem::replace(&mut start, end)..end])
        })
    }

    /// The flushes, from the weakest.
    #[inline(always)]
    pub fn flushes(&self) -> &[Entry] {
        &self.sorted_flushes[..self.entries - self.blocks]
    }

    #[inline(always)]
    fn push(&mut self, high: usize, low: usize, strength: u16) {
        self.found[self.entries] = (Entry { high: high as u8, low: low as u8 }, strength);
        self.entries += 1;
    }

    /// `least` is the strength of a flush on the board, or 0.
    #[inline(always)]
    fn find_blocks<R: Ranking>(&mut self, board: &[Card; 5], least: u16) {
        let (key, lowest) = (SumKey::of(board), usize::from(R::ORDER.lowest));
        let mut is_live = [0; 52];
        is_live[4 * lowest..].fill(u16::MAX);
        board.iter().for_each(|card| is_live[usize::from(card.index())] = 0);

        let mut row = [[0; 4]; 13];
        for high in lowest..13 {
            let key = key.with(Card::ALL[4 * high]);
            for (low, suits) in row[..=high].iter_mut().enumerate().skip(lowest) {
                // Five of a rank get some strength too, but such a block has no live combo.
                let strength = key.with(Card::ALL[4 * low + 1]).seven::<R>().strength().max(least);
                *suits = [strength; 4];
                self.push(4 * high, 4 * low, strength);
            }
            // Each row is written too long, and the next one covers the excess.
            for card in 4 * high..4 * high + 4 {
                let strengths = &mut self.strengths[row_start(card)..][..52];
                for low in 0..52 {
                    strengths[low] = row.as_flattened()[low] & is_live[low] & is_live[card];
                }
            }
        }
        self.blocks = self.entries;
    }

    /// `on_board` has the board's ranks in `suit`, which are three or more.
    #[inline(always)]
    fn find_flushes<R: Ranking>(&mut self, suit: usize, on_board: usize, least: u16) {
        let suited = self.live & CardSet::from_bits(0x1fff << (16 * suit)).unwrap_or_default();
        let mut partners = if on_board.count_ones() == 3 { suited } else { self.live };
        for card in suited {
            partners -= card;
            for other in partners {
                let second = usize::from(other.suit_index() == suit) << other.rank_index();
                let strength = R::BY_FLUSH.get(on_board | 1 << card.rank_index() | second);
                if strength > least {
                    self.strengths[combo_index([card, other])] = strength;
                    let (high, low) = (card.max(other), card.min(other));
                    self.push(high.index().into(), low.index().into(), strength);
                }
            }
        }
    }

    #[inline(always)]
    fn list_flushes(&mut self) {
        let (mut start, mut count) = (0, 0);
        for level in &self.levels[..self.level_count] {
            let end = usize::from(level.end);
            for &flush in &self.sorted[if level.is_flush { start } else { end }..end] {
                self.sorted_flushes[count] = flush;
                count += 1;
            }
            start = end;
        }
    }

    /// A counting sort. With a bit for each strength that occurs, the bits below one are its level.
    #[inline(always)]
    fn sort(&mut self) {
        let found = &self.found[..self.entries];
        let word = |strength: u16| usize::from(strength) / 64 % WORDS;
        let mut occurs = [0u64; WORDS];
        found.iter().for_each(|&(_, strength)| occurs[word(strength)] |= 1 << (strength % 64));
        let (mut before, mut count) = ([0u8; WORDS], 0);
        for (before, bits) in before.iter_mut().zip(&occurs) {
            *before = count;
            count += bits.count_ones() as u8;
        }
        self.level_count = count.into();

        let levels = &mut self.levels;
        levels[..count.into()].fill(Level::default());
        let mut places = [(0u8, 0u16); MOST_ENTRIES];
        for (number, (&(_, strength), place)) in found.iter().zip(&mut places).enumerate() {
            let lower = occurs[word(strength)] & ((1 << (strength % 64)) - 1);
            let height = before[word(strength)] + lower.count_ones() as u8;
            let level = &mut levels[usize::from(height)];
            level.end += 1;
            level.is_flush = number >= self.blocks;
            *place = (height, level.end);
        }
        let mut end = 0;
        for level in &mut levels[..count.into()] {
            end += level.end;
            level.end = end;
        }
        for (&(entry, _), &(height, from_end)) in found.iter().zip(&places) {
            self.sorted[usize::from(levels[usize::from(height)].end - from_end)] = entry;
        }
    }
}

/// Ranks every combo on five different cards of the ranking's deck. `levels` must be new, or last
/// used with the same deck.
#[inline(always)]
pub fn find<R: Ranking>(levels: &mut Levels, board: &[Card; 5]) {
    let cards = CardSet::from_iter(board);
    levels.live = CardSet::from_rank_up(R::ORDER.lowest) - cards;
    levels.entries = 0;
    let suit = (0..4).find(|&suit| cards.suit_mask(suit).count_ones() >= 3);
    let on_board = suit.map_or(0, |suit| cards.suit_mask(suit));
    let least = if on_board.count_ones() == 5 { R::BY_FLUSH.get(on_board) } else { 0 };
    levels.find_blocks::<R>(board, least);
    if let Some(suit) = suit {
        levels.find_flushes::<R>(suit, on_board, least);
    }
    levels.sort();
    if suit.is_some() {
        levels.list_flushes();
    }
}
