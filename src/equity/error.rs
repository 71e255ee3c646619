//! Why a query has no answer.

use crate::cards::ParseCardError;
use crate::games::{Game, GameError, MOST_PLAYERS, Place};
use crate::range::RangeError;
#[cfg(feature = "omaha")]
use crate::range::omaha::OmahaRangeError;
use core::fmt;
use std::boxed::Box;
use std::string::{String, ToString};
use std::vec::Vec;

/// A query that cannot be answered. Players count from 0 here, and from 1 in the message.
///
/// ```
/// let error = primehand::equity::Query::new(["AA", "KK", "AA", "AA"]).run().unwrap_err();
/// assert!(error.to_string().starts_with("the ranges of players 1, 3 and 4 cannot be dealt"));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum EquityError {
    /// The cards or the number of players break the game's rules.
    Game(GameError),
    /// A player's cards could not be read.
    #[non_exhaustive]
    Cards { player: usize, error: ParseCardError },
    /// A player's range could not be read.
    #[non_exhaustive]
    Range { player: usize, error: RangeError },
    /// A range, or equity by combo, was asked for in a game whose hands are not two cards.
    NotTwoCards,
    /// A random hand has no one size to take, as the other hands differ.
    #[non_exhaustive]
    RandomSize { player: usize },
    /// Each combo of a player's range holds a card that is elsewhere, or not in the deck.
    #[non_exhaustive]
    Blocked { player: usize },
    /// These players' ranges cannot all be dealt at once, though any fewer of them can (in Omaha, as
    /// far as a search could tell).
    #[non_exhaustive]
    Undealable { players: Vec<usize> },
    /// More cards are to be dealt than are left.
    #[non_exhaustive]
    DeckTooSmall { needed: usize, left: usize },
    /// The ranges fit together too rarely to be sampled.
    TooRare,
    /// An exact answer would take about this long on one thread.
    #[non_exhaustive]
    TooSlow { seconds: f64 },
    /// The number of trials is 0.
    NoTrials,
    /// The precision is not a number from 0.000001 to 1.
    Precision,
    /// No card is still to come, or there is no flop yet.
    NoNextCard,
    /// A shard or a tally is not of this query.
    ForeignShard,
    /// Two tallies count the same shard.
    RepeatedShard,
    /// An exact answer was cancelled.
    Cancelled,
    /// Equity after each next card was asked for, with no flop or turn.
    NoFlopOrTurn,
    /// A row of [`equity_many`](super::equity_many), counted from 0 in the message too, is at fault.
    #[non_exhaustive]
    Row { row: usize, error: Box<EquityError> },
    /// A number is neither a card's index nor 255.
    #[non_exhaustive]
    CardIndex { place: Place, index: u8 },
    /// An `array` of [`equity_many`](super::equity_many) is not so many rows of this width.
    #[non_exhaustive]
    Shape { array: &'static str, len: usize, rows: usize, width: usize },
    /// A player's Omaha range could not be read.
    #[cfg(feature = "omaha")]
    #[non_exhaustive]
    OmahaRange { player: usize, error: OmahaRangeError },
    /// A player has an Omaha range in another game.
    #[non_exhaustive]
    NotOmaha { player: usize },
    /// The game has no hands of the size that was asked for.
    #[non_exhaustive]
    Hole { game: Game, hole: usize },
    /// A player's hand or range is not of the size that was asked for, or that the others have.
    #[non_exhaustive]
    HoleSize { player: usize, found: usize, hole: usize },
    /// A search found no way to deal the Omaha ranges together, nor a proof that there is none.
    NoDealFound,
    /// A hand in a row of [`equity_many`](super::equity_many) lacks some of its cards.
    #[non_exhaustive]
    ShortHand { game: Game, player: usize, found: usize },
    /// A row of [`equity_vs_random`](super::equity_vs_random) has no opponent, or too many.
    Opponents,
    /// A player who has folded has a range, or text with this `error`, and not cards.
    #[non_exhaustive]
    FoldedRange { player: usize, error: Option<ParseCardError> },
}

impl From<GameError> for EquityError {
    fn from(error: GameError) -> Self {
        Self::Game(error)
    }
}

