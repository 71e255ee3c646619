//! Where work runs, and what it leaves behind. These tests run again in a process of their own.

use crate::query;
use primehand::equity::{Method, equity_many};
use primehand::games::Game;
use primehand::verify::Verification;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

const ALONE: &str = "PRIMEHAND_TEST_ALONE";

/// Runs the named test's `body` with no other test in its process, and with these variables set.
fn alone(name: &str, variables: &[(&str, &str)], body: fn()) {
    if std::env::var_os(ALONE).is_some() {
        return body();
    }
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", &format!("threads::{name}"), "--test-threads=1"])
        .env(ALONE, "1")
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
}

#[test]
fn the_caller_does_the_work_where_no_thread_can_start() {
    let huge_stacks = [("RUST_MIN_STACK", "900000000000000")];
    alone("the_caller_does_the_work_where_no_thread_can_start", &huge_stacks, || {
        assert!(std::thread::Builder::new().spawn(|| ()).is_err());
        for method in [Method::Exact, Method::Trials(2_000_000)] {
            let query = query(Game::HOLDEM, "AK QQ+ 22+").method(method);
            let reports = [1, 0, 2, 0].map(|threads| query.clone().threads(threads).run().unwrap());
            assert!(reports.iter().all(|report| *report == reports[0]));
        }
        assert_eq!(equity_many(&[0, 1, 2, 3].repeat(9000), 2, 2).run().unwrap(), [0.5; 18_000]);
        assert!(Verification::new(Game::HOLDEM).cards(5).exhaustive().run().unwrap().passed);
    });
}

#[test]
#[cfg(target_os = "linux")]
fn no_thread_starts_for_short_work_or_outlives_long_work() {
    alone("no_thread_starts_for_short_work_or_outlives_long_work", &[], || {
        let threads = || std::fs::read_dir("/proc/self/task").unwrap().count();
        let before = threads();
        for text in ["AsKs QdQc", "AsKs QdQc / 2c7d9h", "AK 22+ / 2c7d9hTsJd"] {
            query(Game::HOLDEM, text).run().unwrap();
        }
        assert_eq!(threads(), before);

        let most = AtomicUsize::new(0);
        let count = |_| _ = most.fetch_max(threads(), Ordering::Relaxed);
        let long = query(Game::HOLDEM, "AK 22").method(Method::Trials(3_000_000));
        long.threads(2).on_progress(&count).run().unwrap();
        let cores = std::thread::available_parallelism().unwrap().get();
        assert_eq!(most.into_inner(), before + cores.min(2) - 1);
        // The system may list a thread for a moment after it has been joined.
        let has_ended = |_| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            threads() == before
        };
        assert!((0..1000).any(has_ended));
    });
}

#[test]
fn progress_is_reported_only_on_the_callers_thread() {
    let caller = std::thread::current().id();
    let calls = AtomicUsize::new(0);
    let check = |_| {
        assert_eq!(std::thread::current().id(), caller);
        calls.fetch_add(1, Ordering::Relaxed);
    };
    for threads in [0, 2] {
        query(Game::HOLDEM, "AK QQ+ 22+").threads(threads).on_progress(&check).run().unwrap();
    }
    assert!(calls.into_inner() > 2);
}
