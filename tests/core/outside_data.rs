//! Public data sets, which are not ours to ship. `PRIMEHAND_DATA` names the folder that holds them:
//!
//! ```text
//! PRIMEHAND_DATA=path/to/data cargo test --test core -- --ignored
//! ```

use std::path::Path;

use primehand::euler::{Scorer, Tally, score_reader};
use primehand::{Card, HandRank, evaluate, omaha};
use serde_json::Value;

use crate::support::{cards, kernels, table};

fn load(name: &str) -> String {
    let folder = std::env::var_os("PRIMEHAND_DATA").expect("PRIMEHAND_DATA should name a folder");
    let path = Path::new(&folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The cards and the class in each row of a file of vectors.
fn vectors(name: &str, rows: usize) -> Vec<(Vec<Card>, HandRank)> {
    let row = |line: &str| {
        let (hand, class) = line.rsplit_once(',').unwrap();
        (cards(hand), HandRank::from_class(class.parse().unwrap()).unwrap())
    };
    let all: Vec<_> = load(name).lines().skip(1).map(row).collect();
    assert_eq!(all.len(), rows, "{name}");
    all
}

#[test]
#[ignore = "needs the folder PRIMEHAND_DATA"]
fn project_eulers_file() {
    let (file, tally) = (load("p054_poker.txt"), Tally { player1: 376, player2: 624, ties: 0 });
    for kernel in kernels() {
        assert_eq!(Scorer::new().kernel(kernel).score(file.as_bytes()), Ok(tally), "{kernel}");
    }
    assert_eq!(score_reader(file.as_bytes()).unwrap(), tally);
}

#[test]
#[ignore = "needs the folder PRIMEHAND_DATA"]
fn copies_of_project_eulers_file() {
    // Player 1's wins, or words of the error: with one deck, and with several.
    for (name, results) in [
        ("crlf", [Ok(376); 2]),
        ("no_final_newline", [Ok(376); 2]),
        ("pipe_between_hands", [Ok(376); 2]),
        ("trailing_commas", [Ok(376); 2]),
        ("ten_as_10", [Ok(377); 2]),
        ("hash_comments", [Err("line 1, column 19: 2s is in both hands"), Ok(386)]),
        ("card_twice_in_hand", [Err("line"), Err("appears twice")]),
    ] {
        let file = load(&format!("euler-copies/{name}.txt"));
        for (multi_deck, expected) in [false, true].into_iter().zip(results) {
            for kernel in kernels() {
                match (
                    Scorer::new().kernel(kernel).multi_deck(multi_deck).score(file.as_bytes()),
                    expected,
                ) {
                    (Ok(tally), Ok(wins)) => assert_eq!(tally.player1, wins, "{name}"),
                    (Err(error), Err(words)) => {
                        assert!(error.to_string().contains(words), "{error}")
                    }
                    other => panic!("{name}: {other:?}"),
                }
            }
        }
    }
}

#[test]
#[ignore = "needs the folder PRIMEHAND_DATA"]
fn uci_categories() {
    let file = load("vectors/uci.csv");
    assert_eq!(file.lines().count(), 25_010);
    for line in file.lines() {
        let numbers: Vec<usize> = line.split(',').map(|number| number.parse().unwrap()).collect();
        let card = |pair: &[usize]| Card::ALL[(pair[1] + 11) % 13 * 4 + pair[0] - 1];
        let hand: Vec<Card> = numbers.chunks_exact(2).map(card).collect();
        assert_eq!(evaluate(&hand).unwrap().category() as usize, numbers[10], "{line}");
    }
}

#[test]
#[ignore = "needs the folder PRIMEHAND_DATA"]
fn classes_of_five_six_and_seven_cards() {
    let five: serde_json::Map<_, _> = serde_json::from_str(&load("vectors/five.json")).unwrap();
    assert_eq!(five.len(), 1000);
    for (hand, class) in five {
        assert_eq!(evaluate(&cards(&hand)).unwrap().class(), class, "{hand}");
    }
    for (hand, rank) in
        [vectors("vectors/six.csv", 10_000), vectors("vectors/seven.csv", 15_000)].concat()
    {
        assert_eq!(evaluate(&hand), Ok(rank), "{hand:?}");
    }
}

#[test]
#[ignore = "needs the folder PRIMEHAND_DATA"]
fn omaha_classes() {
    for (cards, rank) in (4..=6).flat_map(|size| vectors(&format!("vectors/plo{size}.csv"), 1000)) {
        let (board, hole) = cards.split_at(5);
        assert_eq!(omaha::evaluate(hole, board), Ok(rank), "{hole:?} on {board:?}");
    }
}

#[test]
#[ignore = "needs the folder PRIMEHAND_DATA"]
fn exercism_cases() {
    let file: Value = serde_json::from_str(&load("vectors/exercism.json")).unwrap();
    let (cases, mut need_multi_deck) = (file["cases"].as_array().unwrap(), 0);
    for case in cases {
        let [hands, expected]: [Vec<String>; 2] = [&case["input"]["hands"], &case["expected"]]
            .map(|list| serde_json::from_value(list.clone()).unwrap());
        let showdown = table("holdem", "", &hands.join(","));
        need_multi_deck += usize::from(showdown.settle().is_err());
        let winners = showdown.multi_deck(true).settle().unwrap().winners;
        assert_eq!(Vec::from_iter(winners.iter().map(|&at| &*hands[at])), expected, "{case}");
    }
    assert_eq!((cases.len(), need_multi_deck), (39, 9));
}

#[test]
#[ignore = "needs the folder PRIMEHAND_DATA"]
fn real_showdowns() {
    let file = load("showdowns.tsv");
    assert_eq!(file.lines().skip(1).count(), 208);
    for line in file.lines().skip(1) {
        let [_, game, board, hands, shares] = Vec::from_iter(line.split('\t')).try_into().unwrap();
        let seats = table(game, board, &hands.replace(' ', ",")).settle().unwrap().players;
        assert_eq!(seats.len(), shares.split(' ').count(), "{line}");
        for (seat, share) in seats.iter().zip(shares.split(' ')) {
            let (part, whole) = share.split_once('/').unwrap_or((share, "1"));
            let share = part.parse::<f64>().unwrap() / whole.parse::<f64>().unwrap();
            assert!((seat.share - share).abs() < 1e-12, "{line}");
        }
    }
}
