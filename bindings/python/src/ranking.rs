//! The library's rankings are types. Python needs them as values.

use primehand::games::{Game, Rules};
use primehand::rankings::{
    self, AceToFive, BackStraight, BadugiRank, DeuceToSeven, Ranked, ShortDeck, Standard,
    TripsBeatStraight,
};

/// A ranking, by the name that pickles hold.
pub struct Ranking {
    pub name: &'static str,
    /// The strength of a class, if the ranking has that class.
    pub strength: fn(u16) -> Option<u16>,
    /// A class in words.
    pub words: fn(u16) -> Option<String>,
    pub category: fn(u16) -> Option<&'static str>,
}

pub static STANDARD: Ranking = Ranking::of::<Standard>("standard");
static BACK_STRAIGHT: Ranking = Ranking::of::<BackStraight>("back-straight");
static SHORT_DECK: Ranking = Ranking::of::<ShortDeck>("short-deck");
static TRIPS_BEAT_STRAIGHT: Ranking = Ranking::of::<TripsBeatStraight>("trips-beat-straight");
pub static ACE_TO_FIVE: Ranking = Ranking::of::<AceToFive>("ace-to-five");
static DEUCE_TO_SEVEN: Ranking = Ranking::of::<DeuceToSeven>("deuce-to-seven");
static BADUGI: Ranking = Ranking {
    name: "badugi",
    strength: |class| BadugiRank::from_class(class).map(BadugiRank::strength),
    words: |class| BadugiRank::from_class(class).map(|rank| rank.to_string()),
    category: |class| {
        let names = ["one card", "two cards", "three cards", "four cards"];
        BadugiRank::from_class(class).map(|rank| names[rank.size() - 1])
    },
};

impl Ranking {
    pub const ALL: [&Self; 7] = [
        &STANDARD,
        &BACK_STRAIGHT,
        &SHORT_DECK,
        &TRIPS_BEAT_STRAIGHT,
        &ACE_TO_FIVE,
        &DEUCE_TO_SEVEN,
        &BADUGI,
    ];

    const fn of<R: rankings::Ranking>(name: &'static str) -> Self {
        Self {
            name,
            strength: |class| Ranked::<R>::from_class(class).map(Ranked::strength),
            words: |class| Ranked::<R>::from_class(class).map(|rank| rank.to_string()),
            category: |class| Ranked::<R>::from_class(class).map(|rank| rank.category().name()),
        }
    }

    /// The ranking whose classes a game's evaluations give; in a split game, for high.
    pub fn of_game(game: Game) -> &'static Self {
        match (game, game.rules()) {
            (_, Rules::BackStraight) => &BACK_STRAIGHT,
            (_, Rules::TripsBeatStraight) => &TRIPS_BEAT_STRAIGHT,
            (Game::SHORT_DECK, _) => &SHORT_DECK,
            (Game::RAZZ, _) => &ACE_TO_FIVE,
            (Game::DEUCE_TO_SEVEN, _) => &DEUCE_TO_SEVEN,
            (Game::BADUGI, _) => &BADUGI,
            _ => &STANDARD,
        }
    }
}
