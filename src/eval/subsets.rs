//! The ways to choose some of a few cards.

use crate::cards::Card;

/// Every choice of `K` of the cards, each in the order given.
#[inline]
pub fn subsets<const K: usize>(cards: &[Card]) -> impl Iterator<Item = [Card; K]> + Clone {
    let first = (K <= cards.len()).then(|| core::array::from_fn(|place| place));
    let next = |chosen: &[usize; K]| {
        // Move the last place that has room one step on, and close the others up behind it.
        let moved = (0..K).rfind(|&place| chosen[place] + K - place < cards.len())?;
        let step = |place: usize| chosen[moved] + 1 + place - moved;
        Some(core::array::from_fn(|place| if place < moved { chosen[place] } else { step(place) }))
    };
    core::iter::successors(first, next).map(|chosen| chosen.map(|place| cards[place]))
}