impl fmt::Display for EquityError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(error) => error.fmt(f),
            Self::Cards { player, error } => write!(f, "player {}, {error}", player + 1),
            Self::Range { player, error } => {
                let joint = if error.token().is_some() { "," } else { ":" };
                write!(f, "player {}{joint} {error}", player + 1)
            }
            #[cfg(feature = "omaha")]
            Self::OmahaRange { player, error } => {
                let joint = if error.token().is_some() { "," } else { ":" };
                write!(f, "player {}{joint} {error}", player + 1)
            }
            Self::NotOmaha { player } => write!(f, "player {} has an Omaha range, but the game is not Omaha", player + 1),
            Self::Hole { game, hole } => match game.hole_sizes().into_inner() {
                (least, most) if least == most => write!(f, "a hand in {game} has {least} cards, not {hole}"),
                (least, most) => write!(f, "a hand in {game} has {least} to {most} cards, not {hole}"),
            },
            Self::HoleSize { player, found, hole } => {
                write!(f, "player {} has {found} cards, but the hands have {hole}", player + 1)
            }
            Self::NoDealFound => f.write_str("no way was found to deal the ranges together: widen some of them"),
            Self::NotTwoCards => f.write_str(
                "hold'em ranges and combos are for games in which a hand is two cards, which are hold'em and short deck: \
                 in the others, ask for no combos and give cards, with ? for each unknown one",
            ),
            &Self::ShortHand { game, player, found } => write!(
                f,
                "player {}: {}: give the whole hand, or no cards for an empty seat",
                player + 1,
                GameError::HoleCount { game, found }
            ),
            Self::RandomSize { player } => write!(
                f,
                "player {} is random, but the other hands differ in size: write a ? for each card",
                player + 1
            ),
            Self::Blocked { player } => write!(
                f,
                "player {}'s range is wholly blocked: each combo holds a card that is on the board, \
                 dead, in another hand or not in the deck",
                player + 1
            ),
            Self::Undealable { players } => {
                let mut names: Vec<String> = players.iter().map(|player| (player + 1).to_string()).collect();
                let last = names.pop().unwrap_or_default();
                write!(
                    f,
                    "the ranges of players {} and {last} cannot be dealt together: some card is always needed twice",
                    names.join(", ")
                )
            }
            Self::DeckTooSmall { needed, left } => {
                write!(f, "{needed} more cards must be dealt, but the deck has only {left} left")
            }
            Self::TooRare => f.write_str("the ranges fit together too rarely to be sampled: widen them, or seat fewer players; narrow ones can also be counted exactly"),
            Self::TooSlow { seconds } => {
                let days = seconds / 86_400.0;
                let time = match days / 365.25 {
                    1e6.. => std::format!("{:.0e} years", days / 365.25),
                    2.0.. => std::format!("{:.0} years", days / 365.25),
                    _ => std::format!("{days:.1} days"),
                };
                write!(f, "an exact answer would take about {time} on one thread: sample it instead")
            }
            Self::Opponents => write!(f, "there must be 1 to {} opponents", MOST_PLAYERS - 1),
            Self::FoldedRange { player, error } => {
                write!(f, "player {} has folded, so give cards and no range, with ? for each that was not shown", player + 1)?;
                error.iter().try_for_each(|error| write!(f, ": {error}"))
            }
            Self::NoTrials => f.write_str("sampling needs at least one trial"),
            Self::Precision => f.write_str("the precision is a fraction from 0.000001 to 1"),
            Self::NoNextCard => {
                f.write_str("outs need a next card: a board of 3 or 4 cards or, with no board, a hand that is not full")
            }
            Self::ForeignShard => f.write_str("the shard or tally is not of this query, seed and release"),
            Self::RepeatedShard => f.write_str("both tallies count the same shard"),
            Self::Cancelled => f.write_str("the work was cancelled"),
            Self::NoFlopOrTurn => f.write_str("equity after each next card needs a board of 3 or 4 cards"),
            Self::Row { row, error } => write!(f, "row {row}: {error}"),
            Self::CardIndex { place, index } => write!(
                f,
                "{place} has {index}, but card indices run from 0 to 51, with 255 for a missing card"
            ),
            Self::Shape { array, len, rows, width } => {
                write!(f, "{array} has {len} entries, which is not {rows} rows of {width}")
            }
        }
    }
}

impl core::error::Error for EquityError {}
