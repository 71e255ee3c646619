//! What is the same in every deal.

use crate::equity::category_table::CategoryTable;
use crate::equity::scenario::Scenario;
use crate::eval::SumKey;
use crate::games::scoring::{MainScoring, Parts, Scoring};
use crate::games::variant::{ForGame, Variant};
use std::vec::Vec;

pub struct Setting {
    pub parts: Parts,
    pub board: SumKey,
    pub to_come: usize,
    /// The boards that each deal of the hands has.
    pub boards: f64,
    /// If they are wanted.
    pub categories: Option<CategoryTable>,
    /// Suits that look alike share their corrections.
    pub kinds: Vec<SuitKind>,
    pub kind_of: [usize; 4],
    /// How many cards of each rank are neither on the board nor dead.
    pub left: [u8; 13],
}

/// The ranks of a suit that are on the board, and those that are neither there nor dead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SuitKind {
    pub board: usize,
    pub open: usize,
}

impl Setting {
    /// Gives nothing for a game that cannot be counted by ranks.
    pub fn new(scenario: &Scenario) -> Option<Self> {
        let parts = scenario.game.dispatch(GetParts)?;
        let known = scenario.players.iter().map(|player| player.known().hand.cards());
        let open = known.fold(scenario.unseen, |open, known| open | known);
        let mut kinds = Vec::new();
        let kind_of = [0, 1, 2, 3].map(|suit| {
            let board = scenario.board.cards().suit_mask(suit);
            let kind = SuitKind { board, open: open.suit_mask(suit) };
            kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            })
        });
        let mut left = [0; 13];
        open.iter().for_each(|card| left[card.rank_index()] += 1);
        Some(Self {
            parts,
            board: scenario.board.key,
            to_come: scenario.to_come,
            boards: scenario.boards() as f64,
            categories: scenario.details.categories.then(|| CategoryTable::new(scenario.game)),
            kinds,
            kind_of,
            left,
        })
    }

    /// Whether a flush takes no more than so many cards in the hand and to come, in such a suit.
    pub fn is_flush(&self, kind: usize, subset: u8, suited: usize) -> bool {
        let on_board = self.kinds[kind].board.count_ones() + suited as u32;
        (self.parts.is_flush)(subset.count_ones(), on_board)
    }

    /// The fewest cards of such a suit that must come for one of these subsets to make a flush.
    pub fn fewest_suited(&self, kind: usize, subsets: &[u8]) -> Option<usize> {
        let most = subsets.iter().copied().max_by_key(|subset| subset.count_ones())?;
        (0..=self.to_come).find(|&suited| self.is_flush(kind, most, suited))
    }
}

struct GetParts;

impl ForGame for GetParts {
    type Output = Option<Parts>;

    fn run<G: Variant>(self) -> Option<Parts> {
        G::MainScoring::BY_PARTS.filter(|_| G::DEALING.has_board && !G::LowScoring::EXISTS)
    }
}
