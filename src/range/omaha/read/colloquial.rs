//! Forms that players write, whose letters mean something else to ProPokerTools.

use super::symbols::{self, Symbol};
use super::{USUAL_HOLE, run};
use crate::cards::Rank;
use crate::range::omaha::error::{Cause, Fault};
use std::format;
use std::string::String;
use std::vec::Vec;

fn is_rank(character: char) -> bool {
    Rank::from_char(character).is_some() || matches!(character, '1' | '0')
}

/// Cuts `AAxx` into its bare ranks and the `x`s or `?`s that bring them to four places or more.
fn split_any_cards(text: &str) -> Option<(&str, &str)> {
    let (ranks, blanks) = text.split_at(text.trim_end_matches(['x', 'X', '?']).len());
    let is_bare = !ranks.is_empty() && !blanks.is_empty() && ranks.chars().all(is_rank);
    let places = text.len() - ranks.matches("10").count();
    (is_bare && places >= USUAL_HOLE).then_some((ranks, blanks))
}

/// Reads `AAxx` as `AA**`, if the text has that form.
pub fn any_cards(text: &str) -> Option<Vec<Symbol>> {
    let (ranks, blanks) = split_any_cards(text)?;
    symbols::read(&format!("{ranks}{}", "*".repeat(blanks.len()))).ok()
}

/// The other reading of `AAxx`. With one `x`, both readings have the same hands.
pub fn any_cards_note(text: &str) -> Option<String> {
    let (ranks, blanks) = split_any_cards(text.trim_end())?;
    let (any, more) = ("*".repeat(blanks.len()), "*x".repeat(blanks.len() - 1));
    (blanks.len() > 1 && !blanks.contains('?')).then(|| {
        format!(
            "{ranks}{blanks} is read as {ranks}{any}, with any other cards; to ProPokerTools each x \
             is the same suit: write {ranks}x{more} for that"
        )
    })
}

/// For `AsKsxx` and `AAxxr`, which look like `AAxx`, but whose `x`s are a suit.
pub fn one_suit_note(text: &str) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let cards = lower.strip_suffix(['r', 's']).unwrap_or(&lower);
    let has_lone_letter = cards.ends_with("xx")
        && !cards.trim_end_matches('x').contains(['w', 'x', 'y', 'z'])
        && cards.len() >= USUAL_HOLE;
    (has_lone_letter && split_any_cards(text).is_none()).then(|| {
        format!("in {text} the x's are cards of one suit; for any cards, write * for each")
    })
}

/// Takes `ds` or `ss` from the end of a whole hand, and gives the macro that it stands for.
pub fn split_shape(text: &str, hole: usize) -> Result<(&str, Option<&'static str>), Fault<'_>> {
    let found = text.split_at_checked(text.len().saturating_sub(2)).and_then(|(cards, end)| {
        let shape =
            ["$ds", "$ss"].into_iter().find(|shape| shape[1..].eq_ignore_ascii_case(end))?;
        Some((cards.trim_end(), shape, run::read(cards.trim_end(), hole).ok()?.ways[0].len()))
    });
    let Some((cards, shape, size)) = found else { return Ok((text, None)) };
    if size == hole || split_any_cards(cards).is_some() {
        return Ok((cards, Some(shape)));
    }
    let is_bare = cards.chars().all(|character| is_rank(character) || "*?+-".contains(character));
    if !is_bare || size < 2 || cards.matches(is_rank).count() < 2 {
        return Ok((text, None));
    }
    let [first, second] = [&shape[1..2], &shape[2..]];
    let suits = match cards.split_at_checked(1) {
        _ if cards.contains(['+', '-']) => format!("{cards}:{first}{second}"),
        Some((a, b)) if b.len() == 1 && (a, first) != (b, second) => {
            format!("{a}{first}{b}{second} or {cards}{first}*{second}")
        }
        _ => format!("{cards}{first}*{second}"),
    };
    Err(Fault(Cause::Ambiguous { shape: format!("{cards}{shape}"), suits }, text))
}

/// For `AKs` and `AKo`, which are patterns too, but not those of hold'em.
pub fn holdem_note(text: &str) -> Option<String> {
    let &[a, b, end] = text.trim_end_matches(['+', '-']).as_bytes() else { return None };
    let (a, b) = (Rank::from_char(a.into())?, Rank::from_char(b.into()).filter(|_| a != b)?);
    match end.to_ascii_lowercase() {
        b's' => Some(format!("in {text} the s is a spade; for suited cards, write {a}x{b}x")),
        b'o' => Some(format!("in {text} the o is a third rank; for offsuit cards, write {a}x{b}y")),
        _ => None,
    }
}
