//! Names, batches, games and bad input.

use crate::oracle::oracles;
use crate::{cards, hole};
use fastrand::Rng;
use primehand::classes::{ClassSet, Classifier, Draw, MadeHand, classify};
use primehand::games::{Game, Rules};
use primehand::{Card, CardSet};

#[test]
fn names_read_back_in_any_spelling() {
    for &made in MadeHand::ALL {
        assert_eq!(made.name().to_uppercase().replace(' ', "_").parse(), Ok(made));
    }
    for &draw in Draw::ALL {
        assert_eq!(draw.name().replace([' ', '-'], "").parse(), Ok(draw));
    }
    let all = MadeHand::ALL.iter().copied().collect::<ClassSet>()
        | Draw::ALL.iter().copied().collect::<ClassSet>();
    assert_eq!(all.to_string().parse(), Ok(all));
    for (text, quoted) in [("set, nuts", "\"nuts\""), ("set,", "\"\""), ("\u{7}", "\"\\u{7}\"")] {
        let error = text.parse::<ClassSet>().unwrap_err().to_string();
        assert_eq!(error, format!("there is no class {quoted}; choose from {all}"));
    }
    assert!("é".repeat(99).parse::<Draw>().unwrap_err().to_string().contains("é\"…"));
}

#[test]
fn a_set_matches_a_made_class_or_a_draw() {
    let class = classify(hole("Ah Kh"), &cards("Qh 7h 2c")).unwrap();
    let matches = |text: &str| text.parse::<ClassSet>().unwrap().matches(class);
    assert!(matches("ace high") && matches("set,overcards") && !matches("flush,gutshot"));
}

#[test]
fn a_game_has_its_classifier_or_is_refused_by_name() {
    let with = |game: Game, rules| Classifier::new(game.with_rules(rules).unwrap());
    assert_eq!(with(Game::HOLDEM, Rules::Standard), Ok(Classifier::HOLDEM));
    assert_eq!(with(Game::HOLDEM, Rules::BackStraight), Ok(Classifier::BACK_STRAIGHT));
    assert_eq!(with(Game::SHORT_DECK, Rules::Standard), Ok(Classifier::SHORT_DECK));
    assert_eq!(
        with(Game::SHORT_DECK, Rules::TripsBeatStraight),
        Ok(Classifier::TRIPS_BEAT_STRAIGHT)
    );
    for &game in Game::ALL.iter().filter(|game| ![Game::HOLDEM, Game::SHORT_DECK].contains(game)) {
        let error = Classifier::new(game).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{game} has no classes")), "{error}");
    }
}

#[test]
fn a_batch_is_its_rows() {
    let rng = &mut Rng::with_seed(3);
    for (oracle, width) in oracles().iter().flat_map(|oracle| (3..7).map(move |n| (oracle, n))) {
        let (mut holes, mut boards, mut expected) = (vec![], vec![], vec![]);
        for _ in 0..2000 {
            let mut deck = oracle.deck();
            rng.shuffle(&mut deck);
            let board = &deck[2..2 + rng.usize(3..=width.min(5))];
            let class = oracle.classifier.classify([deck[0], deck[1]], board).unwrap();
            let mut row: Vec<u8> = board.iter().map(|card| card.index()).collect();
            row.resize(width, 255);
            row.rotate_left(rng.usize(..2));
            holes.extend([deck[0], deck[1]].map(Card::index));
            boards.extend(row);
            expected.push((class.made() as u8, class.draw_bits()));
        }
        let (mut made, mut draws) = ([0; 2000], [0; 2000]);
        oracle.classifier.classify_many(&holes, &boards, width, &mut made, &mut draws).unwrap();
        assert_eq!(Vec::from_iter(made.into_iter().zip(draws)), expected);
    }
}

#[test]
fn a_bad_row_is_named() {
    let error = |hole: &[u8], board: &[u8]| {
        let (holes, boards) = ([&[50, 51], hole].concat(), [&[40, 41, 42, 43], board].concat());
        let result =
            Classifier::SHORT_DECK.classify_many(&holes, &boards, 4, &mut [0; 2], &mut [0; 2]);
        result.unwrap_err().to_string()
    };
    let board = [30, 31, 32, 33];
    assert_eq!(
        error(&[20, 255], &board),
        "row 1: card 2 is 255, but card indices run from 0 to 51"
    );
    assert!(error(&[20, 21], &[30, 31, 32, 52]).starts_with("row 1: card 6 is 52"));
    assert!(error(&[20, 0], &board).starts_with("row 1: card 2 is 2c, but a short deck"));
    assert!(error(&[20, 33], &[255, 31, 32, 33]).ends_with("twice: as card 2 and as card 6"));
    assert_eq!(error(&[20, 21], &[30, 31, 255, 255]), "row 1: a board has 3 to 5 cards, not 2");
    assert_eq!(error(&[20], &board), "`holes` must have 4 entries, not 3");
    assert_eq!(error(&[20, 21], &[30]), "`boards` must have 8 entries, not 5");
}

#[test]
fn bad_cards_are_refused() {
    let error = |held, board| classify(held, &cards(board)).unwrap_err().to_string();
    assert_eq!(error(hole("As Kd"), ""), "a board has 3 to 5 cards, not 0");
    assert_eq!(error(hole("As Kd"), "2c Kd 3c"), "Kd appears twice: as card 2 and as card 4");
    assert!(error([Card::ALL[51]; 2], "As As As As As").starts_with("As appears twice"));
    let outs = |board, dead: &str| {
        let dead = CardSet::from_iter(cards(dead));
        Classifier::HOLDEM.outs(hole("As Kd"), &cards(board), dead).unwrap_err().to_string()
    };
    assert!(outs("2c 3c 4c 5c 6c", "").starts_with("outs need a flop or a turn"));
    assert!(outs("2c 3c 4c", "3c").starts_with("3c appears twice"));
}
