//! All three cards play, under the ranking of three-card poker.

use super::{HoleCards, MainScoring, Scoring, names_of};
use crate::cards::Card;
use crate::eval::Hand;
use crate::games::{Played, Rules};
use crate::rank::order::THREE_CARD;
use crate::rank::{AnyRanking, ThreeCardRank};

pub enum ThreeCards {}

impl Scoring for ThreeCards {
    type Board = ();

    fn board(_: Hand) {}

    #[inline]
    fn strength(hole: HoleCards, (): ()) -> u16 {
        ThreeCardRank::eval3(&hole.cards()).strength()
    }

    fn play(hole: &[Card], _: &[Card]) -> Option<Played> {
        Some(Played::three_card(ThreeCardRank::eval3(hole.first_chunk()?), hole.into()))
    }
}

impl MainScoring for ThreeCards {
    const RULES: Rules = Rules::Standard;
    const RANKING: AnyRanking = AnyRanking::THREE_CARD;
    const FEWEST_CARDS: usize = THREE_CARD.cards;
    const CATEGORIES: &[&str] = &names_of::<6>(THREE_CARD.categories);

    #[inline]
    fn category(strength: u16) -> usize {
        THREE_CARD.level(ThreeCardRank::new(strength).category())
    }
}
