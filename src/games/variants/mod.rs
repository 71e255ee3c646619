//! The list of games. To add one, describe it in a file here and name it below.

mod badugi;
mod best_five;
mod deuce_to_seven;
mod holdem;
#[cfg(test)]
mod holdem_hilo;
#[cfg(feature = "omaha")]
mod omaha;
#[cfg(feature = "omaha")]
mod omaha_hilo;
mod razz;
mod short_deck;
mod stud;
mod stud_hilo;
mod three_card;

use super::Rules;
use super::scoring::MainScoring;
use super::variant::{ForGame, Variant};
use crate::rank::{BackStraight, ShortDeck, Standard, TripsBeatStraight};

/// A game, and the house rules that it is played under.
///
/// ```
/// use primehand::games::{Game, Rules};
///
/// let game = "short-deck".parse::<Game>()?.with_rules(Rules::TripsBeatStraight)?;
/// assert_eq!(game.deck().len(), 36);
/// # Ok::<(), primehand::games::GameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) name: Name,
    pub(super) rules: Rules,
}

/// Each game's constant, and its variant under each house rule that it has.
macro_rules! games {
    ($($(#[cfg($when:meta)])? $constant:ident, $doc:literal: $($variant:ty),+;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[expect(non_camel_case_types, clippy::upper_case_acronyms)]
        pub(super) enum Name {
            $($(#[cfg($when)])? $constant,)*
        }

        impl Game {
            $(
                #[doc = $doc]
                ///
                /// ```
                /// # use primehand::games::Game;
                #[doc = concat!("assert!(Game::ALL.contains(&Game::", stringify!($constant), "));")]
                /// ```
                $(#[cfg($when)])?
                pub const $constant: Self = Self { name: Name::$constant, rules: Rules::Standard };
            )*

            /// Every game, under its standard rules.
            ///
            /// ```
            /// assert_eq!(primehand::games::Game::ALL[0].name(), "holdem");
            /// ```
            pub const ALL: &[Self] = &[$($(#[cfg($when)])? Self::$constant,)*];

            /// Runs the work as compiled for this game, if the game has these rules.
            pub(super) fn try_dispatch<W: ForGame>(self, work: W) -> Option<W::Output> {
                match self.name {$(
                    $(#[cfg($when)])?
                    Name::$constant => {$(
                        if self.rules == <$variant as Variant>::MainScoring::RULES {
                            return Some(work.run::<$variant>());
                        }
                    )+}
                )*}
                None
            }
        }
    };
}

games! {
    HOLDEM, "Texas hold'em.": holdem::Holdem<Standard>, holdem::Holdem<BackStraight>;
    #[cfg(feature = "omaha")]
    OMAHA, "Omaha, with 4, 5 or 6 hole cards.": omaha::Omaha<Standard>, omaha::Omaha<BackStraight>;
    #[cfg(feature = "omaha")]
    OMAHA_HILO, "Omaha hi-lo, eight or better.":
        omaha_hilo::OmahaHiLo<Standard>, omaha_hilo::OmahaHiLo<BackStraight>;
    SHORT_DECK, "Hold'em with the cards from six to ace.":
        short_deck::ShortDeckHoldem<ShortDeck>, short_deck::ShortDeckHoldem<TripsBeatStraight>;
    STUD, "Seven-card stud.": stud::Stud<Standard>, stud::Stud<BackStraight>;
    STUD_HILO, "Stud hi-lo, eight or better.":
        stud_hilo::StudHiLo<Standard>, stud_hilo::StudHiLo<BackStraight>;
    RAZZ, "Stud for the lowest hand, ace to five.": razz::Razz;
    DEUCE_TO_SEVEN, "Deuce-to-seven low.": deuce_to_seven::DeuceToSevenLow;
    BADUGI, "Badugi.": badugi::Badugi;
    THREE_CARD, "Three-card poker.": three_card::ThreeCard;
    BEST_FIVE, "The best five of up to thirteen cards.": best_five::BestFive;
    #[cfg(test)]
    HOLDEM_HILO, "Hold'em hi-lo, for tests.": holdem_hilo::HoldemHiLo;
}
