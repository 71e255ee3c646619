//! The games with two hole cards and a board, as a choice of ranking at run time.

#[cfg(feature = "std-base")]
use crate::games::{Game, Rules};

/// The ranking of hold'em or short deck, under its house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HoldemRanking {
    Standard,
    BackStraight,
    ShortDeck,
    TripsBeatStraight,
}

#[cfg(feature = "std-base")]
impl HoldemRanking {
    /// Nothing for any other game.
    pub fn of(game: Game) -> Option<Self> {
        let is = |other: Game| game.name() == other.name();
        match game.rules() {
            Rules::Standard if is(Game::HOLDEM) => Some(Self::Standard),
            Rules::BackStraight if is(Game::HOLDEM) => Some(Self::BackStraight),
            Rules::Standard if is(Game::SHORT_DECK) => Some(Self::ShortDeck),
            Rules::TripsBeatStraight if is(Game::SHORT_DECK) => Some(Self::TripsBeatStraight),
            _ => None,
        }
    }
}

/// Calls a function that is generic over the ranking, as compiled for a [`HoldemRanking`].
macro_rules! for_ranking {
    ($ranking:expr, $function:ident($($argument:expr),*)) => {{
        use $crate::{classes::HoldemRanking, rank};
        match $ranking {
            HoldemRanking::Standard => $function::<rank::Standard>($($argument),*),
            HoldemRanking::BackStraight => $function::<rank::BackStraight>($($argument),*),
            HoldemRanking::ShortDeck => $function::<rank::ShortDeck>($($argument),*),
            HoldemRanking::TripsBeatStraight => $function::<rank::TripsBeatStraight>($($argument),*),
        }
    }};
}
pub(crate) use for_ranking;
