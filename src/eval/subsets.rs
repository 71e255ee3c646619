//! The ways to choose some of a few cards.

use crate::cards::Card;

/// Every choice of `K` of the cards, each in the order given.
#[inline]
pub fn subsets<const K: usize>(cards: &[Card]) -> impl Iterator<Item = [Card; K]> + Clone {
    places(cards.len()).map(|chosen| chosen.map(|place| cards[place]))
}

/// Every choice of `K` among so many places, each rising.
#[inline]
pub fn places<const K: usize>(len: usize) -> impl Iterator<Item = [usize; K]> + Clone {
    let first = (K <= len).then(|| core::array::from_fn(|place| place));
    let next = move |chosen: &[usize; K]| {
        // Move the last place that has room one step on, and close the others up behind it.
        let moved = (0..K).rfind(|&place| chosen[place] + K - place < len)?;
        let step = |place: usize| chosen[moved] + 1 + place - moved;
        Some(core::array::from_fn(|place| if place < moved { chosen[place] } else { step(place) }))
    };
    core::iter::successors(first, next)
}
