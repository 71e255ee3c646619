//! Prints the 169 starting hands by their equity against three random hands, for `src/range/order.rs`.

use primehand::equity::{EquityError, Method, Player, Query};
use primehand::range::StartingHand;

/// Gives a standard error of about 0.00004.
const TRIALS: u64 = 100_000_000;

fn main() -> Result<(), EquityError> {
    let mut hands = Vec::new();
    for hand in StartingHand::all() {
        let cards = hand.combos().next().expect("every starting hand has a combo");
        let query =
            Query::new([cards.into(), Player::random(), Player::random(), Player::random()]);
        hands.push((
            query.method(Method::Trials(TRIALS)).run()?.players[0].equity,
            hand.to_string(),
        ));
    }
    hands.sort_by(|a, b| b.0.total_cmp(&a.0));
    for row in hands.chunks(13) {
        println!("    {}", row.iter().map(|hand| &*hand.1).collect::<Vec<_>>().join(" "));
    }
    Ok(())
}
