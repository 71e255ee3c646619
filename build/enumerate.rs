//! Walks all 2,598,960 five-card hands, and lists the multisets of ranks.

use crate::key::{product, sum};

/// Five-card hands that differ only in ways that no ranking can see.
#[derive(Clone, Copy)]
pub struct Five {
    /// In rising order.
    pub ranks: [u8; 5],
    pub suited: bool,
    /// The prime product, plus the flush bit.
    pub key: u32,
}

/// One representative for each of the 7,462 keys that five cards can have.
pub fn five_card_hands() -> Vec<Five> {
    let mut seen = vec![false; 2 * 13usize.pow(5)];
    let mut distinct = Vec::new();
    let mut count = 0;
    for a in 0..52 {
        for b in a + 1..52 {
            for c in b + 1..52 {
                for d in c + 1..52 {
                    for e in d + 1..52 {
                        count += 1;
                        let ranks = [a / 4, b / 4, c / 4, d / 4, e / 4];
                        let suited = ((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) % 4 == 0;
                        let place = 2 * pattern_number(ranks) + suited as usize;
                        if !seen[place] {
                            seen[place] = true;
                            distinct.push(Five { ranks, suited, key: product_key(ranks, suited) });
                        }
                    }
                }
            }
        }
    }
    assert_eq!((count, distinct.len()), (2_598_960, 7_462));
    distinct
}

/// Five rising ranks, read as a number in base 13.
pub fn pattern_number([a, b, c, d, e]: [u8; 5]) -> usize {
    (((a as usize * 13 + b as usize) * 13 + c as usize) * 13 + d as usize) * 13 + e as usize
}

fn product_key(ranks: [u8; 5], suited: bool) -> u32 {
    let primes = ranks.map(|rank| u32::from(product::PRIMES[usize::from(rank)]));
    primes.iter().product::<u32>() | if suited { product::FLUSH } else { 0 }
}

/// Some cards with their suits forgotten.
#[derive(Clone)]
pub struct Multiset {
    /// In rising order.
    pub ranks: Vec<u8>,
    pub key: u64,
}

impl Multiset {
    /// The keys of the multisets that are this one less a card.
    pub fn parts(&self) -> impl Iterator<Item = u64> {
        let distinct = self.ranks.chunk_by(|a, b| a == b);
        distinct.map(|run| self.key.wrapping_sub(sum::rank_term(usize::from(run[0]))))
    }
}

/// Every multiset that one deck can deal, listed by size from 0 to `most` cards.
pub fn multisets(most: usize) -> Vec<Vec<Multiset>> {
    let mut by_size = vec![vec![Multiset { ranks: Vec::new(), key: 0 }]];
    for size in 0..most {
        let mut larger = Vec::new();
        for set in &by_size[size] {
            for rank in set.ranks.last().copied().unwrap_or(0)..13 {
                if !set.ranks.ends_with(&[rank; 4]) {
                    let key = set.key.wrapping_add(sum::rank_term(usize::from(rank)));
                    larger.push(Multiset { ranks: [&set.ranks[..], &[rank]].concat(), key });
                }
            }
        }
        by_size.push(larger);
    }
    by_size
}
