//! The types in which a hand's worth may be given.

use crate::rank::{BadugiRank, Ranked, Ranking};

/// What a hand is worth at a showdown: a rank, or a bare `u16` strength, or an `Option` of either.
/// `None` and 0 mean no hand: the player has folded, or has no low.
#[expect(private_bounds, reason = "seals the trait")]
pub trait Strength: Number {}

pub(super) trait Number: Copy {
    fn number(self) -> u16;
}

impl<T: Number> Strength for T {}

impl Number for u16 {
    #[inline]
    fn number(self) -> u16 {
        self
    }
}

impl<R: Ranking> Number for Ranked<R> {
    #[inline]
    fn number(self) -> u16 {
        self.strength()
    }
}

impl Number for BadugiRank {
    #[inline]
    fn number(self) -> u16 {
        self.strength()
    }
}

impl<T: Number> Number for Option<T> {
    #[inline]
    fn number(self) -> u16 {
        self.map_or(0, T::number)
    }
}
