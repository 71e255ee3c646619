//! Threads, shards, progress and cancellation.

use crate::query;
use primehand::equity::{EquityError, Method, Query, Tally};
use primehand::games::Game;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

/// Work of many jobs, for each method and each exact engine.
fn long_work<'a>() -> [Query<'a>; 6] {
    let ranges =
        || query(Game::HOLDEM, "QQ+,AK:0.3 TT+:0.7,AQs+ 55+").combos(true).categories(true);
    [
        ranges().method(Method::Trials(300_001)),
        ranges().method(Method::Precision(0.001)),
        query(Game::HOLDEM, "AA,KK:1e-6 AA,QQ:1e-6 AA,JJ:1e-6").method(Method::Trials(100_000)),
        ranges().method(Method::Exact),
        query(Game::HOLDEM, "random:0.3,AK random,22+:0.7 / Kh7h2c").method(Method::Exact),
        query(Game::RAZZ, "As2s3s9d Kd4h5h6c7c").method(Method::Exact),
    ]
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for query in long_work() {
        let run = |threads| query.clone().seed(9).threads(threads).run().unwrap();
        let alone = run(1);
        [0, 3].into_iter().for_each(|threads| assert_eq!(run(threads), alone));
    }
}

#[test]
fn steps_end_with_the_same_report() {
    let preflop = query(Game::HOLDEM, "random:0.3,AK 70%").combos(true);
    for query in long_work().into_iter().chain([preflop]) {
        let (mut steps, estimate) = (query.steps().unwrap(), query.estimate().unwrap());
        assert_eq!((steps.report(), steps.progress(), steps.estimate()), (None, 0.0, estimate));
        while steps.step() {
            assert!(steps.progress() > 0.0 && steps.progress() < 1.0);
            let is_interrupted = steps.report().map(|report| report.interrupted);
            assert_eq!(is_interrupted, (!estimate.exact).then_some(true));
        }
        assert!(!steps.step() && steps.progress() == 1.0);
        assert_eq!(steps.report(), query.run().ok());
    }
}

#[test]
fn with_no_method_named_no_estimate_is_over_four_seconds() {
    for players in [&["70%"; 2][..], &["70%"; 3], &["4%"; 10], &["TT+,AT+,KT+,QT+,JT"; 10]] {
        let query = Query::new(players.iter().copied()).categories(true);
        assert!(query.estimate().unwrap().seconds <= 4.0, "{players:?}");
    }
}

#[test]
fn seeds_and_shards_draw_different_deals() {
    let shards = |seed| Query::new(["AK", "22"]).combos(true).seed(seed).shards(1 << 20).unwrap();
    let players = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(seed, shard)| {
        shards(seed).report(&shards(seed).run(shard).unwrap()).unwrap().players
    });
    assert!((0..4).all(|at| !players[..at].contains(&players[at])));
}

#[test]
fn shards_merge_in_any_order_to_the_whole_run() {
    for query in long_work() {
        let whole = query.clone().method(Method::Trials(200_001)).run().unwrap();
        let shards = query.shards(200_001).unwrap();
        let mut numbers = Vec::from_iter(0..shards.count());
        fastrand::Rng::with_seed(1).shuffle(&mut numbers);

        // As on another machine: the query is read anew, and the tally comes back as bytes.
        let play = |&shard| query.shards(200_001).unwrap().run(shard).unwrap().to_bytes();
        let mut tallies = numbers.iter().map(|shard| Tally::from_bytes(&play(shard)).unwrap());
        let first = tallies.next().unwrap();
        assert!(shards.report(&first).unwrap().interrupted);
        let all = tallies.try_fold(first, |all, tally| all.merge(&tally)).unwrap();
        assert_eq!(shards.report(&all).unwrap(), whole);
    }
}

