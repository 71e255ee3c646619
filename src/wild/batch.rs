//! Many hands at once, as bare indices.

use super::{CardOrJoker, WildError, WildRank, WildRowError, Wilds};

impl Wilds {
    /// Checks and ranks rows of `N` indices (5, 6 or 7), in which the jokers are 52 and 53, and
    /// writes each [`strength`](WildRank::strength).
    ///
    /// The error names the first row that is no hand. The rows before it have been ranked.
    ///
    /// # Panics
    ///
    /// If the slices differ in length.
    ///
    /// ```
    /// let (wilds, mut strengths) = (primehand::wild::Wilds::NONE.with_jokers(), [0; 2]);
    /// let error = wilds.eval_indices(&[[48, 49, 50, 51, 52], [0, 1, 2, 3, 54]], &mut strengths);
    /// assert_eq!((strengths[0], error.unwrap_err().row), (7475, 1));
    /// ```
    #[track_caller]
    pub fn eval_indices<const N: usize>(
        &self,
        rows: &[[u8; N]],
        strengths: &mut [u16],
    ) -> Result<(), WildRowError> {
        const { assert!(matches!(N, 5..=7), "a hand has 5 to 7 cards") };
        crate::batch::assert_same_length(rows.len(), strengths.len());
        for (row, (indices, strength)) in rows.iter().zip(strengths).enumerate() {
            let rank = self.evaluate_indices(indices).map_err(|cause| WildRowError { row, cause });
            *strength = rank?.strength();
        }
        Ok(())
    }

    /// Checks and ranks one row.
    #[inline(always)]
    fn evaluate_indices<const N: usize>(&self, indices: &[u8; N]) -> Result<WildRank, WildError> {
        let (mut cards, mut seen, mut repeated) = ([CardOrJoker::JOKERS[0]; N], 0u64, 0);
        for (position, &index) in indices.iter().enumerate() {
            let card = CardOrJoker::from_index(index);
            cards[position] = card.ok_or(WildError::BadIndex { index, position })?;
            (seen, repeated) = (seen | 1 << index, repeated | seen & 1 << index);
        }
        let has_joker = seen >> CardOrJoker::JOKERS[0].index() != 0;
        if repeated != 0 || !self.has_jokers() && has_joker {
            self.check(cards.into_iter())?;
            WildError::check_joker_indices(&cards)?;
        }
        Ok(self.eval(&cards))
    }
}
