//! The result of a showdown.

use super::Evaluation;
use std::string::String;
use std::vec::Vec;

/// Who won what, and why. Players count from 0.
///
/// ```
/// # use primehand::{games::{Game, Showdown}, parse_hand};
/// let outcome = Showdown::new(Game::BADUGI)
///     .player(&parse_hand::<4>("Ks Qd Jh Tc")?)
///     .player(&parse_hand::<4>("As 2d 3h 4h")?)
///     .settle()?;
/// assert_eq!(outcome.reason, "four cards beat three cards");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Outcome {
    /// The players who get part of the main pot, in seat order.
    pub winners: Vec<usize>,
    /// Why they do.
    pub reason: String,
    /// Each player's result.
    pub players: Vec<Seat>,
    /// With bets: the main pot, then the side pots. Chips that go back are in none of them.
    pub pots: Vec<Pot>,
    /// With several boards, what is won on each: its part of every pot, and of the shares and
    /// payouts. Above, the winners and all the amounts are then over all of them, and the rest
    /// describes the first. With one board this is empty.
    pub boards: Vec<Outcome>,
    /// What the user should be told: that chips were paid with cards still to come.
    pub notes: Vec<String>,
}

/// One player's result.
///
/// ```
/// # use primehand::{games::{Game, Showdown}, parse_hand};
/// let showdown = Showdown::new(Game::STUD).player(&parse_hand::<2>("As Ad")?).player(&[]);
/// let outcome = showdown.folded([1]).bets([30, 10]).settle()?;
/// assert_eq!((outcome.players[0].payout, outcome.players[0].returned), (40, 20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Seat {
    /// What the cards make, unless they were not shown or the hand ended before the flop.
    pub evaluation: Option<Evaluation>,
    /// Whether the player folded.
    pub folded: bool,
    /// The fraction of all the chips put in, before odd ones are rounded.
    pub share: f64,
    /// The chips received, returned ones included; 0 with no bets. With the rake, they sum to the
    /// chips put in.
    pub payout: u64,
    /// The part of the player's own bet that nobody matched.
    pub returned: u64,
}

/// The main pot, or a side pot.
///
/// ```
/// # use primehand::{games::{Game, Showdown}, parse_cards};
/// let mut showdown = Showdown::new(Game::STUD).bets([50, 100, 100]);
/// for card in parse_cards("As Ks Qs") {
///     showdown = showdown.player(&[card?]);
/// }
/// let side = &showdown.settle()?.pots[1];
/// assert_eq!((side.chips, &side.winners[..]), (100, &[1][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Pot {
    /// Its size, before the rake.
    pub chips: u64,
    /// The players who could win it.
    pub players: Vec<usize>,
    /// Those with the best hand; in a split game, the best high.
    pub winners: Vec<usize>,
    /// Those with the best low, if there is one.
    pub low_winners: Vec<usize>,
    /// What the house takes from it.
    pub rake: u64,
    /// What it pays to each player at the table, in seat order.
    pub payouts: Vec<u64>,
}
