//! Why some bets cannot be settled.

use super::{MOST_BOARDS, MOST_PLAYERS};
use core::fmt;

/// Bets and ranks that make no table.
///
/// ```
/// let error = primehand::pots::Pots::new(&[10, 10]).settle(&[0u16, 0]).unwrap_err();
/// assert_eq!(error.to_string(), "every player has folded, so nobody can win");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum PotError {
    /// There are fewer players than `least`, or more than ten.
    #[non_exhaustive]
    PlayerCount { least: usize, found: usize },
    /// There is not one bet for each player.
    #[non_exhaustive]
    BetCount { bets: usize, players: usize },
    /// There is no board's worth of ranks, or there are more than four.
    #[non_exhaustive]
    BoardCount { found: usize },
    /// The bets and the dead money add up to more than 64 bits hold.
    BetsTooLarge,
    /// The winner is not at the table.
    #[non_exhaustive]
    NoSuchPlayer { player: usize, players: usize },
    /// A player has a rank on one board and none on another.
    #[non_exhaustive]
    PartlyFolded { player: usize },
    /// Nobody is left to win.
    AllFolded,
}

impl PotError {
    #[inline]
    pub(crate) fn check_players(least: usize, found: usize) -> Result<(), Self> {
        let fits = (least..=MOST_PLAYERS).contains(&found);
        if fits { Ok(()) } else { Err(Self::PlayerCount { least, found }) }
    }

    #[inline]
    pub(crate) fn check_boards(found: usize) -> Result<(), Self> {
        if (1..=MOST_BOARDS).contains(&found) { Ok(()) } else { Err(Self::BoardCount { found }) }
    }

    /// All the chips on a table, if they can be counted.
    #[inline]
    pub(crate) fn check_total(bets: &[u64], dead_money: u64) -> Result<u64, Self> {
        let total = bets.iter().try_fold(dead_money, |sum, &bet| sum.checked_add(bet));
        total.ok_or(Self::BetsTooLarge)
    }
}

impl fmt::Display for PotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PlayerCount { least, found } => {
                write!(f, "there must be {least} to {MOST_PLAYERS} players, not {found}")
            }
            Self::BetCount { bets, players } => {
                write!(f, "there must be one bet for each player: {players}, not {bets}")
            }
            Self::BoardCount { found } => {
                write!(f, "there must be 1 to {MOST_BOARDS} boards, not {found}")
            }
            Self::BetsTooLarge => write!(f, "the bets add up to more than {}", u64::MAX),
            Self::NoSuchPlayer { player, players } => {
                write!(f, "there is no player {}: there are {players}", player.saturating_add(1))
            }
            Self::PartlyFolded { player } => {
                write!(f, "player {} has a rank on some boards but not on all", player + 1)
            }
            Self::AllFolded => f.write_str("every player has folded, so nobody can win"),
        }
    }
}

impl core::error::Error for PotError {}
