//! Estimates of each engine's time on one thread, in seconds, good to a factor of about three.
//!
//! They depend only on the query, never on the machine, so the choice of method does too.

use super::terms::{Group, Terms};
use crate::cards::CardSet;
use crate::cards::shuffle::{Random, take_below};
use crate::equity::spot::{Spot, choose};
use std::vec::Vec;

const NANOSECOND: f64 = 1e-9;

pub fn walk(spot: &Spot) -> f64 {
    let picks = spot.seats.iter().map(|seat| seat.unknown).chain([spot.to_come]);
    let (deals, _) = picks.fold((1.0, spot.unseen.len()), |(deals, left), cards| {
        (deals * choose(left, cards), left - cards)
    });
    let constants = spot.game.constants();
    // Omaha and badugi try several choices of cards for each hand.
    let each_hand = if constants.dealing.hole.contains(&4) { 12.0 } else { 4.0 };
    let contests = 1.0
        + f64::from(u8::from(constants.is_split))
        + f64::from(u8::from(spot.details.categories));
    deals * spot.seats.len() as f64 * each_hand * contests * NANOSECOND
}

pub fn sweep(spot: &Spot) -> f64 {
    let hands = spot
        .seats
        .iter()
        .map(|seat| choose(spot.unseen.len(), seat.unknown).max(seat.range.len() as f64));
    choose(spot.unseen.len(), spot.to_come) * (1500.0 + 5.0 * hands.sum::<f64>()) * NANOSECOND
}

pub fn terms(spot: &Spot, terms: &Terms) -> f64 {
    let players = spot.seats.len() as f64;
    let (tuples, kinds) = (terms.tuples(), terms.setting.kinds.len() as f64);
    let different_subsets = |group: &Group| {
        group
            .hands
            .iter()
            .flat_map(|hand| hand.subsets)
            .fold(0u64, |seen, subset| seen | 1 << subset)
            .count_ones()
    };
    let keys: f64 = terms
        .groups
        .iter()
        .map(|groups| f64::from(groups.iter().map(different_subsets).sum::<u32>()))
        .product();

    // The boards in a term, and what one of them costs.
    let (patterns, suited) = if spot.to_come == 5 { (6175.0, 18_000.0) } else { (91.0, 100.0) };
    let each_board = if spot.seats.len() == 2 { 0.2 } else { 0.4 * players }
        + if spot.details.categories { players } else { 0.0 };
    let each_term = 200.0 * players + 2f64.powf(players);
    let classes =
        terms.groups.iter().flatten().filter(|group| group.class.is_some()).count().min(91) as f64;
    let remade = terms.groups.iter().filter(|groups| groups[0].class.is_none()).count() as f64;
    let seconds = |deals: f64| {
        let live_tuples = tuples.min(deals);
        let filling = (classes + 5.0 * remade * live_tuples) * 4.0 * suited;
        let bases = live_tuples * (each_term + patterns * (1.5 + each_board));
        let corrections = (keys * kinds).min(4.0 * deals) * (each_term + suited * each_board);
        (filling + bases + corrections + 40.0 * (players * tuples + deals)) * NANOSECOND
    };

    let hands =
        |groups: &[Group]| groups.iter().map(|group| group.hands.len()).sum::<usize>() as f64;
    let at_most = seconds(terms.groups.iter().map(|groups| hands(groups)).product());
    if at_most < 2.0 { at_most } else { seconds(estimate_deals(&terms.groups)) }
}

/// Knuth's estimate of the size of a search: deal at random, and multiply the choices at each step.
/// It counts the partial deals too, since those that lead nowhere still take time.
fn estimate_deals(players: &[Vec<Group>]) -> f64 {
    const PROBES: usize = 32;
    let mut random = Random::new(0, 0);
    let mut visited = 0.0;
    for _ in 0..PROBES {
        let (mut used, mut ways) = (CardSet::EMPTY, 1.0);
        for groups in players {
            let hands = groups.iter().flat_map(|group| &group.hands).map(|hand| hand.cards);
            let open: Vec<CardSet> = hands.filter(|&cards| used.is_disjoint(cards)).collect();
            ways *= open.len() as f64;
            visited += ways;
            used |=
                open.get(take_below(&mut random.bits(), open.len())).copied().unwrap_or_default();
        }
    }
    visited / PROBES as f64
}
