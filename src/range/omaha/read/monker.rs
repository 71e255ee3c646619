//! MonkerSolver's `.rng` files: a hand on one line, and `weight;EV` on the next.

use super::HOLES;
use crate::cards::Rank;
use crate::range::omaha::diagram::Budget;
use crate::range::omaha::error::{Cause, Fault};
use crate::range::omaha::mask::{self, Mask};
use crate::range::omaha::union::{Named, Union};
use crate::range::parse::number;
use crate::range::weights::check_weight;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

/// Whether the second line starts with a weight. No pattern does, though `22;33` comes near.
pub fn is_file(text: &str) -> bool {
    let first_field = lines(text).nth(1).and_then(|line| line.split(';').next()).map(str::trim);
    first_field.is_some_and(|field| {
        number(field).is_some_and(|weight| weight <= 1.0 || field.contains('.'))
    })
}

/// The size of the first hand.
pub fn hole(text: &str) -> Result<usize, Fault<'_>> {
    size(lines(text).next().unwrap_or(text))
}

fn size(line: &str) -> Result<usize, Fault<'_>> {
    let size = hand(line).map(|hand| hand.count_ones() as usize);
    size.filter(|size| HOLES.contains(size)).ok_or(Fault(Cause::MonkerHand, line))
}

/// Gives the hands, and their size.
pub fn read<'a>(
    text: &'a str,
    hole: Option<usize>,
    budget: &mut Budget,
) -> Result<(Named, usize), Fault<'a>> {
    let (mut lines, hole) = (lines(text), hole.unwrap_or(self::hole(text)?));
    let mut union = Union::new(hole);
    while let Some(line) = lines.next() {
        let found = size(line)?;
        if found != hole {
            return Err(Fault(Cause::MonkerSize { found, hole }, line));
        }
        let next = lines.next().unwrap_or(line);
        let weight = weight(next).map_err(|cause| Fault(cause, next))?;
        let hands = hand(line).into_iter().flat_map(mask::with_any_suits);
        union.add(Named::Listed(hands.map(|hand| (hand, weight)).collect()), budget)?;
    }
    Ok((union.finish(budget)?, hole))
}

/// One hand of the class. Each group in parentheses, and each rank outside them, has its own suit.
fn hand(line: &str) -> Option<Mask> {
    let (mut hand, mut suit, mut in_group) = (0, 0, false);
    for character in line.chars() {
        match character {
            '(' if !in_group => in_group = true,
            ')' if in_group && hand & mask::of_suit(suit) != 0 => in_group = false,
            _ => {
                let card =
                    mask::of_rank(Rank::from_char(character)? as usize) & mask::of_suit(suit);
                hand |= (suit < 4 && hand & card == 0).then_some(card)?;
            }
        }
        suit += usize::from(!in_group);
    }
    (!in_group).then_some(hand)
}

fn weight(line: &str) -> Result<f64, Cause> {
    let (weight, value) = line.split_once(';').unwrap_or((line, ""));
    let has_value = value.trim().is_empty() || value.trim().parse::<f64>().is_ok();
    let weight = number(weight.trim()).filter(|&weight| has_value && weight <= 1.0);
    check_weight(weight.ok_or(Cause::MonkerWeight)?).map_err(|_| Cause::TinyWeight)
}
