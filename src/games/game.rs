//! What a game that is chosen at run time tells of itself.

use super::scoring::{MainScoring, Scoring};
use super::variant::{CategoryCounts, Dealing, ForGame, RangeKind, Variant};
use super::{Evaluation, Game, Rules};
use crate::cards::{Card, CardSet};
use crate::rank::AnyRanking;
use core::fmt;
use core::ops::RangeInclusive;

/// A variant's constants, as values.
#[derive(Clone)]
pub(crate) struct Constants {
    pub dealing: Dealing,
    pub deck: CardSet,
    pub ranking: AnyRanking,
    pub is_split: bool,
    pub categories: &'static [&'static str],
    pub category_counts: &'static [CategoryCounts],
}

struct GetConstants;

impl ForGame for GetConstants {
    type Output = Constants;

    fn run<G: Variant>(self) -> Constants {
        Constants {
            dealing: G::DEALING,
            deck: CardSet::from_rank_up(G::MainScoring::LOWEST),
            ranking: G::MainScoring::RANKING,
            is_split: G::LowScoring::EXISTS,
            categories: G::MainScoring::CATEGORIES,
            category_counts: G::CATEGORY_COUNTS,
        }
    }
}

impl Game {
    /// The name, which `parse` reads back.
    ///
    /// ```
    /// assert_eq!(primehand::games::Game::STUD_HILO.name(), "stud-hilo");
    /// ```
    pub fn name(self) -> &'static str {
        self.constants().dealing.name
    }

    /// The name as a menu shows it, such as "Omaha hi-lo".
    pub fn title(self) -> &'static str {
        self.constants().dealing.title
    }

    /// The house rules.
    ///
    /// ```
    /// # use primehand::games::{Game, Rules};
    /// assert_eq!(Game::HOLDEM.rules(), Rules::Standard);
    /// ```
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The cards that the game is played with.
    ///
    /// ```
    /// assert_eq!(primehand::games::Game::HOLDEM.deck(), primehand::CardSet::ALL);
    /// ```
    pub fn deck(self) -> CardSet {
        self.constants().deck
    }

    /// Whether a low hand takes half the pot.
    ///
    /// ```
    /// assert!(primehand::games::Game::STUD_HILO.is_split());
    /// ```
    pub fn is_split(self) -> bool {
        self.constants().is_split
    }

    /// The order in which the game ranks hands; in a split game, the high ones.
    pub fn ranking(self) -> AnyRanking {
        self.constants().ranking
    }

    /// How many cards of their own players may have once all are dealt.
    ///
    /// ```
    /// assert_eq!(primehand::games::Game::SHORT_DECK.hole_sizes(), 2..=2);
    /// ```
    pub fn hole_sizes(self) -> RangeInclusive<usize> {
        self.constants().dealing.hole
    }

    /// How many of them a player is dealt unless the caller says otherwise: four in Omaha.
    pub fn usual_hole(self) -> usize {
        self.constants().dealing.usual_hole
    }

    /// For front ends: how many cards a hand may have with no board. In Omaha it needs one.
    #[doc(hidden)]
    pub fn sizes_without_board(self) -> Option<RangeInclusive<usize>> {
        self.constants().dealing.without_board
    }

    /// For front ends: the most cards that one hand may have, with a board or without.
    #[doc(hidden)]
    pub fn most_cards(self) -> usize {
        self.sizes_without_board().map_or(0, |sizes| *sizes.end()).max(*self.hole_sizes().end())
    }

    /// For front ends: how many cards play in a full hand, such as five, or four in badugi.
    #[doc(hidden)]
    pub fn ranked_cards(self) -> usize {
        self.constants().dealing.ranked_cards
    }

    /// How many cards a board has on each street: none in a game with no board.
    ///
    /// ```
    /// assert_eq!(primehand::games::Game::HOLDEM.board_sizes(), [3, 4, 5]);
    /// ```
    pub fn board_sizes(self) -> &'static [usize] {
        if self.constants().dealing.has_board { Dealing::STREETS } else { &[] }
    }

    /// How many cards a full board has: 0 in a game with none.
    pub fn board_size(self) -> usize {
        self.board_sizes().last().map_or(0, |&cards| cards)
    }

    /// Whether, when the deck runs short, the last card is dealt once for all to share, as in stud.
    pub fn has_common_card(self) -> bool {
        self.constants().dealing.has_common_card
    }

    /// For front ends: whether an equity query takes a short hand as one with cards to come, as in
    /// stud. Otherwise each unknown card is written `?`.
    #[doc(hidden)]
    pub fn fills_short_hands(self) -> bool {
        self.constants().dealing.fills
    }

    /// The kind of range that a player may hold, if any.
    pub fn range_kind(self) -> Option<RangeKind> {
        self.constants().dealing.range_kind
    }

    /// Whether hands have the [`classes`](crate::classes) of hold'em, such as top pair.
    pub fn has_classes(self) -> bool {
        self.constants().dealing.has_classes
    }

    /// Ranks cards that have been checked.
    pub(crate) fn play(self, hole: &[Card], board: &[Card]) -> Evaluation {
        struct Play<'a>(&'a [Card], &'a [Card]);
        impl ForGame for Play<'_> {
            type Output = Evaluation;

            fn run<G: Variant>(self) -> Evaluation {
                let hand = G::MainScoring::play(self.0, self.1)
                    .expect("every hand qualifies for the main scoring");
                Evaluation { hand, low: G::LowScoring::play(self.0, self.1) }
            }
        }
        self.dispatch(Play(hole, board))
    }

    pub(super) fn has_rules(self, rules: Rules) -> bool {
        Self { rules, ..self }.try_dispatch(GetConstants).is_some()
    }

    pub(crate) fn constants(self) -> Constants {
        self.dispatch(GetConstants)
    }

    pub(crate) fn dispatch<W: ForGame>(self, work: W) -> W::Output {
        self.try_dispatch(work).expect("`with_rules` lets only listed pairings through")
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::HOLDEM
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({})", self.rules)
    }
}
