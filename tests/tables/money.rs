//! Rake, chip and button in known cases, and the amounts that cannot be.

use primehand::games::{Game, Layout, Settlements, Showdown, Showdowns};
use primehand::pots::Pots;

use crate::support::{cards, table};

fn payouts(showdown: Showdown) -> Vec<u64> {
    showdown.settle().unwrap().players.iter().map(|seat| seat.payout).collect()
}

#[test]
fn odd_chips_do_not_pile_up_over_boards() {
    let twice =
        table("holdem", "", "AsKh, AdKc").boards([cards("2c3d8h9sJc"), cards("2d3h8s9dQc")]);
    assert_eq!(payouts(twice.clone().bets([101, 101])), [101, 101]);
    assert_eq!(payouts(twice.clone().bets([101, 101]).dead_money(1)), [102, 101]);
    assert_eq!(payouts(twice.bets([50, 50]).dead_money(1).button(0)), [50, 51]);
}

#[test]
fn rake_is_shared_by_size_and_spares_an_uncalled_bet() {
    assert_eq!(
        payouts(table("holdem", "3sJh2hTcKs", "AhKd, 2c2d").bets([424, 387]).rake(39)),
        [37, 735]
    );
    let outcome = table("stud", "", "As, Ks, Qs").bets([30, 60, 99]).rake(6).settle().unwrap();
    let pots =
        Vec::from_iter(outcome.pots.iter().map(|pot| (pot.chips, pot.rake, &pot.payouts[..])));
    assert_eq!(pots, [(90, 4, &[86, 0, 0][..]), (60, 2, &[0, 58, 0])]);
}

#[test]
fn amounts_that_cannot_be() {
    let pots = Pots::new(&[25, 50, 75]);
    for (pots, message) in [
        (
            pots.rake(126),
            "a rake of 126 is more than the 125 in the pots, in which no uncalled bet counts",
        ),
        (pots.rake_by_pot(&[76, 0]), "a rake of 76 is more than the 75 in the main pot"),
        (pots.rake_by_pot(&[0, 51]), "a rake of 51 is more than the 50 in side pot 1"),
        (pots.rake_by_pot(&[1]), "the rake must be one amount, or one for each pot: 2, not 1"),
        (pots.chip(50), "player 1's bet is 25, which is no multiple of the chip, 50"),
        (pots.chip(25).dead_money(5), "the dead money is 5, which is no multiple of the chip, 25"),
        (pots.chip(25).rake(3), "the rake is 3, which is no multiple of the chip, 25"),
        (pots.chip(0), "the chip is 0, but it must be worth something"),
        (pots.button(3), "player 4 cannot have the button: there are 3 players"),
    ] {
        assert_eq!(pots.settle(&[3u16, 2, 1]).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_batch_names_its_first_bad_table() {
    let (mut strengths, bets) = ([7u16, 8].repeat(200), [10; 400]);
    let [mut rake, mut button] = [[0; 200]; 2];
    (rake[131], button[135], strengths[280], strengths[281]) = (21, 2, 0, 0);
    let button = button.map(|player| player as u8);
    let own = || Settlements::new(2, &strengths).bets(&bets);
    let holes = [0u8, 1].repeat(200);
    let dealt = || Showdowns::new(Layout::new(Game::BADUGI, 2, 1, 0), &holes, &[]).bets(&bets);
    for (result, message) in [
        (own().settle(), "table 140: every player has folded"),
        (own().button(&button).settle(), "table 135: player 3 cannot have the button"),
        (own().button(&button).rake(&rake).settle(), "table 131: a rake of 21 is more than the 20"),
        (dealt().button(&button).settle(), "table 135: player 3 cannot have the button"),
        (dealt().rake(&rake).settle(), "table 131: a rake of 21"),
        (own().rake(&[1, 2]).settle(), "the rakes have a length of 2, not 1 for each of 200"),
        (own().low_strengths(&[1]).settle(), "the low strengths have a length of 1"),
        (own().boards(5).settle(), "there must be 1 to 4 boards"),
        (Settlements::new(0, &strengths).settle(), "there must be 1 to 10 players"),
        (
            Settlements::new(2, &strengths).rake(&[1]).settle(),
            "dead money, a rake and payouts need bets",
        ),
        (
            Settlements::new(2, &[1u8, 2, 3, 0]).boards(2).settle(),
            "table 0: player 2 has a rank on some boards but not on all",
        ),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn the_last_player_left_needs_no_strength() {
    let mut payouts = [0; 2];
    let walk = Settlements::new(2, &[0u16, 0]).bets(&[1, 2]).folded(&[true, false]);
    walk.payouts(&mut payouts).settle().unwrap();
    assert_eq!(payouts, [0, 3]);
}
