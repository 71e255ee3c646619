//! Exact equity against brute force.
//!
//! The engine is chosen by cost, so the cases differ in shape: known hands late in the deal are
//! enumerated, two ranges after the flop are swept, and the rest are counted by ranks.

use crate::brute_force::{compare, enumerate};
use crate::cases::Seat::{Combos, Hands, Hiding};
use crate::cases::Weights::{Full, Mixed, Uneven};
use crate::cases::{Case, Seat};
use crate::{every_game, has_board};
use fastrand::Rng;
use primehand::equity::Method;
use primehand::games::Game;

/// Checks `rounds` cases of one shape, with and without each detail, since details take other code.
fn check(rng: &mut Rng, rounds: usize, game: Game, seats: &[Seat], sizes: [usize; 3]) {
    for _ in 0..rounds {
        let mut seats = seats.to_vec();
        rng.shuffle(&mut seats);
        let case = Case::new(rng, game, &seats, sizes);
        let expected = enumerate(&case);
        let has_combos = sizes[0] == 2 && game != Game::BEST_FIVE;
        for details in [[false, false], [true, false], [rng.bool(), has_combos]] {
            let query =
                case.query().method(Method::Exact).categories(details[0]).combos(details[1]);
            let report = query.run().unwrap_or_else(|error| panic!("{error}, in {case}"));
            compare(&report, &expected, details, &case);
        }
    }
}

fn games(names: &[&str]) -> impl Iterator<Item = Game> {
    every_game().filter(|game| names.contains(&game.name()))
}

fn two_card_games() -> impl Iterator<Item = Game> {
    games(&["holdem", "short-deck"])
}

#[test]
fn known_hands_of_two_to_ten_players() {
    let rng = &mut Rng::with_seed(1);
    for game in two_card_games() {
        for players in 2..=10 {
            for (board, spare) in [(0, 8), (3, 52), (4, 52), (5, 52)] {
                check(rng, 1, game, &vec![Hiding(0); players], [2, board, spare]);
            }
        }
    }
}

#[test]
fn known_hands_before_the_flop_in_a_deep_deck() {
    let rng = &mut Rng::with_seed(2);
    for game in two_card_games() {
        check(rng, 1, game, &[Hiding(0); 2], [2, 0, 21]);
        check(rng, 1, game, &[Hiding(0); 3], [2, 0, 18]);
    }
}

#[test]
fn partly_known_and_random_hands() {
    let rng = &mut Rng::with_seed(3);
    for game in two_card_games() {
        for (board, spare) in [(0, 3), (3, 6), (4, 9), (5, 16)] {
            check(rng, 2, game, &[Hiding(0), Hiding(2)], [2, board, spare]);
            check(rng, 2, game, &[Hiding(1), Hiding(1), Hiding(0)], [2, board, spare]);
            check(rng, 1, game, &[Hiding(2), Hiding(2)], [2, board, spare]);
            check(rng, 1, game, &[Hiding(1), Combos(9, Mixed), Hiding(0)], [2, board, spare]);
        }
    }
}

#[test]
fn two_ranges_before_the_flop() {
    let rng = &mut Rng::with_seed(4);
    for game in two_card_games() {
        for weights in [Full, Mixed, Uneven] {
            check(rng, 2, game, &[Combos(8, weights), Combos(5, weights)], [2, 0, 7]);
            check(rng, 2, game, &[Hands(3, weights), Hands(4, weights)], [2, 0, 6]);
            check(rng, 1, game, &[Combos(3, weights), Hiding(2)], [2, 0, 4]);
        }
    }
}

#[test]
fn two_wide_ranges_after_the_flop() {
    let rng = &mut Rng::with_seed(5);
    for game in two_card_games() {
        for weights in [Full, Mixed, Uneven] {
            for (board, spare) in [(3, 12), (4, 24), (5, 52)] {
                check(rng, 1, game, &[Combos(120, weights), Hands(30, weights)], [2, board, spare]);
                check(rng, 1, game, &[Combos(20, weights), Hiding(2)], [2, board, spare]);
            }
        }
    }
}

