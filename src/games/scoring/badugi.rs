//! The largest subset with no rank or suit twice plays.

use super::{HoleCards, MainScoring, Scoring};
use crate::cards::Card;
use crate::eval::Hand;
use crate::games::{Played, Rules};
use crate::rank::{AnyRanking, BadugiRank};

pub enum BestBadugi {}

impl Scoring for BestBadugi {
    type Board = ();

    fn board(_: Hand) {}

    #[inline]
    fn strength(hole: HoleCards, (): ()) -> u16 {
        let cards = hole.cards::<4>();
        let best = if hole.len < 4 {
            BadugiRank::best(&cards[..hole.len])
        } else {
            BadugiRank::best(&cards)
        };
        best.0.strength()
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
    const RANKING: AnyRanking = AnyRanking::BADUGI;
    const FEWEST_CARDS: usize = 1;
    const CATEGORIES: &[&str] = &BadugiRank::CATEGORIES;

    #[inline]
    fn category(strength: u16) -> usize {
        BadugiRank::new(strength).size() - 1
    }
}
