//! Sorts the hands of three-card poker into their classes.

use crate::classes::WEAKEST;
use crate::order::THREE_CARD;
use std::collections::BTreeMap;

/// The strength of each hand: three ranks in any order, as the digits of a number in base 13, and
/// then the same again for hands of one suit. Also each class's packed shape, from the weakest up.
pub fn tables() -> (Vec<u16>, Vec<[u8; 3]>) {
    let mut by_score = BTreeMap::new();
    for place in 0..2 * 13 * 13 * 13 {
        let ranks = [13 * 13, 13, 1].map(|digit| (place / digit % 13) as u8);
        let shape = THREE_CARD.shape(&ranks, place >= 13 * 13 * 13);
        by_score.entry(THREE_CARD.score(&shape)).or_insert((shape, Vec::new())).1.push(place);
    }
    let (mut strengths, mut shapes) = (vec![WEAKEST; 2 * 13 * 13 * 13], Vec::new());
    for ((shape, places), strength) in by_score.into_values().zip(WEAKEST..) {
        shapes.push(shape.pack());
        places.into_iter().for_each(|place| strengths[place] = strength);
    }
    (strengths, shapes)
}
