//! Tables of all-ins.

use crate::{cards, every_game, has_board};
use fastrand::Rng;
use primehand::Card;
use primehand::equity::{EquityError, Method, Query, equity_many};
use primehand::games::Game;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

fn padded(cards: &[Card], width: usize) -> impl Iterator<Item = u8> {
    cards.iter().map(|card| card.index()).chain(std::iter::repeat(255)).take(width)
}

/// Rows of three seats of two cards, apart by commas, and a board after the last.
fn rows(rows: &[&str]) -> (Vec<u8>, Vec<u8>) {
    let (mut holes, mut boards) = (Vec::new(), Vec::new());
    for row in rows {
        let parts = Vec::from_iter(row.split(',').map(cards));
        holes.extend(parts[..3].iter().flat_map(|hand| padded(hand, 2)));
        boards.extend(padded(&parts[3], 5));
    }
    (holes, boards)
}

#[test]
fn each_row_is_its_own_query_in_every_game() {
    let rng = &mut Rng::with_seed(1);
    for game in every_game() {
        let (mut holes, mut boards, mut expected) = (Vec::new(), Vec::new(), Vec::new());
        let width = *game.hole_sizes().end();
        for row in 0..24 {
            let mut deck = Vec::from_iter(game.deck());
            rng.shuffle(&mut deck);
            let is_slow = game.is_split() && row > 0;
            let shown = [0, 3, 4, 5][(row % 4).max(usize::from(is_slow))];
            let board = deck.split_off(deck.len() - if has_board(game) { shown } else { 0 });
            let is_stud = game.hole_sizes() == (7..=7);
            let size = if is_stud { rng.usize(6..=7) } else { rng.usize(game.hole_sizes()) };
            let mut hands = Vec::from_iter(deck.chunks(size).take(3));
            let empty_seat = rng.usize(..6);
            if empty_seat < 3 {
                hands[empty_seat] = &[];
            }
            holes.extend(hands.iter().flat_map(|hand| padded(hand, width)));
            boards.extend(padded(&board, 5));

            let query = Query::new(hands.iter().copied().filter(|hand| !hand.is_empty()));
            let report = query.game(game).board(&board).method(Method::Exact).run().unwrap();
            let mut equities = Vec::from_iter(report.players.iter().map(|player| player.equity));
            if empty_seat < 3 {
                equities.insert(empty_seat, 0.0);
            }
            expected.extend(equities);
        }
        let table = equity_many(&holes, 3, width).boards(&boards, 5).game(game);
        assert_eq!(table.run().unwrap(), expected, "{game:?}");
    }
}

#[test]
fn the_first_bad_row_is_named_and_nothing_is_written() {
    for (bad, message) in [
        (
            "AsKs,,QdAs,",
            "As appears twice: as card 1 of player 1's hand and as card 2 of player 3's",
        ),
        ("AsKs,QdQc,,2c3c", "a board has 3, 4 or 5 cards, not 2"),
        ("AsKs,,Qd,", "player 3: holdem deals 2 to each player, not 1: give the whole hand"),
        (",AsKs,,", "2 to 10 players, not 1"),
    ] {
        let mut table = vec!["AsKs,QdQc,,2c3c4c5c6c"; 3000];
        (table[2500], table[2999]) = (bad, bad);
        let ((holes, boards), mut equities) = (rows(&table), vec![-1.0; 9000]);
        let error =
            equity_many(&holes, 3, 2).boards(&boards, 5).run_into(&mut equities).unwrap_err();
        assert!(matches!(error, EquityError::Row { row: 2500, .. }), "{error}");
        assert!(error.to_string().starts_with("row 2500: ") && error.to_string().contains(message));
        assert!(equities.iter().all(|&equity| equity == -1.0));
    }
}

#[test]
fn indices_and_shapes_are_checked() {
    let holes = [0, 1, 2, 3, 4, 5, 6, 52];
    for (result, message) in [
        (equity_many(&holes, 2, 2).run(), "row 1: player 2's hand has 52, but card indices run"),
        (equity_many(&holes, 3, 2).run(), "holes has 8 entries, which is not 1 rows of 6"),
        (equity_many(&holes, 2, 0).run(), "holes has 8 entries"),
        (equity_many(&holes, 2, usize::MAX).run(), "holes has 8 entries"),
        (equity_many(&holes, 1, 2).run(), "2 to 10 players, not 1"),
        (equity_many(&holes, 2, 2).boards(&[9; 3], 3).run(), "boards has 3 entries"),
        (equity_many(&holes[..4], 2, 2).game(Game::SHORT_DECK).run(), "row 0: 2c is in player 1's"),
        (
            equity_many(&holes[..2], 2, 1).game(Game::STUD).run(),
            "row 0: an exact answer would take",
        ),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let short = equity_many(&holes[..4], 2, 2).run_into(&mut [0.0]);
    assert!(matches!(short, Err(EquityError::Shape { len: 1, .. })));
    assert_eq!(equity_many(&[], 2, 2).run(), Ok(Vec::new()));
}

#[test]
fn threads_progress_and_cancelling() {
    let (holes, boards) = rows(&["AsKs,QdQc,7h6h,2c3c4h", "AsKs,,9d9c,"].repeat(2000));
    let table = equity_many(&holes, 3, 2).boards(&boards, 5);
    let told = Mutex::new(Vec::new());
    let tell = |done| told.lock().unwrap().push(done);
    assert_eq!(table.threads(2).on_progress(&tell).run(), table.threads(1).run());
    let told = told.into_inner().unwrap();
    assert!(told.is_sorted() && told[0] < 1.0 && told.last() == Some(&1.0), "{told:?}");

    for when in [0.0, 0.1] {
        let flag = AtomicBool::new(false);
        let cancel = |done| flag.store(done >= when, Ordering::Relaxed);
        assert_eq!(table.on_progress(&cancel).cancel_on(&flag).run(), Err(EquityError::Cancelled));
    }
}
