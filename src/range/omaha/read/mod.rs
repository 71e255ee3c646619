//! Reads a range: one hand, a MonkerSolver file, or patterns.

mod colloquial;
mod expression;
mod hand;
mod monker;
mod run;
mod split;
mod symbols;

pub use hand::WrittenHand;

use super::diagram::Budget;
use super::error::{Cause, Fault};
use super::{HOLES, OmahaRange, OmahaRangeError};
use crate::range::file::LONGEST;
use expression::Reader;
use std::string::String;
use std::sync::Arc;
use std::vec::Vec;

pub const USUAL_HOLE: usize = 4;

/// With no `hole`, the text decides if it can.
pub fn range(text: &str, hole: Option<usize>) -> Result<OmahaRange, OmahaRangeError> {
    if let Some(hole) = hole.filter(|hole| !HOLES.contains(hole)) {
        return Err(Fault(Cause::Hole(hole), "").within(text));
    }
    if text.len() > LONGEST {
        return Err(Fault(Cause::TooLong, "").within(text));
    }
    let cleaned = clean(text);
    read(text, cleaned.trim(), hole).map_err(|fault| fault.within(&cleaned))
}

/// The size of the hands, if the text is a MonkerSolver file.
pub fn file_hole(text: &str) -> Option<usize> {
    let cleaned = clean(text.get(..LONGEST).unwrap_or(text));
    monker::hole(&cleaned).ok().filter(|_| monker::is_file(&cleaned))
}

fn read<'a>(written: &str, text: &'a str, hole: Option<usize>) -> Result<OmahaRange, Fault<'a>> {
    let (budget, mut notes) = (&mut Budget::default(), Vec::new());
    let (named, hole) = if monker::is_file(text) {
        monker::read(text, hole, budget)?
    } else if let Some(hand) = WrittenHand::read(written) {
        let hole = hole.unwrap_or(hand.size());
        notes.extend(hand.note());
        (hand.matching(text, hole)?, hole)
    } else {
        let hole = hole.unwrap_or(USUAL_HOLE);
        (Reader::new(hole, budget, &mut notes).read(text)?, hole)
    };
    let diagram = named.into_diagram(hole, budget)?;
    if diagram.is_empty() {
        return Err(Fault(Cause::NoHand { hole }, text));
    }
    match diagram.without_zeros(budget)? {
        diagram if diagram.is_empty() => Err(Fault(Cause::AllZero, "")),
        diagram => Ok(OmahaRange { diagram: Arc::new(diagram), notes }),
    }
}

/// Puts spaces for comments, quotes, invisible marks and braces round the whole, so that columns
/// stay as they are.
fn clean(text: &str) -> String {
    let mut in_comment = false;
    let blanked = text.chars().map(|character| {
        in_comment = character == '#' || in_comment && !matches!(character, '\n' | '\r');
        if in_comment || "\"'‘’“”\u{200b}\u{feff}".contains(character) {
            ' '
        } else {
            character
        }
    });
    let cleaned: String = blanked.collect();
    let inside = cleaned.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    match inside.is_some_and(|inside| !inside.contains(['{', '}'])) {
        true => cleaned.replace(['{', '}'], " "),
        false => cleaned,
    }
}
