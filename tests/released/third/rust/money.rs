//! Rake, chip and button, a game's own strengths, expected payouts, and equity's other new answers.

use crate::traits::implement;
use crate::{assert_fails, assert_near, cards};
use primehand::batch::Kernel;
use primehand::equity::{self, EquityError, Method, Query, equity_many, equity_vs_random};
use primehand::games::{self, Game, GameError, Layout, Settlements, Showdown, Showdowns};
use primehand::pots::{PlayerSet, PotError, Pots};
use std::fmt::Debug;

implement! {
    [games::Settlements<'static, u32>]: (Send + Sync + Debug);
    [equity::ExpectedPayouts<'static>, equity::VsRandom<'static>]: (Copy + Send + Sync);
}

const PAYOUTS: [f64; 3] = [1495.0 / 21.0, 3110.0 / 21.0, 75.0 / 7.0];

#[test]
fn one_table_has_a_rake_a_chip_and_a_button() {
    let pots = Pots::new(&[50, 50, 25]).chip(25).button(0);
    assert_eq!(pots.rake(25).settle(&[9u16, 9, 1]).unwrap().payouts(), [50, 50, 0]);
    assert_eq!(pots.rake_by_pot(&[0, 50]).settle(&[9u16, 9, 1]).unwrap().payouts(), [25, 50, 0]);

    let table = Showdown::new(Game::STUD).player(&cards("As")).player(&cards("Ad"));
    let table = table.bets([50, 50]).chip(25).button(0);
    for table in [table.clone().rake(25), table.clone().rake_by_pot([25])] {
        let pot = &table.settle().unwrap().pots[0];
        assert_eq!((pot.chips, pot.rake, &pot.payouts[..]), (100, 25, &[25, 50][..]));
    }
    assert_fails!(table.chip(0).settle(), GameError::Pots(PotError::NoChip));
}

#[test]
fn amounts_that_cannot_be_are_named() {
    use PotError::*;
    let (pots, ranks) = (Pots::new(&[4, 6]), &[1u16, 2]);
    assert_fails!(pots.rake(9).settle(ranks), RakeTooLarge { rake: 9, pot: None, chips: 8, .. });
    assert_fails!(pots.rake_by_pot(&[]).settle(ranks), RakeCount { rakes: 0, pots: 1, .. });
    assert_fails!(pots.chip(4).settle(ranks), OddBet { player: 1, amount: 6, chip: 4, .. });
    assert_fails!(
        pots.chip(2).dead_money(1).settle(ranks),
        OddDeadMoney { amount: 1, chip: 2, .. }
    );
    assert_fails!(pots.chip(2).rake(1).settle(ranks), OddRake { amount: 1, chip: 2, .. });
    assert_fails!(pots.button(2).settle(ranks), NoSuchButton { button: 2, players: 2, .. });
}

#[test]
fn many_tables_are_paid_from_cards_or_from_strengths() {
    let (holes, mut payouts) = (cards("As Ad"), [0; 2]);
    let tables = Showdowns::new(Layout::new(Game::BADUGI, 2, 1, 0), &holes, &[]).bets(&[5, 5]);
    tables.rake(&[1]).button(&[0]).payouts(&mut payouts).settle().unwrap();
    assert_eq!(payouts, [4, 5]);

    let (mut winners, mut payouts) = ([PlayerSet::EMPTY], [0; 3]);
    let tables = Settlements::new(3, &[9u32, 4, 99, 9, 4, 99]).boards(2).kernel(Kernel::best());
    let tables = tables.low_strengths(&[0, 1, 0, 0, 0, 0]).folded(&[false, false, true]);
    let tables = tables.bets(&[10, 10, 10]).dead_money(&[12]).rake(&[2]).button(&[1]);
    tables.winners(&mut winners).payouts(&mut payouts).settle().unwrap();
    assert_eq!((winners[0].bits(), payouts), (0b011, [30, 10, 0]));
}

#[test]
fn equity_has_expected_payouts() {
    let turn = cards("7h4h2c9d");
    let query = Query::new(["AhKh", "QsQc", "9h8h", "??"]).board(&turn).folded([3]);
    let query = query.bets([100, 100, 30, 0]).dead_money(6).chip(2);
    for query in [query.clone().rake_by_pot([6, 0]), query.clone().dead_money(0).rake(0)] {
        for (player, payout) in query.run().unwrap().players.iter().zip(PAYOUTS) {
            assert_near(player.expected_payout.unwrap(), payout);
        }
    }
    let sampled = query.method(Method::Trials(99)).run().unwrap();
    assert!(sampled.players[0].payout_std_error > Some(0.0));
    let folded_range = Query::new(["AK", "QQ"]).folded([1]).run();
    assert_fails!(folded_range, EquityError::FoldedRange { player: 1, error: Some(_), .. });

    let holes = cards("AhKh QsQc 9h8h");
    let rows = equity_many(&holes, 3, 2).boards(&turn, 4).dead(&[255u8], 1);
    let rows =
        rows.expected_payouts(&[100, 100, 30]).folded(&[false; 3]).dead_money(&[0]).rake(&[0]);
    let mut found = [0.0; 3];
    rows.run_into(&mut found).unwrap();
    assert_eq!(rows.run().unwrap(), found);
    found.into_iter().zip(PAYOUTS).for_each(|(found, payout)| assert_near(found, payout));
}

#[test]
fn hi_lo_equity_has_two_parts_and_lows() {
    let query = Query::new(["As2sKdKh", "QsQdJcTc"]).game(Game::OMAHA_HILO).categories(true);
    let player = &query.board(&cards("3c4d7h9s9d")).run().unwrap().players[0];
    assert_eq!((player.high, player.low), (Some(0.5), Some(0.5)));
    assert_eq!(player.lows[2], (String::from("seven low"), 1.0));
}

#[test]
fn many_hands_meet_random_ones() {
    let (holes, flop, mut found) = (cards("AsKs"), cards("QsJsTs"), [0.0]);
    let rows = equity_vs_random(&holes, 2).boards(&flop, 3).game(Game::HOLDEM).opponents(&[3]);
    let rows = rows.trials(10).seed(1).threads(1).on_progress(&|_| ());
    rows.run_into(&mut found).unwrap();
    assert_eq!((rows.run().unwrap(), found), (vec![1.0], [1.0]));
    assert_fails!(rows.opponents(&[10]).run(), EquityError::Row { row: 0, .. });
}

#[cfg(feature = "cli")]
#[test]
fn reports_serialize_with_their_fields_names() {
    use serde_json::{json, to_value};

    let report = to_value(Query::new(["AsAh", "AdAc"]).bets([1, 1]).run().unwrap()).unwrap();
    let player = &report["players"][0];
    assert_eq!(
        json!([report["deals"], player["equity"], player["expected_payout"]]),
        json!([1_712_304.0, 0.5, 1.0])
    );

    let outcome = Showdown::default().player(&cards("AsKsQsJsTs")).bets([3]).dead_money(2).rake(1);
    let outcome = to_value(outcome.settle().unwrap()).unwrap();
    let (seat, pot) = (&outcome["players"][0], &outcome["pots"][0]);
    let fields =
        [&seat["evaluation"]["hand"]["class"], &seat["payout"], &pot["rake"], &pot["payouts"]];
    assert_eq!(json!(fields), json!([1, 4, 1, [1]]));
}
