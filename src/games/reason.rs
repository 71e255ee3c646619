//! Why one hand beats another, in a few words.

use super::{Evaluation, Played};
use crate::cards::CardOrJoker;
use crate::rank::Category::*;
use crate::rank::WildCategory;
use crate::rank::words::{Low, Plural, name};
use crate::short_sort::short_sort;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

/// Explains the result among the hands that contest a pot.
pub fn explain(hands: &[&Evaluation], board: &[CardOrJoker], is_split: bool) -> String {
    if hands.len() < 2 {
        return "no other player is in the pot".into();
    }
    let main = contest(hands.iter().map(|hand| &hand.hand).collect(), board);
    let lows: Vec<&Played> = hands.iter().filter_map(|hand| hand.low.as_ref()).collect();
    match lows.len() {
        _ if !is_split => main,
        0 => format!("high: {main}; nobody has a low"),
        1 => format!("high: {main}; low: only one hand has one"),
        _ => format!("high: {main}; low: {}", contest(lows, board)),
    }
}

fn contest(mut hands: Vec<&Played>, board: &[CardOrJoker]) -> String {
    short_sort(&mut hands, |hand| core::cmp::Reverse(hand.score()));
    let best = hands[0];
    if hands[1].score() < best.score() {
        why(best, hands[1])
    } else if is_on_board(best, board) {
        "split: the board plays".into()
    } else {
        "split: the cards that play are of the same ranks, and suits never break a tie".into()
    }
}

/// Whether all the cards that play are the board's. Jokers are alike, so they are counted.
fn is_on_board(hand: &Played, board: &[CardOrJoker]) -> bool {
    let held = hand.held_cards();
    let copies = |card: &CardOrJoker, among: &[CardOrJoker]| {
        among.iter().filter(|other| other.card() == card.card()).count()
    };
    held.iter().all(|card| copies(card, &held) <= copies(card, board))
}

/// A hand's category or, for a low, its name: nobody calls a seven low "high card".
fn kind(hand: &Played) -> String {
    match hand.shape {
        Some((shape, true)) if shape.category == HighCard => Low(shape.ranks()[0]).to_string(),
        _ => hand.category.into(),
    }
}

fn why(winner: &Played, loser: &Played) -> String {
    if winner.shape.is_some_and(|(_, low_wins)| low_wins) && winner.best.len() > loser.best.len() {
        return format!("{} cards beat {}", winner.best.len(), loser.best.len());
    }
    let (kind, other_kind) = (kind(winner), kind(loser));
    if kind != other_kind {
        let verb = if kind.ends_with("cards") { "beat" } else { "beats" };
        return format!("{kind} {verb} {other_kind}");
    }
    let ranks = winner.best.iter().zip(&loser.best).map(|(a, b)| (a.rank() as u8, b.rank() as u8));
    let Some((place, (ours, theirs))) = ranks.enumerate().find(|(_, (a, b))| a != b) else {
        return "kicker: the other hand has none".into();
    };
    if kind == WildCategory::FiveOfAKind.name() {
        return format!("higher {kind}: {} over {}", Plural(ours), Plural(theirs));
    }
    let (category, low_wins) =
        winner.shape.map_or((HighCard, true), |(shape, low)| (shape.category, low));
    let (better, over) = if low_wins { ("lower", "under") } else { ("higher", "over") };
    let cards = format!("{} {over} {}", name(ours), name(theirs));
    let groups = format!("{} {over} {}", Plural(ours), Plural(theirs));
    let nth = ["top", "second", "third", "fourth", "fifth"][place];
    match (category, place) {
        (Straight | StraightFlush, _)
            if winner.shape.is_some_and(|(shape, _)| shape.is_wheel()) =>
        {
            format!("the back straight beats {} high", name(theirs))
        }
        (Straight | StraightFlush, _) => format!("{better} {category}: {cards}"),
        (Flush, _) => format!("{nth} flush card: {cards}"),
        (HighCard, _) if low_wins && winner.shape.is_some() => {
            format!("better {kind}, by its {nth} card: {cards}")
        }
        (HighCard, _) if low_wins || place == 0 => format!("{nth} card: {cards}"),
        (OnePair | TwoPair, 0) | (FullHouse, 3) => format!("{better} pair: {groups}"),
        (TwoPair, 2) => format!("{better} second pair: {groups}"),
        (_, 0) => format!("{better} {category}: {groups}"),
        _ => format!("kicker: {cards}"),
    }
}
