//! The idiom for a simulator: how often do pocket aces win against five random hands?
//!
//! Deal from a `Deck` with the known cards taken out, sum the board once in a `Hand`, and add each
//! player's two cards to it.

use primehand::{Deck, Hand, ParseCardError, parse_hand};

const DEALS: u32 = 1_000_000;

fn main() -> Result<(), ParseCardError> {
    let hero = Hand::from_iter(parse_hand::<2>("As Ah")?);
    let mut deck = Deck::new(54).without(hero.cards());
    let mut wins = 0;
    for _ in 0..DEALS {
        deck.reset();
        let board = Hand::from_iter(deck.deal::<5>().expect("50 cards are left"));
        let holes = deck.deal::<10>().expect("45 cards are left");
        let best_other = holes.chunks(2).map(|hole| (board + hole[0] + hole[1]).rank()).max();
        wins += u32::from(Some((board + hero).rank()) > best_other);
    }
    println!("aces win {:.1}% of {DEALS} deals", 100.0 * f64::from(wins) / f64::from(DEALS));
    Ok(())
}
