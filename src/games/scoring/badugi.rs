//! The largest subset with no rank or suit twice plays.

use super::{HoleCards, MainScoring, Scoring};
use crate::cards::Card;
use crate::eval::Hand;
use crate::games::{Played, Rules};
use crate::rank::BadugiRank;

pub enum BestBadugi {}

impl Scoring for BestBadugi {
    type Board = ();

    fn board(_: Hand) {}

    #[inline]
    fn strength(hole: HoleCards, (): ()) -> u16 {
        BadugiRank::best(&hole.cards::<4>()).0.strength()
    }

    fn play(hole: &[Card], _: &[Card]) -> Option<Played> {
        let (rank, positions) = BadugiRank::best(hole);
        let playing =
            hole.iter().enumerate().filter(|(position, _)| positions >> position & 1 == 1);
        Some(Played::badugi(rank, playing.map(|(_, &card)| card).collect()))
    }
}

impl MainScoring for BestBadugi {
    const RULES: Rules = Rules::Standard;
    const CATEGORIES: &[&str] = &BadugiRank::CATEGORIES;

    #[inline]
    fn category(strength: u16) -> usize {
        BadugiRank::new(strength).size() - 1
    }
}
