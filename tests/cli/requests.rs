//! The request layer as a front end sees it: plain options in, and results or sorted errors out.

use crate::run::assert_has;
use primehand::games::{Game, Place, Rules};
use primehand::request::{
    CombineRequest, EquityRequest, Error, ErrorKind, EvaluateRequest, RangeRequest, ShowdownRequest,
};
use primehand::{Card, Deck};
use serde_json::{Value, from_value, json, to_value};

fn equity(options: Value) -> Result<Value, Error> {
    Ok(to_value(from_value::<EquityRequest>(options).unwrap().run()?).unwrap())
}

#[test]
fn cards_are_text_or_names_or_indices() {
    for options in [
        json!({ "cards": "As Ks / Qs Js Ts" }),
        json!({ "cards": ["As", 47], "board": [43, 39, 35], "game": "short_deck" }),
    ] {
        assert_eq!(from_value::<EvaluateRequest>(options).unwrap().run().unwrap().class, Some(1));
    }
    for (options, message) in [
        (json!({ "cards": [0, 54] }), "card 2 is 54"),
        (json!({ "cards": { "0": "As" } }), "text or a list of cards"),
        (json!({ "card": "As" }), "unknown field"),
    ] {
        let error = from_value::<EvaluateRequest>(options).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_showdown_counts_players_from_zero_and_takes_money_in_any_form() {
    let options = json!({
        "hands": ["7h7d", "AsKs", null], "board": "Kd9c4h2sJd",
        "betting": { "folded": [2], "bets": [2.5, "1.75", 1] },
    });
    let outcome = from_value::<ShowdownRequest>(options).unwrap().run().unwrap();
    let players = json!([{ "payout": 0.75 }, { "payout": 4.5 }, { "hand": null }]);
    assert_has(&to_value(outcome).unwrap(), json!({ "winners": [1], "players": players }));
}

#[test]
fn a_lone_player_meets_a_random_hand_and_a_seed_is_drawn() {
    let drawn = equity(json!({ "players": ["AK"], "trials": 1000 })).unwrap();
    let again = json!({ "players": ["AK", "random"], "trials": 1000, "seed": drawn["seed"] });
    assert_eq!(equity(again), Ok(drawn));
}

#[test]
fn steps_end_with_the_answer_that_one_call_gives() {
    for options in [
        json!({ "players": ["AK", "22+"], "board": "Qh7h2c", "combos": true, "next_cards": true }),
        json!({ "players": ["AK", "22", "random"], "trials": 40_000, "seed": 1 }),
    ] {
        let request = from_value::<EquityRequest>(options).unwrap();
        let work = request.clone().prepare().unwrap();
        assert_eq!(work.estimate().unwrap().exact, request.trials.is_none());
        let mut steps = work.steps();
        while steps.step().unwrap() {}
        assert_eq!(steps.result(), Some(request.run().unwrap()));
    }
}

#[test]
fn long_work_pauses_before_it_has_any_answer() {
    let river = |players: [&str; 2], hole: usize| json!({ "players": players, "game": "omaha", "hole": hole, "board": "Jd8c4h2s6d" });
    let table = |range: &str, players: usize, game: &str| json!({ "players": vec![range; players], "game": game, "trials": 100, "seed": 1 });
    for options in [
        river(["*", "*"], 4),
        river(["AsKsQsJs9h9d", "*"], 6),
        table("TT+,AT+,KT+,QT+,JT", 10, "holdem"),
        table("[T+][T+][T+][T+]", 4, "omaha"),
    ] {
        let request = from_value::<EquityRequest>(options.clone()).unwrap();
        let (mut steps, mut pauses) = (request.clone().prepare().unwrap().steps(), 0);
        while steps.step().unwrap() {
            pauses += usize::from(steps.result().is_none());
        }
        assert!(pauses >= 12, "{pauses} pauses in {options}");
        assert_eq!(steps.result(), Some(request.run().unwrap()), "{options}");
    }
}

#[test]
fn a_step_finds_that_ranges_cannot_be_dealt() {
    let request = from_value::<EquityRequest>(json!({ "players": ["AA", "AA", "AA"] })).unwrap();
    let mut steps = request.clone().prepare().unwrap().steps();
    let error = std::iter::repeat_with(|| steps.step()).take(100).find_map(Result::err);
    assert_eq!(error.map(|error| error.kind), Some(ErrorKind::NoDeal));
}

#[test]
fn ranges_combine_from_left_to_right() {
    let combined = |operation, ranges: &[&str]| {
        let options = json!({ "operation": operation, "ranges": ranges });
        from_value::<CombineRequest>(options).unwrap().run().map(|range| range.to_string())
    };
    assert_eq!(combined("union", &["AA:0.5", "AA", "KK"]).unwrap(), "KK+");
    assert_eq!(combined("intersection", &["QQ+", "AA:0.5,JJ"]).unwrap(), "AA:0.5");
    assert_eq!(combined("difference", &["QQ+", "KK", "QQ"]).unwrap(), "AA");
    assert_eq!(combined("difference", &["AA", "AA"]).unwrap_err().kind, ErrorKind::NoDeal);
    assert_eq!(combined("union", &["AA", "AAs"]).unwrap_err().player, Some(1));
}

#[test]
fn a_typo_is_placed() {
    let error = equity(json!({ "players": ["AA", "KK, QQs"] })).unwrap_err();
    assert_eq!((error.kind, error.player, error.column), (ErrorKind::BadRange, Some(1), Some(5)));
    let error = equity(json!({ "players": ["AA"], "board": "2c 3c 1c" })).unwrap_err();
    assert_eq!(
        (error.kind, error.place, error.column),
        (ErrorKind::BadCard, Some(Place::Board), Some(7))
    );
    let range = from_value::<RangeRequest>(json!({ "range": "AA\nKK, QQs" })).unwrap();
    let error = range.run().unwrap_err();
    assert_eq!((error.line, error.column, error.length), (Some(2), Some(5), Some(3)));
}

#[test]
fn each_games_ranking_names_the_hands_that_it_deals() {
    let games = Game::ALL
        .iter()
        .flat_map(|game| Rules::ALL.iter().flat_map(|&rules| game.with_rules(rules)));
    for game in games {
        let mut deck = Deck::new(1).without(!game.deck());
        for _ in 0..200 {
            deck.reset();
            let mut deal = |count| (0..count).flat_map(|_| deck.draw()).collect::<Vec<Card>>();
            let (hole, board) = (deal(*game.hole_sizes().end()), deal(game.board_size()));
            let hand = game.evaluate(&hole, &board).unwrap().hand;
            let (ranking, class) = (game.ranking(), hand.class.unwrap());
            assert_eq!(ranking.category(class), Some(hand.category), "{game:?}");
            assert_eq!(ranking.description(class).unwrap().to_string(), hand.description);
        }
    }
}
