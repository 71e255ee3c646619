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

/// A table's chips.
#[derive(Clone, Debug, Default)]
pub struct Chips {
    pub bets: Vec<u64>,
    pub dead: u64,
    pub rake: u64,
    pub button: usize,
}

/// Those who can win a pot, its chips, and its rake.
pub struct Pot(pub Vec<usize>, pub u64, pub u64);

/// The pots, of which the first may be empty, and what goes back to each player.
pub fn pots(chips: &Chips, live: Vec<usize>) -> (Vec<Pot>, Vec<u64>) {
    let Chips { bets, dead, rake, .. } = chips.clone();
    // Each layer of chips, with those who can win it. Layers with the same players are one pot.
    let mut pots: Vec<(Vec<usize>, u64)> = Vec::from_iter((dead > 0).then(|| (live.clone(), dead)));
    let (mut payouts, mut below) = (vec![0; bets.len()], 0);
    for &level in BTreeSet::from_iter(&bets).into_iter().filter(|&&level| level > 0) {
        let payers: Vec<usize> = (0..bets.len()).filter(|&player| bets[player] >= level).collect();
        let players: Vec<usize> = live.iter().copied().filter(|at| payers.contains(at)).collect();
        let is_called = payers.len() > 1 && !players.is_empty();
        let chips = if is_called { (level - below) * payers.len() as u64 } else { 0 };
        payers.iter().filter(|_| !is_called).for_each(|&at| payouts[at] += level - below);
        match pots.last_mut() {
            _ if players.is_empty() => {}
            Some((same, total)) if *same == players => *total += chips,
            _ => pots.push((players, chips)),
        }
        below = level;
    }
    if pots.is_empty() {
        pots.push((live, 0));
    }

    let all = pots.iter().map(|pot| u128::from(pot.1)).sum::<u128>().max(1);
    let by_size = |chips: u64| (u128::from(rake) * u128::from(chips) / all) as u64;
    let mut pots = Vec::from_iter(pots.into_iter().map(|pot| Pot(pot.0, pot.1, by_size(pot.1))));
    while pots.iter().map(|pot| pot.2).sum::<u64>() < rake {
        pots.iter_mut().find(|pot| pot.2 < pot.1).unwrap().2 += 1;
    }
    (pots, payouts)
}

/// The winners of the main pot, and the payouts. Each board has `None` for a player who folded.
pub fn settle(chips: &Chips, boards: &[Vec<Option<Hand>>]) -> (Vec<usize>, Vec<u64>) {
    let seats = chips.bets.len();
    let live = (0..seats).filter(|&player| boards[0][player].is_some()).collect();
    let ((pots, mut payouts), mut winners) = (pots(chips, live), BTreeSet::new());
    for (number, Pot(players, whole, rake)) in pots.iter().enumerate() {
        let mut odd_chips = vec![0; seats];
        for (hands, part) in boards.iter().zip(evenly(whole - rake, boards.len())) {
            let best = |half: fn(Hand) -> Option<(usize, Worth)>| {
                let of = |player: usize| hands[player].and_then(half);
                let top = players.iter().filter_map(|&player| of(player)).max();
                Vec::from_iter(players.iter().copied().filter(|&at| top.is_some() && of(at) == top))
            };
            let (high, low) = (best(|hand| Some(hand.0)), best(|hand| hand.1));
            let halves = evenly(part, if low.is_empty() { 1 } else { 2 });
            for (mut half, part) in [high, low].into_iter().zip(halves) {
                half.sort_by_key(|&at| (odd_chips[at], (at + seats - chips.button - 1) % seats));
                for (&at, won) in half.iter().zip(evenly(part, half.len())) {
                    payouts[at] += won;
                    odd_chips[at] += won - part / half.len() as u64;
                }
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
