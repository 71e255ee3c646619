//! Equities, histograms and potential.

use crate::brute_force::{self, cards, games};
use fastrand::Rng;
use primehand::river::{Boards, RiverError, potential};
use primehand::{Card, CardSet, Combo, games::Game, parse_hand};
use std::sync::{Mutex, atomic::AtomicBool};

fn runouts(game: Game, board: &[Card]) -> Vec<Vec<Card>> {
    if board.len() == 5 {
        return vec![board.to_vec()];
    }
    let longer = (game.deck() - CardSet::from_iter(board)).iter().map(|c| [board, &[c]].concat());
    let all = longer.flat_map(|longer| runouts(game, &longer));
    all.filter(|all| all[board.len()..].is_sorted()).collect()
}

fn row(board: &[Card]) -> Vec<u8> {
    board.iter().map(|card| card.index()).chain([255; 2]).take(5).collect()
}

#[test]
fn equities_and_histograms_agree_with_brute_force() {
    let rng = &mut Rng::with_seed(4);
    for (game, case) in games().into_iter().flat_map(|game| (0..6).map(move |case| (game, case))) {
        let board = &brute_force::board(rng, game, case, 13)[..3 + case % 3];
        let (weights, bins) =
            (brute_force::weights(rng, case, 20), [50, 1, 7, 990, 11, 3000][case]);
        let [mut random, mut weighted] = [[0.0f64; Combo::COUNT]; 2];
        let (row, mut counts) = (row(board), vec![9; Combo::COUNT * bins]);
        let boards = Boards::new(&row, 5).game(game);
        boards.equities(None, &mut random).unwrap();
        boards.equities(Some(&weights), &mut weighted).unwrap();
        boards.histograms(bins, &mut counts).unwrap();

        let rivers = runouts(game, board);
        let rivers = Vec::from_iter(rivers.iter().map(|river| brute_force::strengths(game, river)));
        for hero in (case..Combo::COUNT).step_by([97, 7, 1][case % 3]) {
            let each = |weights: &[f64]| {
                Vec::from_iter(
                    rivers.iter().map(|river| brute_force::against(river, weights, hero)),
                )
            };
            let even = each(&[1.0; Combo::COUNT]);
            for (found, results) in [(random[hero], &even), (weighted[hero], &each(&weights))] {
                let sum = |part: usize| results.iter().map(|result| result[part]).sum::<f64>();
                let expected = (sum(0) + sum(1) / 2.0) / sum(2);
                let is_close = (found - expected).abs() <= expected * 3e-12 && found <= 1.0;
                assert!(is_close || found.is_nan() && expected.is_nan(), "{hero} on {board:?}");
            }
            let mut expected = vec![0; bins];
            for [win, tie, total] in even.iter().map(|result| result.map(|count| count as usize)) {
                if let Some(bin) = ((2 * win + tie) * bins).checked_div(2 * total) {
                    expected[bin.min(bins - 1)] += 1;
                }
            }
            assert_eq!(counts[hero * bins..][..bins], expected, "{hero} on {board:?}");
        }
    }
}

#[test]
fn a_random_hand_is_a_weight_of_one_on_every_combo() {
    let rng = &mut Rng::with_seed(5);
    for game in games() {
        let board = |case: usize| brute_force::board(rng, game, case % 6, [2, 4, 13][case / 6 % 3]);
        let cards = Vec::from_iter((0..1800).flat_map(board).map(Card::index));
        let [random, weighted] = [None, Some(&[1.0; Combo::COUNT][..])].map(|opponent| {
            let mut equities = vec![0.0f32; 1800 * Combo::COUNT];
            Boards::new(&cards, 5).game(game).equities(opponent, &mut equities).unwrap();
            equities
        });
        for (at, (random, weighted)) in random.iter().zip(weighted).enumerate() {
            let is_alike = *random == weighted || random.is_nan() && weighted.is_nan();
            assert!(is_alike, "{game}: {:?}", &cards[at / Combo::COUNT * 5..][..5]);
        }
    }
}

#[test]
fn many_boards_are_each_board_on_any_threads() {
    let rng = &mut Rng::with_seed(5);
    for (count, shortest) in [(1100, 5), (40, 4), (6, 3), (0, 5)] {
        let board = |n: usize| {
            row(&brute_force::board(rng, Game::HOLDEM, 0, 13)[..shortest + n % (6 - shortest)])
        };
        let rows: Vec<Vec<u8>> = (0usize..count).map(board).collect();
        let run = |cards: &[u8], threads| {
            let (mut equities, last) =
                (vec![0f32; cards.len() / 5 * Combo::COUNT], Mutex::new(1.0));
            let progress = |done| *last.lock().unwrap() = done;
            let boards = Boards::new(cards, 5).threads(threads).on_progress(&progress);
            boards.equities(None, &mut equities).unwrap();
            assert_eq!(*last.lock().unwrap(), 1.0);
            Vec::from_iter(equities.into_iter().map(f32::to_bits))
        };
        assert_eq!(run(&rows.concat(), 2), Vec::from_iter(rows.iter().flat_map(|row| run(row, 1))));
    }
}

