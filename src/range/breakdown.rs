//! A range on a board, by made hand and draw.

use super::Range;
use super::weights::COMBOS;
use crate::cards::{Card, CardSet, Combo};
use crate::classes::{ClassError, ClassSet, Classifier, HandClass};
use crate::eval::EvalError;
use crate::games::Game;
use core::fmt;
use std::vec::Vec;

/// The combos of a range that a board leaves, each with its class.
///
/// ```
/// use primehand::classes::{Draw, MadeHand};
/// use primehand::{CardSet, games::Game, parse_hand, range::Range};
///
/// let range: Range = "AA,KK,AQs:0.5".parse()?;
/// let flop = range.breakdown(Game::HOLDEM, &parse_hand::<3>("Kh 9h 4c")?, CardSet::EMPTY)?;
/// assert_eq!((flop.total().combos, flop.total().weight), (13, 11.0));
/// assert_eq!(flop.count(MadeHand::Set).share, 3.0 / 11.0);
/// assert_eq!(flop.keep(Draw::Flush)?.to_string(), "AhQh:0.5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Breakdown {
    range: Range,
    classes: Vec<(Combo, HandClass)>,
}

/// How much of a range is of some classes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Count {
    /// The combos, whatever their weights.
    pub combos: usize,
    /// The sum of their weights.
    pub weight: f64,
    /// That weight, as a fraction of all that the board leaves of the range.
    pub share: f64,
}

impl Range {
    /// Classifies each combo on a flop, turn or river of hold'em or short deck. Combos that hold a
    /// card of the board, a dead one or one that is not in the deck are left out.
    pub fn breakdown(
        &self,
        game: Game,
        board: &[Card],
        dead: CardSet,
    ) -> Result<Breakdown, BreakdownError> {
        let classifier = Classifier::new(game)?;
        EvalError::check_count("a board", 3..=5, board.len())
            .and_then(|()| EvalError::check_cards(board.iter(), game.deck()))
            .map_err(ClassError::from)?;
        let seen = dead | CardSet::from_iter(board) | !game.deck();
        let range = self.without(seen).ok_or(BreakdownError::NoCombo)?;
        let classes = (Combo::ALL.iter().filter(|combo| range.weights[combo.index()] > 0.0))
            .map(|&combo| Ok((combo, classifier.classify(combo.cards(), board)?)))
            .collect::<Result<_, ClassError>>()?;
        Ok(Breakdown { range, classes })
    }
}

impl Breakdown {
    /// The combos that the board leaves.
    pub fn range(&self) -> &Range {
        &self.range
    }

    /// Counts them all.
    pub fn total(&self) -> Count {
        Count { combos: self.classes.len(), weight: self.range.weights.iter().sum(), share: 1.0 }
    }

    /// Counts the combos of a made hand, with a draw, or in any of a set of classes. The made hands'
    /// shares sum to 1; a combo may have several draws, or none.
    pub fn count(&self, classes: impl Into<ClassSet>) -> Count {
        let add = |(combos, sum), index: usize| (combos + 1, sum + self.range.weights[index]);
        let (combos, weight) = self.indices(classes.into()).fold((0, 0.0), add);
        Count { combos, weight, share: weight / self.total().weight }
    }

    /// The range of those same combos, with their weights unchanged. It is an error if there are none.
    pub fn keep(&self, classes: impl Into<ClassSet>) -> Result<Range, BreakdownError> {
        let (classes, mut weights) = (classes.into(), [0.0; COMBOS]);
        self.indices(classes).for_each(|index| weights[index] = self.range.weights[index]);
        Range::new(weights, Vec::new()).map_err(|_| BreakdownError::NoneKept(classes))
    }

    fn indices(&self, classes: ClassSet) -> impl Iterator<Item = usize> {
        let matching = self.classes.iter().filter(move |(_, class)| classes.matches(*class));
        matching.map(|(combo, _)| combo.index())
    }
}

/// Why a range could not be read on a board, or a filter left nothing of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BreakdownError {
    /// The game has no classes, or the cards are no board.
    Class(ClassError),
    /// No combo of the range can be held.
    NoCombo,
    /// No combo is of these classes.
    NoneKept(ClassSet),
}

impl From<ClassError> for BreakdownError {
    fn from(cause: ClassError) -> Self {
        Self::Class(cause)
    }
}

impl fmt::Display for BreakdownError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Class(cause) => cause.fmt(f),
            Self::NoCombo => f.write_str(
                "nothing is left: every combo has a card that is on the board, dead or not in the deck",
            ),
            Self::NoneKept(ClassSet::EMPTY) => f.write_str("nothing is left: no class is kept"),
            Self::NoneKept(classes) => {
                write!(f, "nothing is left: on this board the range has no combo of {classes}")
            }
        }
    }
}

impl core::error::Error for BreakdownError {}
