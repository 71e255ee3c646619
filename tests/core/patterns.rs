//! One hand for each rank multiset and flush pattern, and the oracle's numbering of them.

use std::cmp::Reverse;

use primehand::Card;

use crate::oracle::{Order, Worth};

/// A hand, and how many hands differ from it only in suits that change nothing.
pub struct Pattern {
    pub cards: Vec<Card>,
    pub weight: u64,
}

/// The lowest rank in the order's deck, where the deuce is 0.
fn lowest(order: Order) -> usize {
    if matches!(order, Order::ShortDeck | Order::TripsBeatStraight) { 4 } else { 0 }
}

pub fn deck(order: Order) -> &'static [Card] {
    &Card::ALL[4 * lowest(order)..]
}

/// For each multiset of five to seven ranks: a hand with no flush, and one for each set of its
/// ranks that can be a flush, whose other cards are of other suits.
pub fn patterns(order: Order, size: usize) -> Vec<Pattern> {
    let mut all = Vec::new();
    for ranks in multisets(lowest(order), size) {
        let groups: Vec<&[usize]> = ranks.chunk_by(|a, b| a == b).collect();
        let mut unsuited: u64 = groups.iter().map(|group| choose(4, group.len())).product();
        for in_flush in (0..1u32 << groups.len()).filter(|chosen| chosen.count_ones() >= 5) {
            let (suit, mut cards, mut weight) = (all.len() % 4, Vec::new(), 4);
            for (place, group) in groups.iter().enumerate() {
                let suited = (in_flush >> place & 1) as usize;
                let suits = (1 - suited..).take(group.len()).map(|step| (suit + step) % 4);
                cards.extend(suits.map(|suit| Card::ALL[4 * group[0] + suit]));
                weight *= choose(3, group.len() - suited);
            }
            unsuited -= weight;
            all.push(Pattern { cards, weight });
        }
        let cards = ranks.iter().zip(0..).map(|(rank, place)| Card::ALL[4 * rank + place % 4]);
        all.push(Pattern { cards: cards.collect(), weight: unsuited });
    }
    all
}

/// Every rising list of ranks from `lowest` up with none more than four times.
pub fn multisets(lowest: usize, size: usize) -> Vec<Vec<usize>> {
    if size == 0 {
        return vec![vec![]];
    }
    let starts = (lowest..13).flat_map(|rank| (1..=size.min(4)).map(move |copies| (rank, copies)));
    starts
        .flat_map(|(rank, copies)| {
            let rests = multisets(rank + 1, size - copies).into_iter();
            rests.map(move |rest| [vec![rank; copies], rest].concat())
        })
        .collect()
}

fn choose(n: u64, k: usize) -> u64 {
    (0..k as u64).fold(1, |ways, taken| ways * (n - taken) / (taken + 1))
}

/// Values numbered from 1 for the greatest.
pub struct Classes<T = Worth>(Vec<Reverse<T>>);

impl<T: Ord> Classes<T> {
    pub fn new(values: impl Iterator<Item = T>) -> Self {
        let mut values: Vec<_> = values.map(Reverse).collect();
        values.sort();
        values.dedup();
        Self(values)
    }

    pub fn count(&self) -> u16 {
        self.0.len() as u16
    }

    pub fn of(&self, value: T) -> u16 {
        self.0.binary_search(&Reverse(value)).unwrap() as u16 + 1
    }
}

impl Classes {
    pub fn under(order: Order) -> Self {
        Self::new(patterns(order, 5).iter().map(|pattern| order.worth(&pattern.cards)))
    }
}
