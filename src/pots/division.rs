//! One table's chips before any hand is shown: the pots, their rake, and what goes back.

use super::stakes::Stakes;
use super::{MOST_PLAYERS, PlayerSet, PotError};
use core::num::Wrapping;

/// What the house takes.
#[derive(Clone, Copy, Debug)]
pub enum Rake<'a> {
    /// From all the pots together.
    Total(u64),
    /// From each pot, the main pot first.
    ByPot(&'a [u64]),
}

/// The main pot, or a side pot.
#[derive(Clone, Copy, Debug, Default)]
pub struct PotSize {
    /// Before the rake. An uncalled bet is not among them.
    pub chips: u64,
    pub rake: u64,
    pub players: PlayerSet,
}

#[derive(Clone, Debug, Default)]
pub struct Division {
    /// Each live player's bet ends one pot at most.
    pots: [PotSize; MOST_PLAYERS],
    len: usize,
    /// The part of each player's bet that no live opponent matched.
    pub returned: [u64; MOST_PLAYERS],
}

impl Rake<'_> {
    pub fn amounts(&self) -> &[u64] {
        match self {
            Self::Total(rake) => core::slice::from_ref(rake),
            Self::ByPot(rakes) => rakes,
        }
    }
}

impl Division {
    /// With no rake. If the chips add up to more than 64 bits hold, it is meaningless.
    pub fn new(bets: &[u64], dead_money: u64, live: PlayerSet) -> Self {
        let mut left = [[Wrapping(0)]; MOST_PLAYERS];
        left.iter_mut().zip(bets).for_each(|(left, &bet)| *left = [Wrapping(bet)]);
        let (dead_money, live) = ([Wrapping(dead_money)], [live.0]);
        let mut pots = [(0, 0); MOST_PLAYERS];
        let mut stakes = Stakes { bets: &mut left[..bets.len()], dead_money, live };
        stakes.each_pot(|number, [Wrapping(chips)], [players]| pots[number] = (chips, players));

        let mut division = Self { returned: left.map(|[chips]| chips.0), ..Self::default() };
        division.set_pots(pots.into_iter(), bets);
        division
    }

    /// Takes the chips and players of the pots that [`Stakes`] made, and then of any empty ones.
    /// A live player's uncalled bet moves from the last of them to what is returned.
    #[inline]
    pub fn set_pots(&mut self, made: impl Iterator<Item = (u64, u16)>, bets: &[u64]) {
        self.len = 0;
        for (pot, (chips, players)) in self.pots.iter_mut().zip(made) {
            *pot = PotSize { chips, rake: 0, players: PlayerSet(players) };
            self.len += usize::from(self.len == 0 || chips > 0);
        }
        let last = &mut self.pots[self.len - 1];
        if last.players.len() == 1 {
            let alone = last.players.0.trailing_zeros() as usize;
            self.returned[alone] = uncalled(bets, alone);
            last.chips = last.chips.wrapping_sub(self.returned[alone]);
        }
    }

    /// The main pot, even if it is empty, and then the side pots. Only the last can be empty.
    pub fn pots(&self) -> &[PotSize] {
        &self.pots[..self.len]
    }

    /// Each pot's rake, and then zeros.
    #[inline]
    pub fn rakes(&self) -> [u64; MOST_PLAYERS] {
        self.pots.map(|pot| pot.rake)
    }

    /// Takes the rake, which like the pots is a multiple of the `chip`.
    #[inline]
    pub fn rake(&mut self, rake: Rake<'_>, chip: u64) -> Result<(), PotError> {
        let with_chips = self.pots().iter().take_while(|pot| pot.chips > 0).count();
        let pots = &mut self.pots[..with_chips];
        match rake {
            Rake::Total(0) => Ok(()),
            Rake::Total(rake) => share_rake(pots, rake, chip),
            Rake::ByPot(rakes) if rakes.len() != pots.len() => {
                Err(PotError::RakeCount { rakes: rakes.len(), pots: pots.len() })
            }
            Rake::ByPot(rakes) => {
                for (number, (pot, &rake)) in pots.iter_mut().zip(rakes).enumerate() {
                    if rake > pot.chips {
                        let (pot, chips) = (Some(number), pot.chips);
                        return Err(PotError::RakeTooLarge { rake, pot, chips });
                    }
                    pot.rake = rake;
                }
                Ok(())
            }
        }
    }
}

/// A rake of 5 from pots of 90 and 60 takes 3 and 2. One of 6 is 3.6 and 2.4: those are rounded
/// down, and the chip that is left comes from the earliest pot that has one.
#[inline]
fn share_rake(pots: &mut [PotSize], rake: u64, chip: u64) -> Result<(), PotError> {
    let chips: u64 = pots.iter().map(|pot| pot.chips).sum();
    if rake > chips {
        return Err(PotError::RakeTooLarge { rake, pot: None, chips });
    }
    let mut rest = rake;
    for pot in &mut *pots {
        let wide = || (u128::from(rake) * u128::from(pot.chips) / u128::from(chips)) as u64;
        let by_size = rake.checked_mul(pot.chips).map_or_else(wide, |product| product / chips);
        pot.rake = if chip == 1 { by_size } else { by_size - by_size % chip };
        rest -= pot.rake;
    }
    for pot in pots {
        let more = rest.min(pot.chips - pot.rake);
        (pot.rake, rest) = (pot.rake + more, rest - more);
    }
    Ok(())
}

/// What a player put in beyond every other.
fn uncalled(bets: &[u64], player: usize) -> u64 {
    let others = bets.iter().enumerate().filter(|&(other, _)| other != player);
    bets[player].saturating_sub(others.map(|(_, &bet)| bet).max().unwrap_or(0))
}
