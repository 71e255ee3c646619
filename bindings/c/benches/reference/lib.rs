//! Rust's unchecked `batch::eval7` on Rust's own arrays, for `benches/batch.c` to race against.

#![expect(unsafe_code, reason = "C needs unmangled names")]

use primehand::{Card, Deck, HandRank, batch};

/// Random hands, and room for their ranks.
pub struct Reference {
    hands: Vec<[Card; 7]>,
    ranks: Vec<HandRank>,
}

/// Deals this many hands.
#[unsafe(no_mangle)]
pub extern "C" fn reference_new(rows: usize) -> Box<Reference> {
    let mut deck = Deck::new(1);
    let deal = |_| {
        deck.reset();
        deck.deal().expect("a full deck has seven cards")
    };
    Box::new(Reference { hands: (0..rows).map(deal).collect(), ranks: vec![HandRank::MIN; rows] })
}

/// The index of one of the cards dealt, counted across the hands.
#[unsafe(no_mangle)]
pub extern "C" fn reference_card(reference: &Reference, place: usize) -> u8 {
    reference.hands.as_flattened()[place].index()
}

/// Ranks every hand: the work that is timed.
#[unsafe(no_mangle)]
pub extern "C" fn reference_run(reference: &mut Reference) {
    batch::eval7(&reference.hands, &mut reference.ranks);
}

/// The strength found for one hand.
#[unsafe(no_mangle)]
pub extern "C" fn reference_strength(reference: &Reference, row: usize) -> u16 {
    reference.ranks[row].strength()
}
