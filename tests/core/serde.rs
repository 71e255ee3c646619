//! The serialized forms, which stored data depends on.

use primehand::range::Range;
use primehand::rankings::{BadugiRank, Ranked, ShortDeck};
use primehand::{Card, CardSet, HandRank};
use serde_json::{from_reader, from_str, to_string};

#[test]
fn cards_are_text_and_ranks_are_classes() {
    type All = (Card, CardSet, CardSet, HandRank, Ranked<ShortDeck>, BadugiRank);
    let (set, badugi) = ("2c Kd".parse().unwrap(), BadugiRank::from_class(7).unwrap());
    let values: All = (Card::ALL[51], set, CardSet::EMPTY, HandRank::MAX, Ranked::MIN, badugi);
    let json = r#"["As","Kd 2c","",1,1404,7]"#;
    assert_eq!(to_string(&values).unwrap(), json);
    assert_eq!(from_str::<All>(json).unwrap(), values);
    assert_eq!(from_reader::<_, All>(json.as_bytes()).unwrap(), values);
}

#[test]
fn what_is_no_card_or_class_is_refused() {
    for (error, words) in [
        (from_str::<Card>(r#""Ax""#).err(), "is not a card"),
        (from_str::<Card>("51").err(), "expected a card"),
        (from_str::<CardSet>(r#""As As""#).err(), "As appears twice"),
        (from_str::<HandRank>("0").err(), "a class of this ranking"),
        (from_str::<HandRank>("7463").err(), "a class of this ranking"),
        (from_str::<Ranked<ShortDeck>>("1405").err(), "a class of this ranking"),
        (from_str::<BadugiRank>("1093").err(), "a class of this ranking"),
    ] {
        let message = error.expect(words).to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn long_text_comes_back_from_a_binary_format_and_from_a_reader() {
    type All = (Range, Card, CardSet, HandRank, BadugiRank);
    let weights = Vec::from_iter((1..=1326).map(|step| f64::from(step) / 1327.0));
    let (range, badugi) =
        (Range::from_weights(&weights).unwrap(), BadugiRank::from_class(7).unwrap());
    let values: All = (range, Card::ALL[51], CardSet::ALL, HandRank::MAX, badugi);
    let (json, mut cbor) = (to_string(&values).unwrap(), Vec::new());
    ciborium::into_writer(&values, &mut cbor).unwrap();
    assert!(cbor.len() > 4096);
    assert_eq!(ciborium::from_reader::<All, _>(&cbor[..]).unwrap(), values);
    assert_eq!(from_reader::<_, All>(json.as_bytes()).unwrap(), values);
    assert_eq!(from_str::<All>(&json).unwrap(), values);
}

#[test]
fn reports_go_by_their_fields_names() {
    use crate::support::{cards, table};
    use serde_json::{json, to_value};

    let query = primehand::equity::Query::new(["AsKs", "QdQc"]).board(&cards("Qs Js Ts 2d 3c"));
    let player = |share| {
        json!({
            "equity": share, "win": share, "tie": 0.0, "std_error": null, "categories": [], "combos": [],
            "high": null, "low": null, "lows": [], "expected_payout": null, "payout_std_error": null,
        })
    };
    assert_eq!(
        to_value(query.run().unwrap()).unwrap(),
        json!({ "players": [player(1.0), player(0.0)], "trials": null, "deals": 1.0, "interrupted": false, "notes": [], "next_cards": [] })
    );

    let outcome = to_value(table("holdem", "Qs Js Ts", "As Ks, Qd Qc").settle().unwrap()).unwrap();
    assert_eq!(
        outcome["players"][0]["evaluation"]["hand"],
        json!({ "category": "royal flush", "class": 1, "strength": 7462, "best": ["As", "Ks", "Qs", "Js", "Ts"], "description": "royal flush" })
    );
}
