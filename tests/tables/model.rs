//! A table settled the slow way, with no call to the library's evaluators or pots.

use std::collections::BTreeSet;

use primehand::Card;
use primehand::games::{Game, Rules};

use crate::oracle::{Order, Worth, badugi, choices, eight_or_better, three_card, two_and_three};

/// A hand's high, and its low if it has one. Only badugi uses the number before the worth.
pub type Hand = ((usize, Worth), Option<(usize, Worth)>);

pub fn hand(game: Game, hole: &[Card], board: &[Card]) -> Hand {
    let order = match (game.name(), game.rules()) {
        ("badugi", _) => return (badugi(hole), None),
        ("three-card", _) => return ((0, three_card(hole).1), None),
        (_, Rules::BackStraight) => Order::BackStraight,
        (_, Rules::TripsBeatStraight) => Order::TripsBeatStraight,
        ("short-deck", _) => Order::ShortDeck,
        ("razz", _) => Order::AceToFive,
        ("deuce-to-seven", _) => Order::DeuceToSeven,
        _ => Order::Standard,
    };
    let fives: Vec<[Card; 5]> = if game.name().starts_with("omaha") {
        two_and_three(hole, board).collect()
    } else {
        choices(&[hole, board].concat()).collect()
    };
    let high = fives.iter().map(|five| order.worth(five)).max().unwrap();
    let low =
        fives.iter().filter(|_| game.name().ends_with("hilo")).filter_map(eight_or_better).max();
    ((0, high), low.map(|low| (0, low)))
}

/// The winners of the main pot, and the payouts. Each board has `None` for a player who folded.
pub fn settle(bets: &[u64], dead: u64, boards: &[Vec<Option<Hand>>]) -> (Vec<usize>, Vec<u64>) {
    let live: Vec<usize> = (0..bets.len()).filter(|&player| boards[0][player].is_some()).collect();
    // Each layer of chips, with those who can win it. Layers with the same players are one pot.
    let mut pots: Vec<(Vec<usize>, u64)> = Vec::from_iter((dead > 0).then(|| (live.clone(), dead)));
    let (mut payouts, mut below) = (vec![0; bets.len()], 0);
    for &level in BTreeSet::from_iter(bets).into_iter().filter(|&&level| level > 0) {
        let payers: Vec<usize> = (0..bets.len()).filter(|&player| bets[player] >= level).collect();
        let players: Vec<usize> = live.iter().copied().filter(|at| payers.contains(at)).collect();
        let chips = (level - below) * payers.len() as u64;
        match pots.last_mut() {
            _ if players.is_empty() => payers.iter().for_each(|&at| payouts[at] += level - below),
            Some((same, total)) if *same == players => *total += chips,
            _ => pots.push((players, chips)),
        }
        below = level;
    }
    if pots.is_empty() {
        pots.push((live, 0));
    }

    let mut winners = BTreeSet::new();
    for (number, (players, chips)) in pots.iter().enumerate() {
        for (hands, chips) in boards.iter().zip(evenly(*chips, boards.len())) {
            let best = |half: fn(Hand) -> Option<(usize, Worth)>| {
                let of = |player: usize| hands[player].and_then(half);
                let top = players.iter().filter_map(|&player| of(player)).max();
                Vec::from_iter(players.iter().copied().filter(|&at| top.is_some() && of(at) == top))
            };
            let (high, mut low) = (best(|hand| Some(hand.0)), best(|hand| hand.1));
            let halves = evenly(chips, if low.is_empty() { 1 } else { 2 });
            let had_odd_chip = &high[..(halves[0] % high.len() as u64) as usize];
            low.sort_by_key(|player| had_odd_chip.contains(player));
            for (half, chips) in [&high, &low].into_iter().zip(halves) {
                half.iter()
                    .zip(evenly(chips, half.len()))
                    .for_each(|(&at, won)| payouts[at] += won);
                winners.extend(half.iter().filter(|_| number == 0));
            }
        }
    }
    (winners.into_iter().collect(), payouts)
}

fn evenly(chips: u64, parts: usize) -> Vec<u64> {
    let parts = parts as u64;
    (0..parts).map(|part| chips / parts + u64::from(part < chips % parts)).collect()
}
