//! A range's hands by their suits and by their pairs.

use super::Count;
use super::diagram::Diagram;
use super::mask::Mask;
use std::vec::Vec;

/// A range's hands by kind. Each list has every kind that a hand of this size can be, even if the
/// range has none of it.
///
/// ```
/// let aces: primehand::range::omaha::OmahaRange = "AA".parse()?;
/// let kinds = aces.breakdown(primehand::CardSet::EMPTY);
/// assert_eq!((kinds.suits[2].0, kinds.suits[2].1.combos), ("double-suited", 864));
/// assert_eq!((kinds.pairs[2].0, kinds.pairs[2].1.combos), ("two pair", 432));
/// # Ok::<(), primehand::range::omaha::OmahaRangeError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Breakdown {
    /// For four cards: `rainbow`, `single-suited`, `double-suited`, `three of a suit` and
    /// `monotone`. For more, the sizes of the suits, as in `3-2-1`.
    pub suits: Vec<(&'static str, Count)>,
    /// From `no pair`, `one pair` and `two pair` up to `four of a kind and a pair`.
    pub pairs: Vec<(&'static str, Count)>,
}

/// The sizes of a hand's suits, as the digits of a number, from the largest.
const SUITS: [(u32, &str); 20] = [
    (1111, "rainbow"),
    (211, "single-suited"),
    (22, "double-suited"),
    (31, "three of a suit"),
    (4, "monotone"),
    (2111, "2-1-1-1"),
    (221, "2-2-1"),
    (311, "3-1-1"),
    (32, "3-2"),
    (41, "4-1"),
    (5, "5"),
    (2211, "2-2-1-1"),
    (222, "2-2-2"),
    (3111, "3-1-1-1"),
    (321, "3-2-1"),
    (33, "3-3"),
    (411, "4-1-1"),
    (42, "4-2"),
    (51, "5-1"),
    (6, "6"),
];

/// Likewise the sizes of its ranks, less the single cards.
const PAIRS: [(u32, &str); 9] = [
    (0, "no pair"),
    (2, "one pair"),
    (22, "two pair"),
    (222, "three pair"),
    (3, "three of a kind"),
    (32, "three of a kind and a pair"),
    (33, "two threes of a kind"),
    (4, "four of a kind"),
    (42, "four of a kind and a pair"),
];

/// What some cards come to, taken from the highest down.
#[derive(Clone, Copy)]
struct Shape {
    /// Three bits for each suit, which count its cards.
    suits: usize,
    /// A bit for each card that has the rank of the one before it.
    repeats: usize,
    last_rank: usize,
}

/// A number of hands, and their weight.
type Sum = (u64, f64);

impl Breakdown {
    pub(super) fn new(diagram: &Diagram, live: Mask) -> Self {
        let (mut by_suits, mut by_repeats) = (std::vec![(0, 0.0); 1 << 12], [(0, 0.0); 1 << 6]);
        let add = |shape: Shape, card: usize| Shape {
            suits: shape.suits + (1 << (3 * (card % 4))),
            repeats: 2 * shape.repeats + usize::from(card / 4 == shape.last_rank),
            last_rank: card / 4,
        };
        diagram.walk(live, Shape { suits: 0, repeats: 0, last_rank: 13 }, add, |shape, weight| {
            for sum in [&mut by_suits[shape.suits], &mut by_repeats[shape.repeats]] {
                *sum = (sum.0 + 1, sum.1 + weight);
            }
        });

        let hole = diagram.hole;
        let count = |sums: &[Sum], sizes_of: fn(usize) -> u32, sizes: u32| {
            let sums =
                sums.iter().enumerate().filter(|&(at, sum)| sum.0 > 0 && sizes_of(at) == sizes);
            let all = sums.fold((0, 0.0), |all, (_, sum)| (all.0 + sum.0, all.1 + sum.1));
            Count::new(all.0, all.1, live, hole)
        };
        let suits = SUITS.into_iter().filter(|kind| digit_sum(kind.0) == hole);
        let pairs = PAIRS.into_iter().filter(|kind| digit_sum(kind.0) <= hole);
        Self {
            suits: suits.map(|(sizes, name)| (name, count(&by_suits, suit_sizes, sizes))).collect(),
            pairs: pairs
                .map(|(sizes, name)| (name, count(&by_repeats, rank_sizes, sizes)))
                .collect(),
        }
    }
}

fn suit_sizes(suits: usize) -> u32 {
    as_digits((0..4).map(|suit| (suits >> (3 * suit)) as u32 % 8).collect())
}

fn rank_sizes(mut repeats: usize) -> u32 {
    let mut sizes = Vec::new();
    while repeats != 0 {
        repeats >>= repeats.trailing_zeros();
        sizes.push(1 + repeats.trailing_ones());
        repeats >>= repeats.trailing_ones();
    }
    as_digits(sizes)
}

fn as_digits(mut sizes: Vec<u32>) -> u32 {
    sizes.sort_unstable();
    sizes.iter().rev().filter(|&&size| size > 0).fold(0, |digits, size| 10 * digits + size)
}

fn digit_sum(digits: u32) -> usize {
    [1, 10, 100, 1000].iter().map(|unit| (digits / unit % 10) as usize).sum()
}
