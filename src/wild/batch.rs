//! Many hands at once, as bare indices.

use super::{CardOrJoker, WildError, WildRank, WildRowError, Wilds};
use crate::eval::EvalError;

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

    /// Checks and ranks one row, of any length.
    #[inline(always)]
    pub(crate) fn evaluate_indices(&self, indices: &[u8]) -> Result<WildRank, WildError> {
        EvalError::check_count("a hand", 5..=7, indices.len())?;
        let deck = if self.contains(CardOrJoker::JOKERS[0]) { 54 } else { 52 };
        let (mut cards, mut seen) = ([CardOrJoker::JOKERS[0]; 7], 0u64);
        for (place, &index) in cards.iter_mut().zip(indices) {
            match CardOrJoker::from_index(index) {
                Some(card) if index < deck && seen >> index & 1 == 0 => *place = card,
                _ => return Err(self.fault(indices)),
            }
            seen |= 1 << index;
        }
        Ok(self.eval_slice(&cards[..indices.len()]))
    }

    /// What is wrong with a row that is no hand.
    #[cold]
    fn fault(&self, indices: &[u8]) -> WildError {
        if let Some(position) = indices.iter().position(|&it| CardOrJoker::from_index(it).is_none())
        {
            return WildError::BadIndex { index: indices[position], position };
        }
        let cards = indices.iter().filter_map(|&index| CardOrJoker::from_index(index));
        self.check(cards).err().unwrap_or_else(|| {
            let is_repeat = |&position: &usize| indices[..position].contains(&indices[position]);
            let position = (0..indices.len()).find(is_repeat).expect("no other fault is left");
            WildError::RepeatedJoker { index: indices[position], position }
        })
    }
}
