//! Pots that people have met.

use primehand::games::{Game, Layout, MISSING, Outcome, Showdown, Showdowns};
use primehand::pots::{PlayerSet, Pots};

use crate::support::{cards, table};

fn payouts(outcome: &Outcome) -> Vec<u64> {
    outcome.players.iter().map(|seat| seat.payout).collect()
}

#[test]
fn dead_money_joins_the_main_pot() {
    let two = || table("holdem", "Kd9c4h2sJd", "7h7d, AsKs").dead_money(100);
    assert_eq!(payouts(&two().bets([500, 500]).settle().unwrap()), [0, 1100]);
    // A player with no bet still contests it, and it never goes back.
    let outcome = two().bets([500, 0]).settle().unwrap();
    assert_eq!((payouts(&outcome), outcome.players[0].returned), (vec![500, 100], 500));
    assert_eq!((outcome.winners, outcome.pots.len()), (vec![1], 1));
}

#[test]
fn hands_that_tie_both_ways_are_paid_alike() {
    let showdown = table("omaha-hilo", "3c4h5h9cJs", "As2sKdKh, Ad2dKcKs,").folded([2]);
    assert_eq!(payouts(&showdown.bets([30, 30, 6]).settle().unwrap()), [33, 33, 0]);
}

#[test]
fn a_pot_that_everyone_else_folded_needs_no_cards() {
    for (game, hands) in
        [("holdem", ",,"), ("holdem", "7c2d,,AsAh"), ("omaha", ",,AsAhKsKh"), ("stud", ",,")]
    {
        let outcome = table(game, "", hands).folded([0, 1]).bets([1, 2, 6]).settle().unwrap();
        assert_eq!((payouts(&outcome), outcome.players[2].returned), (vec![0, 0, 9], 4));
        assert_eq!((outcome.winners, &*outcome.reason), (vec![2], "no other player is in the pot"));
    }
    assert_eq!(Pots::new(&[1, 2, 6]).uncontested(2).unwrap().payouts(), [0, 0, 9]);

    for board in [0, 5] {
        let (holes, boards) =
            ([MISSING, MISSING, MISSING, MISSING, 0, 1, 2, 3], vec![MISSING; 2 * board]);
        let (mut paid, mut strengths, mut winners) = ([9; 4], [9; 4], [PlayerSet::EMPTY; 2]);
        let showdowns = Showdowns::new(Layout::new(Game::HOLDEM, 2, 2, board), &holes, &boards);
        let showdowns = showdowns.bets(&[1, 2, 6, 2]).folded(&[true, false, false, true]);
        showdowns
            .payouts(&mut paid)
            .strengths(&mut strengths)
            .winners(&mut winners)
            .settle()
            .unwrap();
        assert_eq!((paid, strengths, winners.map(PlayerSet::bits)), ([0, 3, 8, 0], [0; 4], [2, 1]));
    }
}

#[test]
fn a_hand_run_twice_is_won_on_each_board() {
    let boards = [cards("9c7d2sKd3h"), cards("7d9c2s4h8s")];
    let showdown = table("holdem", "", "AsAd, KhKc,").folded([2]).boards(&boards);
    let outcome = showdown.bets([60, 50, 1]).settle().unwrap();
    assert_eq!((payouts(&outcome), &outcome.winners), (vec![60, 51, 0], &vec![0, 1]));
    assert_eq!(Vec::from_iter(outcome.boards.iter().map(payouts)), [[0, 51, 0], [50, 0, 0]]);
    assert_eq!((outcome.pots[0].chips, &outcome.pots[0].winners), (101, &vec![1]));
    assert_eq!(outcome.reason, outcome.boards[0].reason);

    // A second call replaces the first.
    let once = Showdown::default().boards(&boards).board(&boards[1]).player(&cards("AsAd"));
    assert!(once.settle().unwrap().boards.is_empty());
}

#[test]
fn studs_common_card_plays_for_all() {
    let outcome = table("stud", "Ah", "2h5h9hJh3c4d, AsAdKcQd7s2c").settle().unwrap();
    assert_eq!((outcome.winners, &*outcome.reason), (vec![0], "flush beats three of a kind"));
}
