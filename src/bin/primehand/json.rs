//! Results as JSON. Every field of a result goes through as it is, but for those named here, to
//! which the command line gives another form, or which it leaves out.

use crate::output::{groups, names};
use primehand::games::Game;
use primehand::request::{
    EquityResult, HandResult, OmahaRangeResult, OutsResult, RangeResult, ShowdownResult,
};
use serde::Serialize;
use serde_json::{Value, json};

fn fields(result: &impl Serialize) -> Value {
    serde_json::to_value(result).expect("the keys of a result are text")
}

/// Removes a field, and leaves the others in their order.
fn take(object: &mut Value, field: &str) -> Value {
    object.as_object_mut().and_then(|fields| fields.shift_remove(field)).unwrap_or_default()
}

fn leave_out(object: &mut Value, fields: &[&str]) {
    fields.iter().for_each(|field| _ = take(object, field));
}

fn leave_out_if_empty(object: &mut Value, fields: &[&str]) {
    for field in fields {
        if [Value::Null, json!([]), json!({})].contains(&object[field]) {
            take(object, field);
        }
    }
}

fn items<'a>(object: &'a mut Value, field: &str) -> impl Iterator<Item = &'a mut Value> {
    object.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten()
}

/// The fields of the first object, and then those of the second.
fn joined(mut first: Value, second: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut first, second) {
        fields.extend(more);
    }
    first
}

/// Turns a field that has values by name into a list, or leaves it out if it has none.
fn list_by_name(object: &mut Value, field: &str, item: impl Fn(String, Value) -> Value) {
    match object[field].take() {
        Value::Object(named) if !named.is_empty() => {
            object[field] = named.into_iter().map(|(name, value)| item(name, value)).collect();
        }
        _ => leave_out(object, &[field]),
    }
}

pub fn hand(result: &HandResult, game: Game) -> Value {
    hand_fields(fields(result), game.is_split())
}

/// All are null for cards that were not shown.
fn hand_fields(mut hand: Value, has_low: bool) -> Value {
    if hand.is_null() {
        hand = json!({ "category": null, "class": null, "best": null, "description": null, "low": null });
    }
    leave_out(&mut hand, if has_low { &["rank"] } else { &["rank", "low"] });
    if let Some(low) = hand.get_mut("low").filter(|low| !low.is_null()) {
        *low = hand_fields(low.take(), false);
    }
    hand
}

pub fn showdown(result: &ShowdownResult, game: Game, has_bets: bool) -> Value {
    let mut outcome = fields(result);
    flatten_seats(&mut outcome, game, has_bets);
    items(&mut outcome, "boards").for_each(|board| flatten_seats(board, game, has_bets));
    outcome
}

fn flatten_seats(outcome: &mut Value, game: Game, has_bets: bool) {
    leave_out(outcome, &["notes"]);
    for seat in items(outcome, "players") {
        if !has_bets {
            leave_out(seat, &["payout", "returned"]);
        }
        let hand = hand_fields(take(seat, "hand"), game.is_split());
        *seat = joined(hand, seat.take());
    }
}

pub fn equity(result: &EquityResult) -> Value {
    let mut report = fields(result);
    leave_out(&mut report, &["notes"]);
    leave_out_if_empty(&mut report, &["next_cards"]);
    match result.trials {
        Some(_) => leave_out(&mut report, &["deals"]),
        None => leave_out(&mut report, &["trials", "seed", "interrupted"]),
    }
    for player in items(&mut report, "players") {
        if result.trials.is_none() {
            leave_out(player, &["std_error"]);
        }
        leave_out_if_empty(player, &["made", "draws", "high", "low", "lows"]);
        leave_out_if_empty(player, &["expected_payout", "payout_std_error"]);
        list_by_name(
            player,
            "categories",
            |name, made| json!({ "category": name, "frequency": made }),
        );
        list_by_name(player, "combos", |name, combo| joined(json!({ "cards": name }), combo));
    }
    report
}

pub fn outs(result: &OutsResult) -> Value {
    let mut found = fields(result);
    leave_out(&mut found, &["notes"]);
    found["unseen"] = result.unseen.len().into();
    for (player, own) in items(&mut found, "players").zip(&result.players) {
        leave_out(player, &["now"]);
        for (field, list) in [("outs", &own.outs), ("ties", &own.ties)] {
            player[field] = list.iter().map(|(card, _)| card.to_string()).collect();
        }
        let group = |(category, cards): (_, Vec<_>)| json!({ "category": category, "cards": names(&cards) });
        player["groups"] =
            groups(&own.outs, result.players.len() == 1).into_iter().map(group).collect();
        (player["made"], player["draws"]) = (json!(own.now.made), json!(own.now.draws));
        if own.now.made.is_none() {
            leave_out(player, &["made", "draws"]);
        }
    }
    found
}

pub fn range(result: &RangeResult) -> Value {
    let mut range = fields(result);
    leave_out(&mut range, &["weights", "notes"]);
    keep_weights(&mut range, ["made", "draws"]);
    leave_out_if_empty(&mut range, &["kept", "made", "draws"]);
    range
}

pub fn omaha_range(result: &OmahaRangeResult) -> Value {
    let mut range = fields(result);
    leave_out(&mut range, &["hands", "notes"]);
    keep_weights(&mut range, ["suits", "pairs"]);
    range
}

/// Turns the count of each part of a range into its weight alone.
fn keep_weights(range: &mut Value, fields: [&str; 2]) {
    for field in fields {
        for (_, count) in range[field].as_object_mut().into_iter().flatten() {
            *count = count["weight"].take();
        }
    }
}