#[test]
fn overlapping_ranges_of_three_to_six_players() {
    let rng = &mut Rng::with_seed(6);
    for game in two_card_games() {
        for (board, spare) in [(0, 3), (3, 9), (4, 12), (5, 12)] {
            for weights in [Full, Mixed, Uneven] {
                let seats = [Hands(3, weights), Combos(9, weights), Combos(6, weights)];
                check(rng, 1, game, &seats, [2, board, spare]);
                let seats = vec![Combos(2, weights); rng.usize(4..=6)];
                check(rng, 1, game, &seats, [2, board, 2]);
            }
            let seats = [Combos(1, Mixed), Hiding(0)].repeat(5);
            check(rng, 1, game, &seats, [2, board, 2]);
        }
    }
}

#[test]
fn ten_ranges() {
    let rng = &mut Rng::with_seed(9);
    for board in [0, 3, 4, 5] {
        check(rng, 1, Game::HOLDEM, &[Combos(1, Mixed); 10], [2, board, 1]);
    }
}

#[test]
fn omaha_with_four_to_six_cards_high_and_split() {
    let rng = &mut Rng::with_seed(7);
    for game in games(&["omaha", "omaha-hilo"]) {
        for hole in 4..=6 {
            for (board, spare) in [(0, 6), (3, 12), (4, 24), (5, 24)] {
                let seats = vec![Hiding(0); rng.usize(2..=6)];
                check(rng, 1, game, &seats, [hole, board, spare]);
                check(rng, 1, game, &[Hiding(1), Hiding(2)], [hole, board, spare / 4]);
            }
            check(rng, 1, game, &[Hiding(0), Hiding(hole)], [hole, 4, 4]);
        }
        check(rng, 2, game, &[Hiding(0); 10], [4, 3, 52]);
    }
}

/// Only with this many boards is counting by ranks cheaper than enumerating.
#[test]
fn omaha_in_a_deep_deck() {
    let rng = &mut Rng::with_seed(10);
    for game in games(&["omaha"]) {
        (4..=6).for_each(|hole| check(rng, 1, game, &[Hiding(0); 2], [hole, 0, 18]));
        check(rng, 1, game, &[Hiding(0); 3], [4, 0, 19]);
        check(rng, 1, game, &[Hiding(0), Hiding(1)], [4, 0, 13]);
        check(rng, 1, game, &[Hiding(0), Hiding(2)], [5, 3, 24]);
    }
}

#[test]
fn best_five_with_two_to_eight_cards() {
    let (rng, game) = (&mut Rng::with_seed(11), Game::BEST_FIVE);
    for hole in [2, 3, 5, 8] {
        for (board, spare) in [(0, 2), (3, 4), (4, 8), (5, 12)] {
            let seats = vec![Hiding(0); rng.usize(2..=4)];
            check(rng, 1, game, &seats, [hole, board, spare]);
            check(rng, 1, game, &[Hiding(1), Hiding(2)], [hole, board, spare / 4]);
        }
        check(rng, 1, game, &[Hiding(0), Hiding(hole)], [hole, 4, 2]);
    }
}

#[test]
fn games_without_a_board() {
    let rng = &mut Rng::with_seed(8);
    for game in every_game().filter(|&game| !has_board(game)) {
        let holes = match game.name() {
            "three-card" => 3..=3,
            "badugi" => 4..=4,
            "deuce-to-seven" => 5..=7,
            _ => 7..=7,
        };
        for hole in holes {
            check(rng, 3, game, &[Hiding(1), Hiding(2)], [hole, 0, 24]);
            check(rng, 3, game, &[Hiding(2), Hiding(2), Hiding(1), Hiding(0)], [hole, 0, 6]);
            check(rng, 3, game, &[Hiding(1), Hiding(hole)], [hole, 0, 4]);
            check(rng, 3, game, &vec![Hiding(0); 10.min(52 / hole)], [hole, 0, 0]);
        }
    }
}
