//! Sampled equities: without bias, and as steady as hold'em's.

use crate::brute_force::Case;
use crate::cards;
use primehand::equity::{Method, Query};
use primehand::games::Game;
use std::sync::atomic::{AtomicBool, Ordering};

const CROWDED: &str = "As Ah Ad Ac Ks Kh Kd Qs Qh Jd 9s 8s 5h 5c 3s 2h";

fn omaha(players: &[&str]) -> Query<'static> {
    Query::new(players.iter().copied()).game(Game::OMAHA).threads(1)
}

/// Over many seeds the errors, in standard errors, have a mean of 0 and a spread of 1.
fn check(query: Query<'_>, equities: &[f64]) {
    const SEEDS: u64 = 60;
    let run =
        |seed: u64| query.clone().method(Method::Trials(1500)).seed(seed).threads(1).run().unwrap();
    let reports: Vec<_> = (0..SEEDS).map(run).collect();
    for (player, truth) in equities.iter().enumerate() {
        let errors = reports.iter().map(|report| &report.players[player]);
        let errors: Vec<f64> =
            errors.map(|own| (own.equity - truth) / own.std_error.unwrap()).collect();
        let within = |limit: f64| errors.iter().filter(|error| error.abs() <= limit).count();
        let bias = errors.iter().sum::<f64>() / (SEEDS as f64).sqrt();
        assert!(bias.abs() < 3.7, "player {player} of {equities:?}: a bias of {bias}");
        assert!((28..=53).contains(&within(1.0)) && within(2.0) >= 51, "{equities:?}: {errors:?}");
    }
}

fn check_case(players: &'static [&'static str], hole: usize, board: &'static str, is_split: bool) {
    let case = Case { players, hole, board, live: CROWDED, is_split };
    let equities: Vec<f64> = case.truth().players.iter().map(|own| own.equity).collect();
    check(case.query(Method::Auto), &equities);
}

#[test]
fn three_narrow_ranges_that_overlap_are_dealt_fairly() {
    check_case(&["AA,AK@50", "KK,AQ@25", "AK,QQ"], 4, "Js 7s 6s 4d", false);
    check_case(&["AA,KK@20", "A,A5@40", "ss!AA"], 5, "Js 7s 6s 4d 2c", true);
}

#[test]
fn wide_ranges_at_a_crowded_table_are_dealt_fairly() {
    check_case(&["*@30,AA,ss", "*!KK", "Q,5@10"], 5, "Js 7s 6s 4d 2c", false);
    check_case(&["A@60,RR", "7h4c??", "random"], 4, "Js 7s 6s 4d Tc", true);
}

#[test]
fn six_cards_are_dealt_fairly_from_a_full_deck() {
    let query = omaha(&["AsKd9h8h7c3c", "QQ@20,JJ,55$ds"]).board(&cards("Jd 8c 4h 2s 6d"));
    let exact = query.clone().method(Method::Exact).run().unwrap();
    check(query, &[exact.players[0].equity]);
}

#[test]
fn pairs_dealt_by_their_cores_agree_with_the_exact_count() {
    let query = omaha(&["AA,KK@40", "KK,QQ", "AsAh??"]).hole(4).board(&cards("Jd 8c 4h 2s 6d"));
    let five = omaha(&["AAA,KK@40", "KKK,QQ", "AdJs8sTc9h"]).board(&cards("Jd 8c 4h 2s 6d"));
    for query in [query, five] {
        let query = query.dead(
            "2c 2d 2h 3c 3d 3h 3s 4c 4d 4s 5c 5d 5h 6c 6h 6s 7c 7d 8d 8h 9c 9d".parse().unwrap(),
        );
        let exact = query.clone().method(Method::Exact).run().unwrap();
        check(query, &exact.players.iter().map(|own| own.equity).collect::<Vec<_>>());
    }
}

#[test]
fn full_tables_can_be_sampled() {
    let pairs = ["AA", "KK", "QQ", "JJ", "TT", "99", "88", "77", "66", "55"];
    let narrow = ["AAKKQQ$ds", "JJTT99", "8765$ds", "AK", "sss", "RROO", "*"];
    for (players, hole) in [
        (&pairs[..], 4),
        (&pairs[..9], 5),
        (&pairs[..7], 6),
        (&narrow[..], 6),
        (&["*!RRR"; 10], 4),
        (&["30%"; 6], 4),
        (&["[T+][T+][T+][T+]"; 5], 4),
    ] {
        let report = omaha(players).hole(hole).method(Method::Trials(200)).run().unwrap();
        let total: f64 = report.players.iter().map(|own| own.equity).sum();
        assert!(report.trials == Some(200) && (total - 1.0).abs() < 1e-9, "{players:?}");
    }
}

#[test]
fn a_seed_gives_one_answer_however_the_work_is_cut() {
    let query = omaha(&["AAxx", "KK@50,QQ", "15%"]).seed(3).method(Method::Trials(40_000));
    let (whole, shards) = (query.run().unwrap(), query.shards(40_000).unwrap());
    let tallies = (0..shards.count()).rev().map(|shard| shards.run(shard).unwrap());
    let tally = tallies.reduce(|all, one| all.merge(&one).unwrap()).unwrap();
    assert_eq!(shards.report(&tally).unwrap(), whole);
    assert_eq!(query.clone().threads(2).run().unwrap(), whole);
    let mut steps = query.steps().unwrap();
    while steps.step() {}
    assert_eq!(steps.report().unwrap(), whole);

    let shards_of =
        |first: &str| omaha(&[first, "QQ,KK@50", "15%"]).seed(3).shards(40_000).unwrap();
    assert!(shards_of("AA").report(&shards_of("AxAy").run(0).unwrap()).is_ok());
    assert!(shards_of("AA").report(&shards_of("JJ").run(0).unwrap()).is_err());
}

#[test]
fn long_work_reports_progress_and_can_be_cancelled() {
    for method in [Method::Trials(u64::MAX), Method::Exact] {
        let stop = AtomicBool::new(false);
        let on_progress = |_| stop.store(true, Ordering::Relaxed);
        let query =
            Query::new(["A", "K"]).game(Game::OMAHA).board(&cards("Jd 8c 4h")).method(method);
        match query.on_progress(&on_progress).cancel_on(&stop).run() {
            Ok(report) => assert!(report.interrupted && method != Method::Exact),
            Err(error) => assert_eq!(
                (error.to_string(), method),
                ("the work was cancelled".into(), Method::Exact)
            ),
        }
    }
}
