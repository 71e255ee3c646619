//! Main and side pots, folded players, uncalled bets and odd chips.

use std::collections::BTreeMap;

use fastrand::Rng;
use primehand::Card;
use primehand::games::{Evaluation, Game, Showdown};

use crate::support::{deal, every_game, table};

#[test]
fn payouts() {
    /// The game, the hands, the bets, who folded, and the payouts.
    type Case = (&'static str, &'static str, [u64; 3], &'static [usize], [u64; 3]);
    const HALF: u64 = u64::MAX / 2;
    let cases: [Case; 9] = [
        ("stud", "As, Ks, Qs", [50, 100, 100], &[], [150, 100, 0]),
        ("stud", "As, Ks, Qs", [10, 20, 70], &[], [30, 20, 50]),
        ("stud", "Ks, As, Ad", [1, 1, 1], &[], [0, 2, 1]),
        ("stud", "As, Ks, Qs", [30, 50, 50], &[0], [0, 130, 0]),
        ("stud", "As, Ks, Qs", [80, 70, 50], &[0, 1], [30, 20, 150]),
        ("stud", "As, Ks, Qs", [0, 5, 5], &[], [0, 10, 0]),
        ("stud", "As, Ad, Qs", [HALF, HALF, 1], &[], [HALF + 1, HALF, 0]),
        ("stud-hilo", "As2d3h4c7s, KsKdKh9c9d, QsJsTs9s2c", [1, 1, 1], &[], [1, 2, 0]),
        ("stud-hilo", "As2d3h4c7s, Ad2h3c4s7d, KsKdKh9c9d", [5, 5, 5], &[], [4, 3, 8]),
    ];
    for (game, hands, bets, folded, payouts) in cases {
        let outcome = table(game, "", hands).bets(bets).folded(folded.to_vec()).settle().unwrap();
        let paid: Vec<u64> = outcome.players.iter().map(|seat| seat.payout).collect();
        assert_eq!(paid, payouts, "{hands} with {bets:?}");
    }
}

#[test]
fn a_player_who_bet_nothing_is_no_winner_over_one_who_bet() {
    for (bets, winners) in [([0, 10], [1]), ([10, 0], [0]), ([0, 0], [0])] {
        assert_eq!(table("stud", "", "As, Ks").bets(bets).settle().unwrap().winners, winners);
    }
}

/// Each player's payout and unrounded chips, found by following every chip. Folded hands are `None`.
fn chip_by_chip(bets: &[u64], hands: &[Option<Evaluation>]) -> Vec<(u64, f64)> {
    let mut paid = vec![(0, 0.0); bets.len()];
    let mut pots = BTreeMap::<Vec<usize>, u64>::new();
    for (owner, &bet) in bets.iter().enumerate() {
        for chip in 1..=bet {
            let matching = (0..bets.len()).filter(|&player| bets[player] >= chip);
            let live: Vec<usize> = matching.filter(|&player| hands[player].is_some()).collect();
            if live.is_empty() {
                paid[owner] = (paid[owner].0 + 1, paid[owner].1 + 1.0);
            } else {
                *pots.entry(live).or_default() += 1;
            }
        }
    }
    for (live, chips) in pots {
        let best = |class: fn(&Evaluation) -> Option<u16>| {
            let class = |player: usize| hands[player].as_ref().and_then(class);
            let top = live.iter().filter_map(|&player| class(player)).min()?;
            Some(Vec::from_iter(live.iter().copied().filter(|&player| class(player) == Some(top))))
        };
        let halves = [best(|hand| hand.hand.class), best(|hand| hand.low.as_ref()?.class)];
        let mut halves: Vec<Vec<usize>> = halves.into_iter().flatten().collect();
        if let [high, low] = &mut halves[..] {
            let had_odd_chip = &high[..chips.div_ceil(2) as usize % high.len()];
            low.sort_by_key(|player| had_odd_chip.contains(player));
        }
        for chip in 0..chips as usize {
            let winners = &halves[chip % halves.len()];
            paid[winners[chip / halves.len() % winners.len()]].0 += 1;
            for winners in &halves {
                let part = 1.0 / (halves.len() * winners.len()) as f64;
                winners.iter().for_each(|&winner| paid[winner].1 += part);
            }
        }
    }
    paid
}

/// A board and up to ten hands from a few decks. Hands are often copied, to make ties.
fn random_table(rng: &mut Rng, game: Game) -> (Vec<Card>, Vec<Vec<Card>>) {
    let (hole, board) = match game.name() {
        "holdem" | "short-deck" => (2, rng.usize(3..=5)),
        "omaha" | "omaha-hilo" => (rng.usize(4..=6), rng.usize(3..=5)),
        "three-card" => (3, 0),
        "best-five" => (rng.usize(2..=5), rng.usize(3..=5)),
        "badugi" => (4, 0),
        _ => (rng.usize(5..=7), 0),
    };
    let board = deal(rng, &Vec::from_iter(game.deck()), board);
    let rest: Vec<Card> = game.deck().iter().filter(|card| !board.contains(card)).collect();
    let kinds: Vec<_> = (0..rng.usize(1..=8)).map(|_| deal(rng, &rest, hole)).collect();
    (board, (0..rng.usize(1..=10)).map(|_| kinds[rng.usize(..kinds.len())].clone()).collect())
}

#[test]
fn every_chip_goes_where_the_naive_model_sends_it() {
    let mut rng = Rng::with_seed(1);
    for game in every_game().flat_map(|game| [game; 3000]) {
        let (board, hands) = random_table(&mut rng, game);
        let (most, stays) = (rng.u64(1..30), rng.usize(..hands.len()));
        let bets: Vec<u64> = hands.iter().map(|_| rng.u64(..30).min(most)).collect();
        let folded: Vec<usize> =
            (0..hands.len()).filter(|&at| at != stays && rng.u8(..4) == 0).collect();
        let showdown = Showdown::new(game).board(&board).multi_deck(true);
        let showdown = hands.iter().fold(showdown, |showdown, hand| showdown.player(hand));
        let showdown = showdown.bets(bets.clone()).folded(folded.clone());

        let live = |(at, hand): (usize, &Vec<Card>)| {
            (!folded.contains(&at)).then(|| game.evaluate(hand, &board).unwrap())
        };
        let model = chip_by_chip(&bets, &Vec::from_iter(hands.iter().enumerate().map(live)));
        let (outcome, total) = (showdown.settle().unwrap(), bets.iter().sum::<u64>());
        for (seat, (payout, chips)) in outcome.players.iter().zip(model) {
            assert_eq!(seat.payout, payout, "{showdown:?}");
            assert!((seat.share * total as f64 - chips).abs() < 1e-9, "{showdown:?}");
        }
        let seats = || outcome.players.iter();
        let in_pots: u64 = outcome.pots.iter().map(|pot| pot.chips).sum();
        assert_eq!(seats().map(|seat| seat.payout).sum::<u64>(), total, "{showdown:?}");
        assert_eq!(seats().map(|seat| seat.returned).sum::<u64>() + in_pots, total, "{showdown:?}");
        assert!((seats().map(|seat| seat.share).sum::<f64>() - 1.0).abs() < 1e-12, "{showdown:?}");
    }
}