#[test]
fn bad_input_is_named() {
    let error = |boards: Boards, opponent: Option<&[f64]>| {
        boards.equities(opponent, &mut [0f32; 2 * Combo::COUNT]).unwrap_err().to_string()
    };
    let good = Boards::new(&[20, 21, 22, 23, 24, 25], 3);
    for (cards, expected) in [
        (&[0, 1, 2, 3, 4, 3][..], "row 1: 2s appears twice: as card 1 and as card 3"),
        (&[0, 1, 255, 3, 4, 5], "row 0: a board has 3 to 5 cards, not 2"),
        (&[0, 1, 2, 3, 4, 52], "row 1: card 3 is 52, but card indices run from 0 to 51"),
        (&[0, 1, 2, 3], "`boards` has 4 entries, which do not make rows of 3"),
        (&[0, 1, 2], "`equities` must have 1326 entries, not 2652"),
    ] {
        assert_eq!(error(Boards::new(cards, 3), None), expected);
    }
    assert!(error(Boards::new(&[], 0), None).contains("rows of 0"));
    assert!(error(good.game(Game::STUD), None).starts_with("stud has no"));
    assert_eq!(error(good, Some(&[1.0])), "`opponent` must have 1326 entries, not 1");
    assert!(error(good, Some(&[f64::NAN; 1326])).starts_with("the weight of 2d2c is NaN"));
    assert!(error(good, Some(&[1e303; 1326])).contains("too large"));
    assert_eq!(error(good.cancel_on(&AtomicBool::new(true)), None), "the work was cancelled");
    assert_eq!(good.histograms(0, &mut []), Err(RiverError::NoBins));
    assert!(good.histograms(usize::MAX, &mut []).is_err());
    let hole = parse_hand("As Kd").unwrap();
    assert!(potential(Game::HOLDEM, hole, &cards("2c 3c")).is_err());
    assert!(potential(Game::HOLDEM, hole, &cards("2c 3c As")).is_err());
}

#[test]
fn the_published_potential() {
    let found = potential(Game::HOLDEM, parse_hand("Ad Qc").unwrap(), &cards("3h 4c Jh")).unwrap();
    assert_eq!(found.strength, (628.0 + 9.0 / 2.0) / 1081.0);
    assert_eq!(format!("{:.5} {:.5}", found.positive, found.negative), "0.20832 0.27369");
}

#[test]
fn potential_agrees_with_brute_force() {
    let rng = &mut Rng::with_seed(6);
    for (game, case) in games().into_iter().flat_map(|game| (0..6).map(move |case| (game, case))) {
        let board = &brute_force::board(rng, game, case, 13)[..3 + case % 3];
        let now = brute_force::strengths(game, board);
        let hero = rng.choice(Vec::from_iter((0..Combo::COUNT).filter(|&n| now[n] != 0))).unwrap();
        // Behind, level and ahead: now, and on the river.
        let mut table = [[0.0f64; 3]; 3];
        for end in runouts(game, board).iter().map(|river| brute_force::strengths(game, river)) {
            for (other, &combo) in Combo::ALL.iter().enumerate() {
                let is_apart = CardSet::from(combo).is_disjoint(Combo::ALL[hero].into());
                let place =
                    |strengths: &[u16]| (strengths[hero].cmp(&strengths[other]) as i8 + 1) as usize;
                if is_apart && end[hero] != 0 && end[other] != 0 {
                    table[place(&now)][place(&end)] += 1.0;
                }
            }
        }
        let [behind, level, ahead] = table.map(|row| row.iter().sum::<f64>());
        let gained = table[0][2] + (table[0][1] + table[1][2]) / 2.0;
        let lost = table[2][0] + (table[2][1] + table[1][0]) / 2.0;
        let found = potential(game, Combo::ALL[hero].cards(), board).unwrap();
        assert_eq!(found.strength, (ahead + level / 2.0) / (behind + level + ahead));
        assert_eq!(found.positive, gained / (behind + level / 2.0).max(0.5));
        assert_eq!(found.negative, lost / (ahead + level / 2.0).max(0.5));
    }
}
