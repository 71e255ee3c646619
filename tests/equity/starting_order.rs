//! The committed order of the 169 starting hands.

use primehand::equity::{Method, Player, Query};
use primehand::range::StartingHand;

#[test]
fn each_place_has_one_hand() {
    let mut places = Vec::from_iter(StartingHand::all().map(StartingHand::place));
    places.sort_unstable();
    assert_eq!(places, Vec::from_iter(1..=169));
}

/// Near-ties may stand in either order.
#[test]
fn no_hand_stands_below_a_clearly_weaker_one() {
    let sampled = Vec::from_iter(StartingHand::all().zip(0..).map(|(hand, seed)| {
        let players = [hand.combos().next().unwrap().into(), Player::random()];
        let query = Query::new([0, 1, 1, 1].map(|at| players[at].clone())).seed(seed);
        let own = query.method(Method::Trials(300_000)).run().unwrap().players.remove(0);
        (hand, own.equity, own.std_error.unwrap())
    }));
    for (hand, equity, error) in &sampled {
        for (above, its_equity, its_error) in
            sampled.iter().filter(|own| own.0.place() < hand.place())
        {
            assert!(equity - its_equity < 5.0 * error.hypot(*its_error), "{hand} beats {above}");
        }
    }
}
