//! What each two hole cards make on one whole board.

use crate::cards::Card;
use crate::eval::Hand;
use crate::eval::omaha::{self, OmahaRanking};
use crate::games::{Game, Rules};
use crate::range::omaha::mask::{self, Mask};
use crate::rank::{BackStraight, Ranked, Standard};

/// Stands for a card that is not there, and makes nothing with any other.
pub const NO_CARD: u8 = 63;

/// The greater wins, and a low of 0 is none.
#[derive(Clone, Copy, Default)]
pub struct Strength {
    pub high: i16,
    pub low: i16,
}

impl Strength {
    /// The better high, and the better low.
    #[inline(always)]
    pub fn best(self, other: Self) -> Self {
        Self { high: self.high.max(other.high), low: self.low.max(other.low) }
    }

    /// As a `Recorder` takes them.
    #[inline(always)]
    pub fn halves(self) -> [u16; 2] {
        [self.high as u16, self.low as u16]
    }
}

pub struct Pairs {
    game: Game,
    /// By card indices. The sizes are powers of two, so that indexes need no check.
    strengths: [[Strength; 64]; 64],
    rank: fn(&mut Self, Mask, Hand),
}

impl Pairs {
    pub fn new(game: Game) -> Self {
        match game.rules() {
            Rules::BackStraight => Self::under::<BackStraight>(game),
            _ => Self::under::<Standard>(game),
        }
    }

    fn under<R: OmahaRanking>(game: Game) -> Self {
        Self { game, strengths: [[Strength::default(); 64]; 64], rank: Self::rank_under::<R> }
    }

    /// Ranks every two of these cards.
    pub fn rank(&mut self, cards: Mask, board: Hand) {
        (self.rank)(self, cards, board);
    }

    fn rank_under<R: OmahaRanking>(&mut self, cards: Mask, board: Hand) {
        let (row, is_split) = (omaha::row::<R>(board.key), self.game.is_split());
        for (first, second) in each_pair(cards) {
            let pair = [Card::ALL[first], Card::ALL[second]];
            let hole = Hand::from_iter(&pair);
            let high = omaha::with_flush(omaha::best_in_row::<R>(row, &pair), hole, board);
            let low = if is_split { omaha::low(hole.cards(), board.cards()) } else { None };
            let low = low.map_or(0, Ranked::strength) as i16;
            let strength = Strength { high: high.strength() as i16, low };
            (self.strengths[first][second], self.strengths[second][first]) = (strength, strength);
        }
    }

    #[inline(always)]
    pub fn of(&self, first: usize, second: usize) -> Strength {
        self.strengths[first % 64][second % 64]
    }

    pub fn of_hand(&self, hand: Mask) -> Strength {
        each_pair(hand).fold(Strength::default(), |best, (a, b)| best.best(self.of(a, b)))
    }
}

pub fn each_pair(cards: Mask) -> impl Iterator<Item = (usize, usize)> {
    let with_lower =
        move |card| mask::indices(cards & mask::below(card)).map(move |low| (card, low));
    mask::indices(cards).flat_map(with_lower)
}
