//! Who leads a pot among the hands dealt so far, and how one more hand changes that.

use super::pairs::Strength;
use crate::equity::recorder::Winners;

#[derive(Clone, Copy)]
pub struct Lead {
    best: Strength,
    winners: Winners,
}

/// Whether a hand is below the best, level with it or above it (0, 1 or 2), for high and for low.
pub type Standing = [usize; 2];

/// The weight of some hands, by their [`Standing`].
pub type ByStanding = [[f64; 3]; 3];

impl Lead {
    pub const NOBODY: Self =
        Self { best: Strength { high: 0, low: 0 }, winners: Winners { high: 0, low: 0 } };

    #[inline(always)]
    pub fn with(&self, player: usize, hand: Strength) -> Self {
        Self { best: self.best.best(hand), winners: self.winners_with(player, self.standing(hand)) }
    }

    #[inline(always)]
    pub fn standing(&self, Strength { high, low }: Strength) -> Standing {
        // No low is level with nothing.
        [(high, self.best.high), (low, self.best.low)]
            .map(|(own, best)| usize::from(own >= best.max(1)) + usize::from(own > best))
    }

    /// The winners for each standing that a last player's hands have, and the weight of those hands.
    pub fn outcomes(
        &self,
        player: usize,
        hands: &ByStanding,
    ) -> impl Iterator<Item = (Winners, f64)> {
        let weights = hands.as_flattened().iter().enumerate().filter(|&(_, &weight)| weight > 0.0);
        weights.map(move |(at, &weight)| (self.winners_with(player, [at / 3, at % 3]), weight))
    }

    fn winners_with(&self, player: usize, [high, low]: Standing) -> Winners {
        let joined =
            |winners: u16, standing: usize| [winners, winners | 1 << player, 1 << player][standing];
        Winners { high: joined(self.winners.high, high), low: joined(self.winners.low, low) }
    }
}
