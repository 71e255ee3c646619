//! A range in its shortest form.
//!
//! Each combo is named once, in tokens that other tools read too: no percentages, no `X`, and never
//! `T9s+`.

use super::{Range, StartingHand};
use crate::cards::Rank;
use core::fmt;
use core::ops::RangeInclusive;
use std::format;
use std::string::String;
use std::vec::Vec;

/// The hands with one top card and one suffix, whose kickers run without a gap.
#[derive(Clone)]
struct Run {
    high: usize,
    lows: RangeInclusive<usize>,
    suffix: &'static str,
}

fn name(high: usize, low: usize, suffix: &str) -> String {
    format!("{}{}{suffix}", Rank::ALL[high], Rank::ALL[low])
}

impl Run {
    fn text(&self) -> String {
        let [first, last] =
            [self.lows.start(), self.lows.end()].map(|&low| name(self.high, low, self.suffix));
        match self.lows.end() + 1 == self.high {
            _ if first == last => first,
            true => first + "+",
            false => format!("{last}-{first}"),
        }
    }
}

/// The runs of set bits, from the highest.
fn runs(mut bits: u16) -> impl Iterator<Item = RangeInclusive<usize>> {
    core::iter::from_fn(move || {
        let last = bits.checked_ilog2()?;
        let first = last + 1 - (bits << (15 - last)).leading_ones();
        bits &= (1 << first) - 1;
        Some(first as usize..=last as usize)
    })
}

fn pairs(ranks: u16) -> impl Iterator<Item = String> {
    runs(ranks).map(|run| {
        let [first, last] = [run.start(), run.end()].map(|&rank| name(rank, rank, ""));
        match run.into_inner() {
            _ if first == last => first,
            (_, 12) => first + "+",
            (0, _) => last + "-",
            _ => format!("{last}-{first}"),
        }
    })
}

/// One top card's hands. Kickers that are there both suited and offsuit need no suffix, but
/// splitting them off can lengthen the rest, so every choice is tried.
fn row(high: usize, suited: u16, offsuit: u16) -> Vec<Run> {
    let shared: Vec<u16> =
        runs(suited & offsuit).map(|run| run.map(|low| 1 << low).sum()).collect();
    let choice = |chosen: usize| {
        let both: u16 = shared
            .iter()
            .enumerate()
            .filter(|(place, _)| chosen >> place & 1 == 1)
            .map(|(_, bits)| bits)
            .sum();
        let parts = [(both, ""), (suited ^ both, "s"), (offsuit ^ both, "o")].into_iter();
        parts
            .flat_map(|(bits, suffix)| runs(bits).map(move |lows| Run { high, lows, suffix }))
            .collect()
    };
    let length = |row: &Vec<Run>| row.iter().map(|run| run.text().len() + 1).sum::<usize>();
    (0..1 << shared.len()).map(choice).min_by_key(length).unwrap_or_default()
}

/// The tokens for whole starting hands.
fn tokens(hands: &[StartingHand]) -> Vec<String> {
    if hands.len() == 169 {
        return std::vec!["random".into()];
    }
    let lows = |keep: &dyn Fn(&StartingHand) -> bool| {
        hands.iter().filter(|hand| keep(hand)).map(|hand| 1 << hand.low).sum()
    };
    let kickers = |high: usize, suited: bool| {
        lows(&|hand| (hand.high, hand.suited) == (high, suited) && hand.low != high)
    };
    let mut left: Vec<Run> = (1..13)
        .rev()
        .flat_map(|high| row(high, kickers(high, true), kickers(high, false)))
        .collect();

    let mut tokens: Vec<String> = pairs(lows(&|hand| hand.high == hand.low)).collect();
    while !left.is_empty() {
        // Three or more lone hands on a diagonal are shorter as a span: T9s-65s.
        let (first, low) = (left.remove(0), |run: &Run| *run.lows.start());
        let is_below = |run: &Run, step: usize| {
            let is_lone = |run: &Run| run.lows.start() == run.lows.end();
            is_lone(&first)
                && is_lone(run)
                && (run.high + step, low(run) + step, run.suffix)
                    == (first.high, low(&first), first.suffix)
        };
        let steps = (1..13).take_while(|&step| left.iter().any(|run| is_below(run, step))).count();
        tokens.push(first.text());
        if let Some(token) = tokens.last_mut().filter(|_| steps >= 2) {
            left.retain(|run| !(1..=steps).any(|step| is_below(run, step)));
            *token += &format!("-{}", name(first.high - steps, low(&first) - steps, first.suffix));
        }
    }
    tokens
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_whole = |hand: StartingHand, weight: f64| {
            hand.combos().all(|cards| self.weight(cards) == weight)
        };
        let mut combos: Vec<_> = self.iter().collect();
        combos.sort_by(|a, b| b.1.total_cmp(&a.1));

        let mut all = Vec::new();
        for group in combos.chunk_by(|a, b| a.1 == b.1) {
            let weight = group[0].1;
            let (mut hands, mut singles) = (Vec::new(), Vec::new());
            for &([a, b], _) in group {
                match StartingHand::of([a, b]).filter(|&hand| is_whole(hand, weight)) {
                    Some(hand) => hands.push(hand),
                    None => singles.push(format!("{a}{b}")),
                }
            }
            hands.dedup();
            let suffix = if weight == 1.0 { String::new() } else { format!(":{weight}") };
            all.extend(tokens(&hands).into_iter().chain(singles).map(|token| token + &suffix));
        }
        f.pad(&all.join(","))
    }
}
