//! The committed order of the four-card classes, and the percentages that are cut from it.

use crate::range;
use primehand::equity::{Method, Player, Query};
use primehand::games::Game;
use primehand::{Card, CardSet};

fn order() -> Vec<[Card; 4]> {
    let hand = |&[a, b, c]: &[u8; 3]| {
        [0, 6, 12, 18]
            .map(|shift| Card::ALL[(u32::from_le_bytes([a, b, c, 0]) >> shift) as usize % 64])
    };
    include_bytes!("../../src/range/omaha/order.bin").as_chunks().0.iter().map(hand).collect()
}

#[test]
fn percentages_are_cut_at_the_nearest_class() {
    let order = order();
    assert_eq!((order.len(), range("100%").len()), (16_432, 270_725));
    for percent in [0.1, 5.0, 15.0, 33.3, 99.0] {
        let top = range(&format!("{percent}%"));
        assert!((top.len() as f64 - 2707.25 * percent).abs() <= 12.0, "{percent}");
        assert!(order.is_sorted_by_key(|hand| top.weight(hand) == 0.0), "{percent}");
    }
    for text in ["5%-10%", "10%-5%", "5-10%"] {
        assert_eq!(range(text), range("10%!5%"));
    }
    assert_eq!(range("15%:AA$ds").count(CardSet::EMPTY).combos, 864);
}

/// Neighbours in this sample lie about 0.001 apart, so each is held against all that are below it.
#[test]
fn a_seeded_part_of_the_order_comes_out_again() {
    let (order, mut random) = (order(), fastrand::Rng::with_seed(14));
    let mut places: Vec<usize> =
        (0..100).map(|_| random.usize(..order.len())).chain([0, 16_431]).collect();
    places.sort_unstable();
    let mut least_above = 1.0f64;
    for place in places {
        let players = [order[place].into(), Player::random(), Player::random(), Player::random()];
        let query = Query::new(players).game(Game::OMAHA).seed(place as u64).threads(1);
        let equity = query.method(Method::Trials(150_000)).run().unwrap().players[0].equity;
        // Four standard errors of a difference, the order's own among them.
        assert!(equity < least_above + 0.0065, "{:?} at {place}: {equity}", order[place]);
        least_above = least_above.min(equity);
    }
}
