//! Follows a pattern's operators, parentheses and weights, and works out its hands on the way.
//!
//! `!` binds tighter than `:`, but a chain of the two has the same hands however it is grouped, so
//! it is simply read from left to right.

use super::split::{alternatives, check_brackets, cut, find_outside};
use super::{colloquial, run};
use crate::range::error::Cause as HoldemCause;
use crate::range::omaha::diagram::{Budget, Diagram, TooIntricate};
use crate::range::omaha::error::{Cause, Fault};
use crate::range::omaha::percentiles;
use crate::range::omaha::places::matching;
use crate::range::omaha::union::{Named, Union};
use crate::range::parse::{number, weight};
use rustc_hash::{FxHashMap, FxHashSet};
use std::format;
use std::string::String;
use std::vec::Vec;

const MACROS: [(&str, &str); 6] = [
    ("$ds", "xxyy"),
    ("$ss", "xxyz"),
    ("$np", "*!RR"),
    ("$op", "RRON"),
    ("$tp", "RROO"),
    ("$nt", "*!RRR"),
];

/// The most edges that may wait while the parentheses within are read.
const MOST_WAITING: usize = 1_500_000;

/// What going through the order of hands counts as, for each percent of it.
const STEPS_A_PERCENT: f64 = 3000.0;

/// More notes than this would not be read.
const MOST_NOTES: usize = 8;

pub struct Reader<'r> {
    hole: usize,
    budget: &'r mut Budget,
    notes: &'r mut Vec<String>,
    /// The size of what the enclosing patterns have so far.
    waiting: usize,
}

impl<'r> Reader<'r> {
    pub fn new(hole: usize, budget: &'r mut Budget, notes: &'r mut Vec<String>) -> Self {
        Self { hole, budget, notes, waiting: 0 }
    }

