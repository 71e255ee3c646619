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
    /// The rake is more than the `chips` of this `pot`, counted from 0, or of all the pots.
    #[non_exhaustive]
    RakeTooLarge { rake: u64, pot: Option<usize>, chips: u64 },
    /// There is a list of rakes, but not one for each pot.
    #[non_exhaustive]
    RakeCount { rakes: usize, pots: usize },
    /// This player's bet is no multiple of the chip.
    #[non_exhaustive]
    OddBet { player: usize, amount: u64, chip: u64 },
    /// The dead money is no multiple of the chip.
    #[non_exhaustive]
    OddDeadMoney { amount: u64, chip: u64 },
    /// A rake is no multiple of the chip.
    #[non_exhaustive]
    OddRake { amount: u64, chip: u64 },
    /// The chip is worth nothing.
    NoChip,
    /// The player with the button is not at the table.
    #[non_exhaustive]
    NoSuchButton { button: usize, players: usize },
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
        self.write(f, |chips| chips)
    }
}

impl PotError {
    /// Writes the message, with each amount as `shown`: as money, say, where the chips are cents.
    pub(crate) fn write<A: fmt::Display>(
        &self,
        f: &mut dyn fmt::Write,
        shown: impl Fn(u64) -> A,
    ) -> fmt::Result {
        let mut is_odd = |what: fmt::Arguments<'_>, amount, chip| {
            let (amount, chip) = (shown(amount), shown(chip));
            write!(f, "{what} is {amount}, which is no multiple of the chip, {chip}")
        };
        match *self {
            Self::OddBet { player, amount, chip } => {
                is_odd(format_args!("player {}'s bet", player + 1), amount, chip)
            }
            Self::OddDeadMoney { amount, chip } => {
                is_odd(format_args!("the dead money"), amount, chip)
            }
            Self::OddRake { amount, chip } => is_odd(format_args!("the rake"), amount, chip),
            Self::NoChip => f.write_str("the chip is 0, but it must be worth something"),
            Self::RakeTooLarge { rake, pot, chips } => {
                write!(f, "a rake of {} is more than the {} in ", shown(rake), shown(chips))?;
                match pot {
                    None => f.write_str("the pots, in which no uncalled bet counts"),
                    Some(0) => f.write_str("the main pot"),
                    Some(side) => write!(f, "side pot {side}"),
                }
            }
            Self::RakeCount { rakes, pots } => {
                write!(f, "the rake must be one amount, or one for each pot: {pots}, not {rakes}")
            }
            Self::NoSuchButton { button, players } => write!(
                f,
                "player {} cannot have the button: there are {players} players",
                button.saturating_add(1)
            ),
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
