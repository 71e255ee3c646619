//! A ranking chosen at run time.

use super::words::Words;
use super::{
    AceToFive, BackStraight, BadugiRank, DeuceToSeven, Ranked, Ranking, ShortDeck, Standard,
    ThreeCardRank, TripsBeatStraight, WildRank,
};
use core::fmt;
use core::hash::{Hash, Hasher};

/// A ranking as a value, for when the game is known only at run time. Its hands go by their class.
///
/// ```
/// let ranking = primehand::games::Game::RAZZ.ranking();
/// assert_eq!((ranking.name(), ranking.classes()), ("ace-to-five", 6175));
/// assert_eq!(ranking.category(1), Some("high card"));
/// ```
#[derive(Clone, Copy)]
pub struct AnyRanking(&'static Entry);

struct Entry {
    name: &'static str,
    classes: u16,
    /// These two take a strength that the ranking has.
    category: fn(u16) -> &'static str,
    words: fn(u16, &mut fmt::Formatter<'_>) -> fmt::Result,
}

impl AnyRanking {
    /// Every ranking.
    pub const ALL: &[Self] = &[
        Self::of::<Standard>(),
        Self::of::<BackStraight>(),
        Self::of::<ShortDeck>(),
        Self::of::<TripsBeatStraight>(),
        Self::of::<AceToFive>(),
        Self::of::<DeuceToSeven>(),
        Self::BADUGI,
        Self::THREE_CARD,
        Self::WILD,
    ];

    /// The ranking of badugi.
    pub const BADUGI: Self = Self(&Entry {
        name: "badugi",
        classes: BadugiRank::CLASSES,
        category: |strength| BadugiRank::CATEGORIES[BadugiRank::new(strength).size() - 1],
        words: |strength, f| fmt::Display::fmt(&BadugiRank::new(strength), f),
    });

    /// The ranking of three-card poker.
    pub const THREE_CARD: Self = Self(&Entry {
        name: "three-card",
        classes: ThreeCardRank::CLASSES,
        category: |strength| ThreeCardRank::new(strength).category().name(),
        words: |strength, f| fmt::Display::fmt(&ThreeCardRank::new(strength), f),
    });

    /// The ranking of hands with wild cards: the standard one, and five of a kind above it.
    pub const WILD: Self = Self(&Entry {
        name: "wild",
        classes: WildRank::MAX.strength(),
        category: |strength| WildRank::new(strength).category().name(),
        words: |strength, f| fmt::Display::fmt(&WildRank::new(strength), f),
    });

    /// The ranking of the low half of a split game.
    pub const LOW: Self = Self::of::<AceToFive>();

    /// The value that stands for the type `R`.
    pub const fn of<R: Ranking>() -> Self {
        Self(
            &const {
                Entry {
                    name: R::NAME,
                    classes: R::CLASSES,
                    category: |strength| Ranked::<R>::new(strength).category().name(),
                    words: |strength, f| {
                        Words { shape: Ranked::<R>::new(strength).shape(), order: &R::ORDER }.pad(f)
                    },
                }
            },
        )
    }

    /// The name, such as "short-deck". It never changes, so it may be stored.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// How many classes there are, from 1 for the best hand.
    pub const fn classes(self) -> u16 {
        self.0.classes
    }

    /// The number that grows with the hand, if the ranking has this class.
    #[inline]
    pub fn strength(self, class: u16) -> Option<u16> {
        (1..=self.classes()).contains(&class).then(|| self.classes() + 1 - class)
    }

    /// The name of a class's category.
    pub fn category(self, class: u16) -> Option<&'static str> {
        self.strength(class).map(self.0.category)
    }

    /// A class in words.
    pub fn description(self, class: u16) -> Option<impl fmt::Display> {
        self.strength(class).map(|strength| Description(self, strength))
    }
}

struct Description(AnyRanking, u16);

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0.0.words)(self.1, f)
    }
}

impl PartialEq for AnyRanking {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        // One constant may lie at several addresses.
        core::ptr::eq(self.0, other.0) || self.name() == other.name()
    }
}

impl Eq for AnyRanking {}

impl Hash for AnyRanking {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Display for AnyRanking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for AnyRanking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
