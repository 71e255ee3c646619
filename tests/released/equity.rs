//! Equity, its shards, and outs.

use crate::{assert_fails, assert_near, card, cards, hand, set};
use primehand::CardSet;
use primehand::equity::{
    ComboEquity, EquityError, Method, Out, Outs, Player, PlayerEquity, PlayerOuts, Query, Report,
    Shards, Tally, outs,
};
use primehand::games::{Game, GameError, Place};
use primehand::range::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A flush draw against a set: 7 of the 44 rivers win.
fn draw_against(villain: impl Into<Player>) -> Query<'static> {
    Query::new([Player::from("AhKh"), villain.into()]).board(&cards("Qh 7h 2c 3d"))
}
const DRAW: f64 = 7.0 / 44.0;

#[test]
fn an_exact_report_has_its_fields() {
    let query = draw_against("QsQc").game(Game::HOLDEM).method(Method::Exact).categories(true);
    let Report { players, trials, deals, interrupted, notes, .. } = query.run().unwrap();
    assert_eq!((trials, deals, interrupted), (None::<u64>, 44f64, false));
    assert_eq!(notes, Vec::<String>::new());
    let PlayerEquity { equity, win, tie, std_error, categories, .. } = players[0].clone();
    assert_near(equity, DRAW);
    assert_near(win, DRAW);
    assert_eq!((tie, std_error), (0f64, None::<f64>));
    assert_near(categories.iter().find(|(name, _)| *name == "flush").unwrap().1, 9.0 / 44.0);

    let report = draw_against("QQ").dead(set("Qd")).combos(true).threads(1).run().unwrap();
    let [ComboEquity { cards, frequency, equity, .. }] = report.players[1].combos[..] else {
        panic!("one combo is left");
    };
    assert_eq!(cards, hand("QsQc"));
    assert_near(frequency, 1.0);
    assert_near(equity, 36.0 / 43.0);
}

#[test]
fn a_player_is_given_in_any_form() {
    let (text, queens) = (String::from("QsQc"), hand::<2>("QsQc"));
    let range: Range = text.parse().unwrap();
    let players: [Player; 5] =
        [(&text).into(), text.into(), range.into(), queens.into(), queens[..].into()];
    for player in players {
        assert_near(draw_against(player).run().unwrap().players[0].equity, DRAW);
    }
    for (player, text) in
        [(Player::random(), "random"), (Player::partly_known(&queens[..1], 1), "Qs?")]
    {
        assert_eq!(draw_against(player).run(), draw_against(text).run());
    }
}

#[test]
fn a_sample_repeats_and_can_be_shared_out() {
    let query = draw_against("QsQc").seed(7).method(Method::Trials(40_000));
    let report = query.run().unwrap();
    let PlayerEquity { equity, std_error, .. } = report.players[0];
    assert!(report.trials == Some(40_000) && (equity - DRAW).abs() < 6.0 * std_error.unwrap());

    let shards: Shards = query.shards(40_000).unwrap();
    let sent = (0..shards.count()).map(|shard: u64| shards.run(shard).unwrap().to_bytes());
    let tallies = sent.map(|bytes: Vec<u8>| Tally::from_bytes(&bytes).unwrap());
    let tally = tallies.reduce(|all, one| all.merge(&one).unwrap()).unwrap();
    assert_eq!((tally.trials(), shards.report(&tally)), (40_000u64, Ok(report)));
    assert_fails!(tally.clone().merge(&tally), EquityError::RepeatedShard);
    assert_fails!(shards.run(shards.count()), EquityError::ForeignShard);

    let precise = query.method(Method::Precision(0.01)).run().unwrap();
    assert!(precise.players[0].std_error.unwrap() <= 0.01);
    assert_eq!(Method::default(), Method::Auto);
}

#[test]
fn progress_can_stop_the_work() {
    let stop = AtomicBool::new(false);
    let progress = |_: f64| stop.store(true, Relaxed);
    let query = Query::new(["random"; 3]).method(Method::Trials(1 << 34));
    assert!(query.on_progress(&progress).cancel_on(&stop).run().unwrap().interrupted);
    let exact = Query::new(["AsKs", "random"]).board(&cards("2c 3d 9h")).method(Method::Exact);
    assert_fails!(exact.cancel_on(&stop).run(), EquityError::Cancelled);
}

#[test]
fn errors_carry_their_cause() {
    use EquityError::{Blocked, Cards, DeckTooSmall, NoTrials, Precision, TooSlow, Undealable};
    use primehand::games::GameError::{NotDealt, Repeated};
    let run = |villain: &str| draw_against(villain).run();
    assert_fails!(run("Zz?"), Cards { player: 1, error, .. } if error.column() == 1);
    assert_fails!(run("QQ,ZZ"), EquityError::Range { player: 1, error, .. } if error.token().is_some());
    assert_fails!(
        run("QsQcQd"),
        EquityError::Game(NotDealt { game: Game::HOLDEM, player: 1, found: 3, .. })
    );
    let dead = draw_against("QQ").dead(set("Ah")).run();
    assert_fails!(dead, EquityError::Game(Repeated { places, .. }) if places.contains(&Place::Dead));
    assert_fails!(draw_against("QQ").dead(set("Qs Qd")).run(), Blocked { player: 1, .. });
    assert_fails!(Query::new(["AA"; 3]).run(), Undealable { players, .. } if players == [0, 1, 2]);
    let few = Query::new(["AsKs", "QsQc"]).dead(!set("As Ks Qs Qc 2c")).run();
    assert_fails!(few, DeckTooSmall { needed: 5, left: 1, .. });
    let slow = Query::new(["random"; 9]).method(Method::Exact).run();
    assert_fails!(slow, TooSlow { seconds, .. } if seconds > 1.0);
    assert_fails!(draw_against("QQ").method(Method::Trials(0)).run(), NoTrials);
    assert_fails!(draw_against("QQ").method(Method::Precision(0.0)).run(), Precision);
    assert_eq!(EquityError::from(GameError::AllFolded), EquityError::Game(GameError::AllFolded));

    // A later release may answer what these refuse, but programs still name them.
    let limits = |error| {
        use EquityError::{NotTwoCards, RandomSize, TooRare};
        matches!(error, NotTwoCards | RandomSize { player: 0usize.., .. } | TooRare)
    };
    assert!(limits(EquityError::TooRare) && !limits(NoTrials));
}

#[test]
fn outs_are_listed() {
    let hands = [cards("AhKh"), cards("QsQc")];
    let found = outs(Game::HOLDEM, &hands, &cards("7h4h2c"), set("3h")).unwrap();
    let Outs { players, leaders, unseen, .. } = found;
    assert_eq!((leaders, unseen.len()), (vec![1usize], 44));
    let PlayerOuts { now, outs: wins, ties, .. } = &players[0];
    assert_eq!((now.hand.category, wins.len(), ties.len()), ("high card", 14, 0));
    assert!(
        wins.iter()
            .any(|&Out { card: out, category, .. }| (out, category) == (card("Qh"), "flush"))
    );
    assert_fails!(outs(Game::HOLDEM, &hands, &[], CardSet::EMPTY), EquityError::NoNextCard);
}