#[test]
fn a_shard_is_counted_once() {
    let shards = query(Game::HOLDEM, "AK 99").shards(100_000).unwrap();
    let merged = |numbers: &[u64]| {
        let mut tallies = numbers.iter().map(|&shard| shards.run(shard).unwrap());
        let first = tallies.next().unwrap();
        tallies.try_fold(first, |all, tally| all.merge(&tally))
    };
    assert_eq!(merged(&[0, 2, 1, 4]).unwrap(), merged(&[4, 1, 0, 2]).unwrap());
    for numbers in [&[0, 0][..], &[0, 1, 2, 1], &[3, 1, 3], &[2, 1, 1]] {
        assert_eq!(merged(numbers), Err(EquityError::RepeatedShard));
    }
}

#[test]
fn the_spelling_of_a_range_does_not_tell_shards_apart() {
    let [noted, plain] =
        ["T9s+ 22", "T9s 22"].map(|text| query(Game::HOLDEM, text).shards(100).unwrap());
    assert_eq!(noted.run(0), plain.run(0));
}

#[test]
fn ten_ranges_that_need_all_of_their_twenty_cards_are_sampled_fairly() {
    let crowded = Query::new(["TT+,AT+,KT+,QT+,JT"; 10]).method(Method::Trials(30_000));
    for player in crowded.run().unwrap().players {
        assert!((player.equity - 0.1).abs() < 4.0 * player.std_error.unwrap(), "{player:?}");
    }
}

#[test]
fn shards_of_other_runs_are_refused() {
    let ours = || query(Game::HOLDEM, "AK 99");
    let shards = ours().shards(100).unwrap();
    let tally = shards.run(0).unwrap();
    for other in [
        ours().shards(101),
        ours().seed(1).shards(100),
        ours().game(Game::SHORT_DECK).shards(100),
        query(Game::HOLDEM, "AK 99:0.5,88").shards(100),
        query(Game::HOLDEM, "AK 99 / 2c3c4c").shards(100),
        query(Game::HOLDEM, "AK 99 / / 2c3c4c").shards(100),
    ] {
        let foreign = other.unwrap().run(0).unwrap();
        assert_eq!(shards.report(&foreign), Err(EquityError::ForeignShard));
        assert_eq!(foreign.merge(&tally), Err(EquityError::ForeignShard));
    }
    assert_eq!(shards.run(shards.count()), Err(EquityError::ForeignShard));
    let bytes = tally.to_bytes();
    for length in 0..bytes.len() {
        let cut = Tally::from_bytes(&bytes[..length]).and_then(|tally| shards.report(&tally));
        assert_eq!(cut, Err(EquityError::ForeignShard));
    }
}

#[test]
fn progress_runs_up_to_one() {
    for place in 0..long_work().len() {
        let told = Mutex::new(Vec::new());
        let tell = |done| told.lock().unwrap().push(done);
        long_work()[place].clone().on_progress(&tell).run().unwrap();
        let told = told.into_inner().unwrap();
        assert!(told.iter().all(|done| (0.0..=1.0).contains(done)), "{told:?}");
        assert!(told[0] < 1.0 && told.last() == Some(&1.0), "{told:?}");
    }
}

#[test]
fn cancelled_sampling_reports_what_it_has() {
    for method in [Method::Trials(u64::MAX), Method::Precision(1e-6)] {
        let flag = AtomicBool::new(false);
        let cancel = |_| flag.store(true, Ordering::Relaxed);
        let query = Query::new(["AcAs", "KhKd"]).method(method).on_progress(&cancel);
        let query = query.cancel_on(&flag);
        // The second run is cancelled before it starts.
        for report in [query.run().unwrap(), query.run().unwrap()] {
            let aces = &report.players[0];
            assert!(report.interrupted && report.trials > Some(0));
            assert!((aces.equity - 0.812555).abs() < 5.0 * aces.std_error.unwrap(), "{report:?}");
        }
    }
}

#[test]
fn a_cancelled_exact_count_is_an_error() {
    for place in 3..long_work().len() {
        let flag = AtomicBool::new(false);
        let cancel = |_| flag.store(true, Ordering::Relaxed);
        let query = long_work()[place].clone().on_progress(&cancel).cancel_on(&flag);
        assert_eq!(query.run(), Err(EquityError::Cancelled));
    }
}
