//! Everything that a game gets by being listed, against brute force.

use crate::cards::{Card, CardSet, Deck, parse_cards};
use crate::equity::{Method, Query, Report, equity_many, outs};
use crate::eval::subsets::subsets;
use crate::games::{Game, Showdown};
use crate::naive;
use crate::range::Range;
use crate::verify::Verification;
use core::cmp::Reverse;
use std::vec::Vec;

const GAME: Game = Game::HOLDEM_HILO;

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).map(Result::unwrap).collect()
}

/// The ranks of a low from the highest, with the ace as 1, if there are five of eight or less.
fn low(cards: &[Card]) -> Option<Reverse<[usize; 5]>> {
    let has = |value: &usize| cards.iter().any(|card| (card.rank_index() + 1) % 13 + 1 == *value);
    let mut lowest: Vec<usize> = (1..=8).filter(has).take(5).collect();
    lowest.reverse();
    lowest.try_into().ok().map(Reverse)
}

fn split<T: Ord>(scores: &[T]) -> Vec<f64> {
    let best = scores.iter().max().unwrap();
    let winners = scores.iter().filter(|&score| score == best).count() as f64;
    scores.iter().map(|score| f64::from(score == best) / winners).collect()
}

fn shares(hands: &[[Card; 2]], board: &[Card]) -> Vec<f64> {
    let all = || hands.iter().map(|hand| [hand, board].concat());
    let best = |all: Vec<Card>| subsets(&all).map(|five| naive::eval5(&five)).max();
    let highs = split(&Vec::from_iter(all().map(best)));
    let lows = Vec::from_iter(all().map(|all| low(&all)));
    if lows.iter().all(Option::is_none) {
        return highs;
    }
    highs.iter().zip(split(&lows)).map(|(high, low)| (high + low) / 2.0).collect()
}

/// The first player's equity, scoops, and equity with the first combo of the range.
fn brute_force(ranges: [&str; 2], board: &[Card], dead: CardSet) -> ([f64; 3], [Card; 2]) {
    let [firsts, seconds] = ranges.map(|text| text.parse::<Range>().unwrap());
    let combo = firsts.iter().next().unwrap().0;
    let [mut deals, mut equity, mut scoops, mut combo_deals, mut combo_equity] = [0.0; 5];
    for (first, weight) in firsts.iter() {
        for (second, other) in seconds.iter() {
            let used = CardSet::from_iter([&first, &second, board].concat());
            if used.len() < 4 + board.len() || !used.is_disjoint(dead) {
                continue;
            }
            let deck = Vec::from_iter(!used - dead);
            let run_outs: Vec<Vec<Card>> = match board.len() {
                0 => subsets::<5>(&deck).map(Vec::from).collect(),
                3 => subsets::<2>(&deck).map(Vec::from).collect(),
                _ => subsets::<1>(&deck).map(Vec::from).collect(),
            };
            for run_out in run_outs {
                let share = shares(&[first, second], &[board, &run_out].concat())[0];
                let (weight, is_combo) = (weight * other, f64::from(first == combo));
                deals += weight;
                equity += weight * share;
                scoops += weight * f64::from(share == 1.0);
                combo_deals += is_combo * weight;
                combo_equity += is_combo * weight * share;
            }
        }
    }
    ([equity / deals, scoops / deals, combo_equity / combo_deals], combo)
}

#[test]
fn the_game_knows_itself() {
    assert_eq!("holdem-hilo".parse(), Ok(GAME));
    assert!(GAME.is_split() && GAME.hole_sizes() == (2..=2) && GAME.board_size() == 5);
    assert_eq!(GAME.ranking(), Game::HOLDEM.ranking());
}

#[test]
fn showdowns_and_tables_of_all_ins() {
    let (mut deck, mut splits) = (Deck::new(1), 0);
    for _ in 0..500 {
        deck.reset();
        let dealt: [Card; 11] = deck.deal().unwrap();
        let (board, hands) = (&dealt[..5], dealt[5..].as_chunks::<2>().0);
        let expected = shares(hands, board);
        splits += usize::from(!expected.contains(&1.0));

        let table = Showdown::new(GAME).board(board);
        let outcome = hands.iter().fold(table, |table, hand| table.player(hand)).settle().unwrap();
        let indices = dealt.map(Card::index);
        let many = equity_many(&indices[5..], 3, 2).boards(&indices[..5], 5).game(GAME).run();
        for ((seat, equity), share) in outcome.players.iter().zip(many.unwrap()).zip(expected) {
            assert!(
                (seat.share - share).abs() < 1e-12 && (equity - share).abs() < 1e-12,
                "{dealt:?}"
            );
        }
    }
    assert!(splits > 100);
}

#[test]
fn exact_and_sampled_equity_of_ranges() {
    let live = CardSet::from_iter(cards("As Ah 2s 2h 3s 4d 5c 6h 7d 8s 9c Kd Kh Qs"));
    for (ranges, board, dead) in [
        (["A2s,KK:0.5", "A3,87s:0.2"], "", !live),
        (["A2s,KK:0.5", "A3s,QsQh:0.2"], "4d 5c Jh", CardSet::EMPTY),
        (["A2,KK:0.5,76s", "A3,22+:0.2,A6s"], "4d 5c Jh 8c", CardSet::EMPTY),
    ] {
        let (expected, combo) = brute_force(ranges, &cards(board), dead);
        let query = Query::new(ranges).game(GAME).board(&cards(board)).dead(dead).combos(true);
        let figures = |Report { players, .. }| {
            let held = players[0].combos.iter().find(|held| held.cards == combo).unwrap();
            [players[0].equity, players[0].win, held.equity]
        };
        for (method, allowed) in [(Method::Exact, 1e-9), (Method::Trials(1_000_000), 0.02)] {
            let found = figures(query.clone().method(method).run().unwrap());
            let allowed = [allowed / 8.0, allowed / 8.0, allowed];
            for ((found, expected), allowed) in found.iter().zip(expected).zip(allowed) {
                assert!((found - expected).abs() < allowed, "{ranges:?}: {found} for {expected}");
            }
        }
    }
}

#[test]
fn wide_ranges_before_the_flop_are_sampled() {
    assert!(!Query::new(["30%", "random"]).game(GAME).estimate().unwrap().exact);
}

#[test]
fn outs_count_both_halves() {
    let hands = ["As 2s", "Kd Kh"].map(|hand| <[Card; 2]>::try_from(cards(hand)).unwrap());
    let board = cards("4s 7s Jd 9c");
    let found = outs(GAME, &hands, &board, CardSet::EMPTY).unwrap();
    for card in found.unseen {
        let shares = shares(&hands, &[&board[..], &[card]].concat());
        for (player, share) in found.players.iter().zip(shares) {
            let has = |outs: &[crate::equity::Out]| outs.iter().any(|out| out.card == card);
            assert_eq!((has(&player.outs), has(&player.ties)), (share == 1.0, share == 0.5));
        }
    }
    assert!(!found.players[0].ties.is_empty());
}

#[test]
fn verification_passes() {
    assert!(Verification::new(GAME).cards(5).exhaustive().run().unwrap().passed);
    assert!(Verification::new(GAME).sampled(200_000, 1).run().unwrap().passed);
}
