//! Monte Carlo against exact results. Each bound is five standard deviations wide or so, so the
//! tests hold for any sound way of drawing the deals.

use crate::{every_game, query};
use primehand::equity::{Method, Query};
use primehand::games::Game;

const COMMON: &[&str] = &[
    "AsKs QdQh",
    "As? random / Kh7h2c",
    "QQ+,AK QQ+,AK AA,AKs",
    "AA,KK:0.1,AKs:0.5 AK,AQs:0.2 KK,AhQh,76s:0.05 / Kh7h2c / Qs",
    "AKs,QQ Ah? JJ+ 9c8c / Ts7d2c",
];

/// Drawn independently, these ranges nearly always collide.
const RARELY_DEALT: &[&str] = &[
    "AA,KK:1e-6,72s:1e-6 AA,QQ:2e-6 AA,JJ:3e-6,AKs:1e-6",
    "AsKs,22:1e-9 AsQs,33:1e-9,KsKh:1e-8 AsJs,76s:1e-9 / Kh7h2c",
    "AA,KK,T9s:1e-7 AA,KK,QQ:1e-7 AK,55:1e-7 AK,AQs:1e-3 AA,KK,87s:1e-7 / Ts7d2c",
];

/// A query in each game, with unknown cards in both hands.
fn other_games() -> impl Iterator<Item = (Game, &'static str)> {
    every_game().map(|game| match game.name() {
        "holdem" => (game, "A5s,22 66,43s / 3h4d5c"),
        "short-deck" => (game, "99,AK T8s,QQ / 9h7d6c"),
        "omaha" | "omaha-hilo" => (game, "As2sKd? Ah3hQc? / 4s5hJd"),
        "three-card" => (game, "As2d? 4s??"),
        "best-five" => (game, "As2sKd? Ah3hQc? / 4s5hJd9c"),
        "badugi" => (game, "As2d3h? 4s5d??"),
        "deuce-to-seven" => (game, "7s5d3h2c? 8s6d4h??"),
        _ => (game, "As2s3d8h8c 4s5s6dKhAd"),
    })
}

/// Over many seeds, the errors are those of a normal distribution with the stated deviation.
fn check_stated_error(game: Game, text: &str) {
    const RUNS: u64 = 300;
    let exact = query(game, text).method(Method::Exact).run().unwrap().players[0].equity;
    let errors = Vec::from_iter((0..RUNS).map(|seed| {
        let report = query(game, text).method(Method::Trials(2000)).seed(seed).run().unwrap();
        (report.players[0].equity - exact) / report.players[0].std_error.unwrap()
    }));
    for (width, chance) in [(1.0, 0.6827), (2.0, 0.9545)] {
        let within = errors.iter().filter(|error| error.abs() <= width).count() as f64;
        assert_near(
            within / RUNS as f64,
            chance,
            RUNS,
            &format!("{game:?} {text}: {width} errors"),
        );
    }
}

/// In one long run, no figure is off by more than chance allows.
fn check_unbiased(game: Game, text: &str) {
    const TRIALS: u64 = 400_000;
    let has_combos = ["holdem", "short-deck"].contains(&game.name());
    let query = query(game, text).categories(true).combos(has_combos);
    let [exact, sampled] = [Method::Exact, Method::Trials(TRIALS)]
        .map(|method| query.clone().method(method).run().unwrap().players);
    let near = |found, chance| assert_near(found, chance, TRIALS, &format!("{game:?} {text}"));
    for (sampled, exact) in sampled.iter().zip(&exact) {
        near(sampled.equity, exact.equity);
        near(sampled.win, exact.win);
        near(sampled.tie, exact.tie);
        assert_eq!(sampled.categories.len(), exact.categories.len());
        sampled.categories.iter().zip(&exact.categories).for_each(|(a, b)| near(a.1, b.1));
        for combo in &exact.combos {
            let found = sampled.combos.iter().find(|found| found.cards == combo.cards);
            near(found.map_or(0.0, |found| found.frequency), combo.frequency);
            if let Some(found) = found {
                let dealt = (found.frequency * TRIALS as f64).round() as u64;
                assert_near(found.equity, combo.equity, dealt, text);
            }
        }
    }
}

/// For the mean of so many draws from 0 to 1. The second term covers rare events.
fn assert_near(found: f64, mean: f64, draws: u64, what: &str) {
    let allowed = 5.0 * (mean * (1.0 - mean) / draws as f64).sqrt() + 6.0 / draws as f64;
    assert!((found - mean).abs() <= allowed, "{what}: {found} is not {mean} ± {allowed}");
}

fn check(game: Game, text: &str) {
    check_stated_error(game, text);
    check_unbiased(game, text);
}

#[test]
fn hands_and_overlapping_ranges() {
    COMMON.iter().for_each(|text| check(Game::HOLDEM, text));
}

#[test]
fn ranges_that_can_only_rarely_be_dealt_together() {
    RARELY_DEALT.iter().for_each(|text| check(Game::HOLDEM, text));
}

#[test]
fn every_game_and_house_rule() {
    other_games().for_each(|(game, text)| check(game, text));
}

#[test]
fn no_seat_is_favoured_at_a_full_table() {
    const TRIALS: u64 = 50_000;
    for (game, text, players) in [
        (Game::HOLDEM, "random", 10),
        (Game::HOLDEM, "22+", 10),
        (Game::HOLDEM, "AX,KX", 8),
        (Game::HOLDEM, "AA,KK,random:1e-9", 10),
        (Game::OMAHA_HILO, "random", 10),
        (Game::STUD, "random", 7),
    ] {
        let query = Query::new(vec![text; players]).game(game).method(Method::Trials(TRIALS));
        for player in query.run().unwrap().players {
            assert_near(player.equity, 1.0 / players as f64, TRIALS, text);
        }
    }
}

#[test]
fn sampling_stops_at_the_trials_asked_for() {
    for trials in [1, 2, 16_383, 16_384, 16_385, 100_001] {
        let report = Query::new(["AK", "22"]).method(Method::Trials(trials)).run().unwrap();
        assert_eq!((report.trials, report.interrupted), (Some(trials), false));
        assert!(report.players.iter().all(|player| player.std_error > Some(0.0)));
    }
}

#[test]
fn sampling_stops_soon_after_the_precision_is_reached() {
    for goal in [0.001, 0.0004] {
        let query = Query::new(["AA", "72o", "random"]).method(Method::Precision(goal));
        let report = query.run().unwrap();
        let worst = report.players.iter().map(|own| own.std_error.unwrap()).fold(0.0, f64::max);
        assert!(0.7 * goal < worst && worst <= goal && !report.interrupted, "{report:?}");
    }
}

#[test]
fn with_no_method_named_only_long_work_is_sampled() {
    assert_eq!(Query::new(["QQ+,AK", "random"]).run().unwrap().trials, None);
    assert!(Query::new(["random"; 6]).run().unwrap().trials.is_some());
}
