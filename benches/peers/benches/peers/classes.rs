//! Made hands and draws, beside `eval7`.

use crate::deals::{each, random};
use crate::race::Race;
use criterion::Criterion;
use primehand::classes::{Classifier, classify};
use primehand::{Card, CardSet, eval7};

pub fn run(criterion: &mut Criterion) {
    let hands = random::<7>(200_000, CardSet::EMPTY);
    let indices = |places: std::ops::Range<usize>| -> Vec<u8> {
        hands.iter().flat_map(|hand| &hand[places.clone()]).map(|card| card.index()).collect()
    };
    let mut race = Race::new("classify", hands.len()).with("eval7", each(&hands, eval7));
    for (street, width) in [("flop", 3), ("turn", 4), ("river", 5)] {
        let one =
            move |hand: &[Card; 7]| classify([hand[0], hand[1]], &hand[2..2 + width]).unwrap();
        let (holes, boards) = (indices(0..2), indices(2..2 + width));
        let (mut made, mut draws) = (vec![0; hands.len()], vec![0; hands.len()]);
        race = race.with(street, each(&hands, one)).with(&format!("{street}, batch"), move || {
            Classifier::HOLDEM.classify_many(&holes, &boards, width, &mut made, &mut draws).unwrap()
        });
    }
    race.run(criterion);
}
