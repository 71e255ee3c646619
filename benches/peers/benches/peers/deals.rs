//! Random hands, dealt before anything is timed.

use primehand::{Card, CardSet, Deck};

pub const HANDS: usize = 1_000_000;

pub fn random<const N: usize>(count: usize, dead: CardSet) -> Vec<[Card; N]> {
    let mut deck = Deck::new(54).without(dead);
    let deal = |_| {
        deck.reset();
        deck.deal().expect("the deck has enough cards")
    };
    (0..count).map(deal).collect()
}

/// The same hands in a peer's own card type.
pub fn convert<T, const N: usize>(hands: &[[Card; N]], card: impl Fn(Card) -> T) -> Vec<[T; N]> {
    hands.iter().map(|hand| hand.map(&card)).collect()
}

/// A turn that ranks each hand and stores the rank, as a simulator would.
pub fn each<'a, H, R>(hands: &'a [H], rank: impl Fn(&H) -> R + 'a) -> impl FnMut() + 'a
where
    R: 'a,
{
    let mut ranks: Vec<R> = hands.iter().map(&rank).collect();
    move || {
        for (slot, hand) in ranks.iter_mut().zip(std::hint::black_box(hands)) {
            *slot = rank(hand);
        }
        std::hint::black_box(&mut ranks);
    }
}

/// Panics unless a peer orders the hands as we do, ties included.
pub fn assert_same_order<A: Ord + Copy, H, B: Ord>(
    peer: &str,
    ours: &[A],
    hands: &[H],
    rank: impl Fn(&H) -> B,
) {
    let mut both: Vec<(A, B)> = ours.iter().copied().zip(hands.iter().map(rank)).collect();
    both.sort_by_key(|pair| pair.0);
    let differ = both.windows(2).filter(|two| two[0].0.cmp(&two[1].0) != two[0].1.cmp(&two[1].1));
    assert_eq!(differ.count(), 0, "{peer} orders some hands differently");
}
