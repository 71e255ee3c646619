//! Fits the sum that `numbering` describes to a ranking's classes.

use crate::category::Category::{self, *};
use crate::classes::{Classes, WEAKEST};
use crate::numbering::{FLUSH, LOWEST, Numbering, STRAIGHT, below};
use crate::order::{Ace, Order, Shape};
use std::array::from_fn;

/// Nothing unless straights are as in hold'em, where the wheel is the lowest and beats three of a
/// kind. It panics unless the sum gives every class its strength.
pub fn fit(classes: &Classes, order: &Order) -> Option<Numbering> {
    if (order.ace, order.categories[Straight as usize]) != (Ace::Wheel, Straight) {
        return None;
    }
    let value = |rank: u8| rank - order.lowest + LOWEST;
    let ace = value(12);
    let top_card = |top: u8| {
        // The wheel comes before every other hand with an ace.
        let straights = top.saturating_sub(LOWEST + 4) + u8::from(top == ace);
        below(top, 5) - u16::from(straights)
    };
    // Kickers come from all the ranks but one, so there are as many sets as below the ace.
    let step = |category| match category {
        HighCard | Flush => 16,
        OnePair => below(ace, 3),
        TwoPair => below(ace - 1, 1),
        ThreeOfAKind => below(ace, 2),
        FullHouse | FourOfAKind => below(ace, 1),
        Straight | StraightFlush | RoyalFlush => 0,
    };

    let mut bases = [None; Category::ALL.len()];
    for (&packed, strength) in classes.shapes.iter().zip(WEAKEST..) {
        let shape = Shape::unpack(packed, order.cards);
        let [a, b, c, d, e] = from_fn(|place| value(shape.ranks()[place]));
        // A kicker above a group counts one lower, as it cannot have the group's rank.
        let beside = |kicker: u8, group: u8| kicker - u8::from(kicker > group);
        let (major, minor) = match shape.category {
            HighCard | Flush => {
                (0, top_card(a) + below(b, 4) + below(c, 3) + below(d, 2) + u16::from(e))
            }
            OnePair => (
                a.into(),
                below(beside(c, a), 3) + below(beside(d, a), 2) + u16::from(beside(e, a)),
            ),
            TwoPair => (below(a, 2) + u16::from(c), beside(beside(e, a), c).into()),
            ThreeOfAKind => (a.into(), below(beside(d, a), 2) + u16::from(beside(e, a))),
            FullHouse | FourOfAKind => (a.into(), beside(e, a).into()),
            Straight | StraightFlush | RoyalFlush => (0, a.into()),
        };
        let base = strength.wrapping_sub(step(shape.category) * major + minor);
        let known =
            bases[(shape.category as usize).min(StraightFlush as usize)].get_or_insert(base);
        assert_eq!(*known, base, "the sum misses {shape:?}");
    }

    let base = |kind: usize| bases[category(kind as u8) as usize].expect("a category with no hand");
    Some(Numbering {
        values: from_fn(|rank| if rank < 13 { value(order.lowest.max(rank as u8)) } else { 0 }),
        top_card: [
            from_fn(|top| (top_card(top as u8) / 16) as u8),
            from_fn(|top| (top_card(top as u8) % 16) as u8),
        ],
        steps: from_fn(|kind| step(category(kind as u8)) as u8),
        bases: [0, 1].map(|byte| from_fn(|kind| base(kind).to_le_bytes()[byte])),
        classes: classes.shapes.len() as u16,
    })
}

/// The category of a kind. A royal flush is a straight flush here.
fn category(kind: u8) -> Category {
    match kind {
        0 => HighCard,
        1 => OnePair,
        2 | 3 => TwoPair,
        4 => ThreeOfAKind,
        5 | 6 | 8 => FullHouse,
        STRAIGHT => Straight,
        FLUSH => Flush,
        9..FLUSH => FourOfAKind,
        _ => StraightFlush,
    }
}
