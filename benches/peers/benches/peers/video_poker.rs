//! The example's return of a pay table, beside the time in which `pokers` ranks all seven-card hands.

use crate::hands::every_hand_by_pokers;
use crate::race::Race;
use criterion::Criterion;

#[allow(dead_code)]
#[path = "../../../../examples/video_poker.rs"]
mod example;

pub fn run(criterion: &mut Criterion) {
    Race::new("a pay table's return", 1)
        .with("pokers, every hand", every_hand_by_pokers)
        .with("Jacks or Better", || example::best_return(example::jacks_or_better()))
        .with("Deuces Wild", || example::best_return(example::deuces_wild()))
        .run(criterion);
}
