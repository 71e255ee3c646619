//! A rank whose ranking is chosen at run time.

use super::Error;
use crate::games::scoring::LOWS;
use crate::games::{Evaluation, Game, Rules};
use crate::rank::{AnyRanking, Ranked, Ranking, WildCategory};
use core::fmt::{self, Display};
use serde::{Serialize, Serializer};
use std::format;
use std::vec::Vec;

/// A class of some ranking and, from a split game, the class of its low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename = "Rank")]
pub struct AnyRank {
    class_id: u16,
    #[serde(serialize_with = "by_name")]
    ranking: AnyRanking,
    low_class_id: Option<u16>,
}

fn by_name<S: Serializer>(ranking: &AnyRanking, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(ranking.name())
}

fn named(ranking: &str) -> Result<AnyRanking, Error> {
    AnyRanking::ALL.iter().copied().find(|known| known.name() == ranking).ok_or_else(|| {
        let names: Vec<_> = AnyRanking::ALL.iter().map(|known| known.name()).collect();
        Error::argument(format!("unknown ranking {ranking:?}: choose from {}", names.join(", ")))
    })
}

/// Every game's categories, each once, in the order of the games; and then five of a kind. Each keeps
/// its place, so any new one must come after that.
pub fn categories() -> Vec<&'static str> {
    let all = Game::ALL.iter().flat_map(|game| game.constants().categories).copied();
    let all = all.chain([WildCategory::FiveOfAKind.name()]);
    let once: super::Named<_, _> = all.map(|name| (name, ())).collect();
    once.into_keys().collect()
}

impl AnyRank {
    /// The rank with this class in the ranking of this name. `class` is `None` for a number too
    /// large or too small to pass, and `written` is what the caller gave.
    pub fn new(ranking: &str, class: Option<u16>, written: impl Display) -> Result<Self, Error> {
        let ranking = named(ranking)?;
        let last = ranking.classes();
        let class_id = class.filter(|class| (1..=last).contains(class)).ok_or_else(|| {
            Error::argument(format!(
                "class_id is {written}, but {ranking} classes run from 1 to {last}"
            ))
        })?;
        Ok(Self { class_id, ranking, low_class_id: None })
    }

    /// The same by its strength.
    pub fn from_strength(
        ranking: &str,
        strength: Option<u16>,
        written: impl Display,
    ) -> Result<Self, Error> {
        let ranking = named(ranking)?;
        // Classes and strengths count the same ranks from opposite ends.
        let class_id =
            strength.and_then(|strength| ranking.strength(strength)).ok_or_else(|| {
                let last = ranking.classes();
                Error::argument(format!(
                    "strength is {written}, but {ranking} strengths run from 1 to {last}"
                ))
            })?;
        Ok(Self { class_id, ranking, low_class_id: None })
    }

    /// The same high hand with a low, given as in [`new`](Self::new).
    pub fn with_low(self, class: Option<u16>, written: impl Display) -> Result<Self, Error> {
        let low = class.filter(|class| (1..=LOWS).contains(class)).ok_or_else(|| {
            Error::argument(format!(
                "low_class_id is {written}, but the lows that qualify run from 1 to {LOWS}"
            ))
        })?;
        let under_any_rules = |game: &'static Game| {
            Rules::ALL.iter().filter_map(|&rules| game.with_rules(rules).ok())
        };
        let mut games = Game::ALL.iter().flat_map(under_any_rules);
        if !games.any(|game| game.is_split() && game.ranking() == self.ranking) {
            let ranking = self.ranking;
            return Err(Error::argument(format!("no game has a low beside a {ranking} hand")));
        }
        Ok(Self { low_class_id: Some(low), ..self })
    }

    /// The rank of an evaluation in this game, unless the hand is incomplete.
    pub fn of(game: Game, evaluation: &Evaluation) -> Option<Self> {
        let low_class_id = evaluation.low.as_ref().and_then(|low| low.class);
        let ranking = evaluation.hand.held.map_or(game.ranking(), |_| AnyRanking::WILD);
        Some(Self { class_id: evaluation.hand.class?, ranking, low_class_id })
    }

    /// The order in which the hand is ranked.
    #[inline]
    pub fn ranking(self) -> AnyRanking {
        self.ranking
    }

    /// 1 for the best hand of the ranking, and upward.
    #[inline]
    pub fn class(self) -> u16 {
        self.class_id
    }

    /// 1 for the worst hand of the ranking, and upward.
    #[inline]
    pub fn strength(self) -> u16 {
        self.ranking.strength(self.class_id).unwrap_or_default()
    }

    /// The kind of hand.
    pub fn category(self) -> &'static str {
        self.ranking.category(self.class_id).unwrap_or_default()
    }

    /// The rank of the low, if there is one.
    pub fn low(self) -> Option<Self> {
        let low = |class_id| Self { class_id, ranking: AnyRanking::LOW, low_class_id: None };
        self.low_class_id.map(low)
    }
}

impl<R: Ranking> From<Ranked<R>> for AnyRank {
    fn from(rank: Ranked<R>) -> Self {
        Self { class_id: rank.class(), ranking: AnyRanking::of::<R>(), low_class_id: None }
    }
}

/// The hand in words, and then its low.
impl Display for AnyRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ranking.description(self.class_id).map_or(Ok(()), |words| write!(f, "{words}"))?;
        self.low().map_or(Ok(()), |low| write!(f, "; {low}"))
    }
}
