//! Lows by their highest card, as players name them: 7-6-4-2-A is a seven low.

use crate::cards::Rank;
use crate::games::Game;
use crate::games::scoring::LOWS;
use crate::rank::{AceToFive, AnyRanking, Category, DeuceToSeven, Ranked, Ranking};
use std::vec::Vec;

/// The lows of a game that has them.
#[derive(Clone, Copy)]
pub struct Lows {
    game: Game,
    is_split: bool,
    /// The highest card of the hand of this strength, unless it has a pair, a straight or a flush.
    top_card: fn(u16) -> Option<u8>,
}

impl Lows {
    pub fn of(game: Game) -> Option<Self> {
        let top_card = match game.ranking() {
            _ if game.is_split() => top_card::<AceToFive>,
            ranking if ranking == AnyRanking::of::<AceToFive>() => top_card::<AceToFive>,
            ranking if ranking == AnyRanking::of::<DeuceToSeven>() => top_card::<DeuceToSeven>,
            _ => return None,
        };
        Some(Self { game, is_split: game.is_split(), top_card })
    }

    /// The rank of a hand's low, if it has one. Only a split game has a second strength.
    #[inline]
    pub fn made_by(self, [main, low]: [u16; 2]) -> Option<usize> {
        let strength = if self.is_split { low } else { main };
        if strength == 0 { None } else { (self.top_card)(strength).map(usize::from) }
    }

    /// Each low that can be made, from the best.
    pub fn all(self) -> Vec<Rank> {
        let ranking = if self.is_split { AnyRanking::LOW } else { self.game.ranking() };
        let classes = 1..=if self.is_split { LOWS } else { ranking.classes() };
        let top_cards = classes.map_while(|class| (self.top_card)(ranking.strength(class)?));
        let mut all: Vec<Rank> = top_cards.map(|rank| Rank::ALL[usize::from(rank)]).collect();
        all.dedup();
        all
    }
}

fn top_card<R: Ranking>(strength: u16) -> Option<u8> {
    let shape = Ranked::<R>::new(strength).shape();
    (shape.category == Category::HighCard).then(|| shape.ranks()[0])
}
