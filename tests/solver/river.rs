//! The prepared river.

use crate::brute_force::{self, games};
use fastrand::Rng;
use primehand::river::{River, Weight};
use primehand::{Card, Combo, games::Game, parse_hand};

fn ask<W: Weight>(river: &River, weights: &[W]) -> Result<[Vec<W>; 3], String> {
    // The output starts as anything but zeros.
    let [mut win, mut tie, mut total] = [(); 3].map(|()| weights.to_vec());
    river.against(weights, &mut win, &mut tie, &mut total).map_err(|error| error.to_string())?;
    Ok([win, tie, total])
}

fn assert_agrees<W: Weight>(river: &River, weights: &[W], tolerance: f64) {
    let found = ask(river, weights).unwrap();
    let weights: Vec<f64> = weights.iter().map(|&weight| weight.into()).collect();
    for (hero, combo) in Combo::ALL.iter().enumerate() {
        let expected = brute_force::against(river.strengths(), &weights, hero);
        for (found, expected) in found.iter().zip(expected) {
            let found: f64 = found[hero].into();
            let is_close = (found - expected).abs() <= expected * tolerance;
            assert!(is_close, "{combo} on {river:?}: {found:e}, not {expected:e}");
        }
    }
}

fn plain_river() -> River {
    River::new(Game::HOLDEM, &parse_hand("Ks 9d 7c 4h 2s").unwrap()).unwrap()
}

#[test]
fn strengths_are_the_evaluators() {
    let rng = &mut Rng::with_seed(1);
    for game in games() {
        let mut river = River::new(game, &brute_force::board(rng, game, 0, 13)).unwrap();
        for case in 0..1200 {
            let board = brute_force::board(rng, game, case % 6, [2, 3, 13, 13, 13][case % 5]);
            river.prepare(&board).unwrap();
            assert_eq!(river.strengths()[..], brute_force::strengths(game, &board), "{river:?}");
        }
    }
}

#[test]
fn any_weights_agree_with_brute_force() {
    let rng = &mut Rng::with_seed(2);
    for game in games() {
        let mut river = River::new(game, &parse_hand("As Ks Qs Js Ts").unwrap()).unwrap();
        for case in 0..73 {
            assert_agrees(&river, &brute_force::weights(rng, case / 6, 300), 1.1e-12);
            let weights = brute_force::weights(rng, case / 6, 30);
            assert_agrees(&river, &Vec::from_iter(weights.iter().map(|&w| w as f32)), 1e-6);
            river
                .prepare(&brute_force::board(rng, game, case % 6, [13, 2][case / 36 % 2]))
                .unwrap();
        }
    }
}

#[test]
fn no_weight_gives_zeros() {
    assert_agrees(&plain_river(), &[0.0f64; Combo::COUNT], 0.0);
    assert_agrees(&plain_river(), &[-0.0f32; Combo::COUNT], 0.0);
}

#[test]
fn rows_of_weights_are_answered_one_by_one() {
    let (river, rng) = (plain_river(), &mut Rng::with_seed(3));
    let rows = [0, 1, 4].map(|kind| brute_force::weights(rng, kind, 30));
    let apart = rows.each_ref().map(|row| ask(&river, row).unwrap());
    for (result, together) in ask(&river, &rows.concat()).unwrap().into_iter().enumerate() {
        assert_eq!(together, apart.each_ref().map(|row| row[result].clone()).concat());
    }
}

#[test]
fn bad_weights_are_named() {
    let river = plain_river();
    for bad in [f64::NAN, -1e-3, f64::INFINITY] {
        let mut weights = vec![1.0; 2 * Combo::COUNT];
        weights[Combo::COUNT + 3] = bad;
        let cause = format!("the weight of 2s2c is {bad}, but must be finite and not negative");
        assert_eq!(ask(&river, &weights), Err(format!("row 1: {cause}")));
        assert_eq!(ask(&river, &weights[Combo::COUNT..]), Err(cause));
    }
    assert!(ask(&river, &[1e37f32; Combo::COUNT]).unwrap_err().contains("too large"));
    assert!(ask(&river, &[f64::MAX; Combo::COUNT]).unwrap_err().contains("too large"));
    let error = ask(&river, &[1.0; 169]).unwrap_err();
    assert_eq!(error, "`weights` has 169 entries, which do not make rows of 1326");
    let error = river.against(&[1.0; 1326], &mut [0.0; 1326], &mut [], &mut [0.0; 1326]);
    assert_eq!(error.unwrap_err().to_string(), "`tie` must have 1326 entries, not 0");
}

#[test]
fn a_bad_board_is_refused_and_the_last_one_stands() {
    let mut river = plain_river();
    let error = river.prepare(&[0, 1, 2, 3, 0].map(|index| Card::ALL[index])).unwrap_err();
    assert_eq!(error.to_string(), "2c appears twice: as card 1 and as card 5");
    assert_eq!(river.strengths(), plain_river().strengths());
    let error = River::new(Game::SHORT_DECK, &river.board()).unwrap_err();
    assert_eq!(error.to_string(), "card 4 is 4h, but a short deck runs from six to ace");
    assert!(River::new(Game::OMAHA, &river.board()).unwrap_err().to_string().starts_with("omaha"));
}
