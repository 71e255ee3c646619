//! Some of a table's players.

use super::MOST_PLAYERS;
use crate::eval::batch::bits::set_bits;
use core::fmt;

/// Some of a table's players, counted from 0, in 16 bits.
///
/// ```
/// let winners = primehand::pots::Pots::new(&[5, 5, 5]).settle(&[7u16, 3, 7])?.winners();
/// assert_eq!(Vec::from_iter(winners.iter()), [0, 2]);
/// assert_eq!((winners.contains(1), winners.len(), winners.bits()), (false, 2, 0b101));
/// # Ok::<(), primehand::pots::PotError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct PlayerSet(pub(crate) u16);

impl PlayerSet {
    /// Nobody.
    pub const EMPTY: Self = Self(0);

    /// Everyone at a table of up to ten.
    #[cfg(feature = "std-base")]
    #[inline]
    pub(crate) const fn first(players: usize) -> Self {
        Self((1 << players) - 1)
    }

    /// Bit `n` stands for player `n`.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether this player is one of them.
    #[inline]
    pub const fn contains(self, player: usize) -> bool {
        player < MOST_PLAYERS && self.0 >> player & 1 == 1
    }

    /// How many there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The players, in seat order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        set_bits(self.0.into())
    }
}

impl fmt::Debug for PlayerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