    pub fn read<'a>(mut self, text: &'a str) -> Result<Named, Fault<'a>> {
        check_brackets(text)?;
        alternatives(text).next().ok_or(Fault(Cause::Blank, ""))?;
        self.union(text)
    }

    /// `AA,KK@50`
    fn union<'a>(&mut self, text: &'a str) -> Result<Named, Fault<'a>> {
        // Only the last copy of a part counts. The first is read too, for the place of any error.
        let mut last_copies: FxHashMap<&str, usize> = FxHashMap::default();
        let mut is_read: Vec<bool> = Vec::new();
        for (at, part) in alternatives(text).enumerate() {
            if at > 0 && part.starts_with('!') {
                return Err(Fault(Cause::LoneNot, part));
            }
            is_read.push(last_copies.insert(part, at).is_none());
        }
        last_copies.into_values().for_each(|at| is_read[at] = true);

        let mut union = Union::new(self.hole);
        for (part, _) in alternatives(text).zip(is_read).filter(|&(_, is_read)| is_read) {
            let named = self.while_holding(union.size(), |reader| reader.weighted(part))?;
            union.add(named, self.budget)?;
        }
        Ok(union.finish(self.budget)?)
    }

    /// `AA:xxyy@50`
    fn weighted<'a>(&mut self, text: &'a str) -> Result<Named, Fault<'a>> {
        let (chain, suffix) = cut(text, b"@");
        let Some(percent) = suffix.strip_prefix('@') else { return self.chain(chain) };
        if chain.is_empty() {
            return Err(Fault(Cause::NoOperand, suffix));
        }
        let mut named = self.chain(chain.trim_end())?;
        named.set_weight(
            match weight(percent.trim(), true) {
                Ok(_) if chain.contains('@') => Err(Cause::TwoWeights),
                Ok(weight) => Ok(weight),
                Err(HoldemCause::TinyWeight) => Err(Cause::TinyWeight),
                Err(_) => Err(Cause::Weight),
            }
            .map_err(|cause| Fault(cause, suffix))?,
        );
        Ok(named)
    }

    /// `AA:ss!AAA$ds`
    fn chain<'a>(&mut self, text: &'a str) -> Result<Named, Fault<'a>> {
        let (first, mut rest) = match cut(text, b":!$") {
            ("", rest) if !rest.starts_with(':') => ("*", rest),
            ("", rest) => return Err(Fault(Cause::NoOperand, &rest[..1])),
            (first, rest) => (first.trim_end(), rest),
        };
        let named = self.operand(first)?;
        if rest.is_empty() {
            return Ok(named);
        }
        let mut hands = named.into_diagram(self.hole, self.budget)?;
        let (mut has_weights, mut done) = (first.contains('@'), FxHashSet::default());
        while !rest.is_empty() {
            let (sign, operand);
            (sign, operand, rest) = next_link(rest)?;
            if operand.contains('@') {
                match (sign, core::mem::replace(&mut has_weights, true)) {
                    ("!", _) => return Err(Fault(Cause::ExcludedWeight, operand)),
                    (_, true) => return Err(Fault(Cause::TwoWeights, operand)),
                    _ => {}
                }
            }
            // The same link again would change nothing.
            if done.insert((sign, operand)) {
                let other = self.while_holding(hands.size() + 8 * done.len(), |reader| {
                    reader.operand(operand)
                })?;
                let join = if sign == "!" { Diagram::but_not } else { Diagram::and };
                hands = join(&hands, &other.into_diagram(self.hole, self.budget)?, self.budget)?;
            }
        }
        Ok(Named::Diagram(hands))
    }

    /// `(…)`, `$ds`, `15%` or a run of cards.
    fn operand<'a>(&mut self, text: &'a str) -> Result<Named, Fault<'a>> {
        if let Some(open) = text.find('(') {
            let close = open + find_outside(&text[open..], b")").unwrap_or(0);
            let (before, inside, after) =
                (&text[..open], &text[open + 1..close], &text[close + 1..]);
            return match alternatives(inside).next() {
                _ if before.ends_with('%') => Err(Fault(Cause::GroupWeight, before)),
                _ if !before.is_empty() => Err(Fault(Cause::NoOperator, &text[open..])),
                _ if !after.is_empty() => Err(Fault(Cause::NoOperator, after.trim_start())),
                None => Err(Fault(Cause::NoOperand, text)),
                Some(_) => self.union(inside),
            };
        }
        if text.starts_with('$') {
            let found = MACROS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
            return self.chain(found.ok_or(Fault(Cause::Macro, text))?.1);
        }
        if text.contains('%') { self.percentages(text) } else { self.run(text) }
    }

    /// `15%` or `5%-10%`.
    fn percentages<'a>(&mut self, text: &'a str) -> Result<Named, Fault<'a>> {
        let percent = |end: &str| {
            let percent = number(end.trim().strip_suffix('%').unwrap_or(end.trim()));
            percent.filter(|&percent| percent <= 100.0).ok_or(Fault(Cause::Percentage, text))
        };
        let (from, to) = text.split_once('-').unwrap_or(("0", text));
        let (from, to) = (percent(from)?, percent(to)?);
        if self.hole != 4 {
            return Err(Fault(Cause::PercentageHole, text));
        }
        self.budget.spend((STEPS_A_PERCENT * from.max(to)) as usize)?;
        Ok(Named::Listed(percentiles::between(from.min(to), from.max(to))))
    }

    /// `AxKx`, `JJ+` or `AAKKds`.
    fn run<'a>(&mut self, text: &'a str) -> Result<Named, Fault<'a>> {
        let (cards, shape) = colloquial::split_shape(text, self.hole)?;
        let run = run::read(cards, self.hole)?;
        let notes = [run.note, colloquial::holdem_note(text), colloquial::one_suit_note(cards)];
        for note in notes.into_iter().flatten() {
            if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        let mut union = Union::new(self.hole);
        for places in &run.ways {
            union.add(matching(places, self.hole, self.budget)?, self.budget)?;
        }
        let named = union.finish(self.budget)?;
        let is_empty = match &named {
            Named::Listed(hands) => hands.is_empty(),
            Named::Diagram(diagram) => diagram.is_empty(),
        };
        if is_empty {
            return Err(Fault(Cause::NoHand { hole: self.hole }, text));
        }
        let Some(shape) = shape else { return Ok(named) };
        let shaped = self.operand(shape)?.into_diagram(self.hole, self.budget)?;
        Ok(Named::Diagram(named.into_diagram(self.hole, self.budget)?.and(&shaped, self.budget)?))
    }

    fn while_holding<'a>(
        &mut self,
        size: usize,
        read: impl FnOnce(&mut Self) -> Result<Named, Fault<'a>>,
    ) -> Result<Named, Fault<'a>> {
        self.waiting += size;
        let named =
            if self.waiting <= MOST_WAITING { read(self) } else { Err(TooIntricate.into()) };
        self.waiting -= size;
        named
    }
}

/// Cuts text that starts with `:`, `!` or `$` into that sign, its operand, and the rest.
fn next_link(text: &str) -> Result<(&str, &str, &str), Fault<'_>> {
    let (sign, after) = if text.starts_with('$') { (":", text) } else { text.split_at(1) };
    let after = after.trim_start();
    let start = usize::from(after.starts_with('$'));
    let (operand, rest) = after.split_at(start + cut(&after[start..], b":!$").0.len());
    let operand = operand.trim_end();
    match number(operand) {
        _ if operand.is_empty() => Err(Fault(Cause::NoOperand, sign)),
        Some(weight) if sign == ":" && weight <= 1.0 => {
            let percent = format!("{}", (weight * 1e10).round() / 1e8);
            Err(Fault(Cause::ColonWeight { percent }, operand))
        }
        _ => Ok((sign, operand, rest)),
    }
}
