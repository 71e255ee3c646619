//! Text that is one hand, perhaps with `?` for unknown cards. It is never read as a pattern.

use super::HOLES;
use crate::cards::{Card, CardSet, parse_cards};
use crate::range::omaha::diagram::Diagram;
use crate::range::omaha::error::{Cause, Fault};
use crate::range::omaha::mask;
use crate::range::omaha::union::Named;
use std::format;
use std::string::String;
use std::vec::Vec;

pub struct WrittenHand {
    pub known: Vec<Card>,
    pub unknown: usize,
    /// How to write the union that the text could also be.
    union: Option<String>,
}

impl WrittenHand {
    pub fn read(text: &str) -> Option<Self> {
        let unknown = text.matches('?').count();
        let cards = text.replace('?', " ");
        let known: Vec<Card> =
            parse_cards(&cards).take(HOLES.end() + 1).collect::<Result<_, _>>().ok()?;
        let are_distinct = CardSet::from_iter(&known).len() == known.len();
        if !are_distinct || !HOLES.contains(&(known.len() + unknown)) {
            return None;
        }
        // Quotes mark a list that a program printed.
        let bare: String = text.trim().replace(['\n', '\r'], ",").replace(char::is_whitespace, "");
        match bare.contains(['"', '\'']) {
            false if unknown == 0 && bare.contains("),(") => None,
            is_list => Some(Self { known, unknown, union: as_union(&bare).filter(|_| !is_list) }),
        }
    }

    pub fn size(&self) -> usize {
        self.known.len() + self.unknown
    }

    pub fn note(&self) -> Option<String> {
        let known: String = self.known.iter().map(|card| format!("{card}")).collect();
        let (unknown, union) = ("?".repeat(self.unknown), self.union.as_ref()?);
        Some(format!("this is read as the one hand {known}{unknown}; for a union, write {union}"))
    }

    /// The hands of `hole` cards that hold the known ones.
    pub(super) fn matching(self, text: &str, hole: usize) -> Result<Named, Fault<'_>> {
        if self.size() > hole {
            let cause = Cause::LongHand { found: self.size(), hole, union: self.union };
            return Err(Fault(cause, text));
        }
        Ok(Named::Diagram(Diagram::holding(mask::of_cards(self.known), hole)))
    }
}

/// `AsAh,KsKh` gives `(AsAh),(KsKh)`, and `[As,Ks]??` gives `(As),(Ks)`.
fn as_union(text: &str) -> Option<String> {
    let is_one_list =
        text.starts_with(['[', '(', '{']) && text.find([']', ')', '}']) == Some(text.len() - 1);
    if text.contains("][") {
        return text.contains(',').then(|| format!("{text}:*"));
    }
    let parts =
        text.split([',', ';']).map(|part| part.replace(['[', ']', '(', ')', '{', '}', '?'], ""));
    let parts: Vec<String> =
        parts.filter(|part| !part.is_empty()).map(|part| format!("({part})")).collect();
    (parts.len() > 1 && !is_one_list).then(|| parts.join(","))
}
