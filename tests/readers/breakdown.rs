//! A range on a board, by made hand and draw.

use primehand::classes::{ClassSet, Draw, MadeHand};
use primehand::games::Game;
use primehand::range::{Breakdown, BreakdownError};
use primehand::{Card, parse_cards};

use crate::range;

fn on(text: &str, game: Game, board: &str, dead: &str) -> Result<Breakdown, BreakdownError> {
    let board: Vec<Card> = parse_cards(board).map(Result::unwrap).collect();
    range(text).breakdown(game, &board, dead.parse().unwrap())
}

#[test]
fn every_combo_on_a_flop() {
    let flop = on("random:0.5", Game::HOLDEM, "Kh 9h 4c", "").unwrap();
    assert_eq!((flop.total().combos, flop.total().weight), (1176, 588.0));
    let made = Vec::from_iter(MadeHand::ALL.iter().map(|&made| flop.count(made).combos));
    assert_eq!(made, [0, 0, 0, 0, 0, 0, 9, 0, 27, 6, 120, 18, 120, 156, 144, 576]);
    for (draw, combos) in [(Draw::Flush, 55), (Draw::BackdoorFlush, 484), (Draw::Gutshot, 48)] {
        let count = flop.count(draw);
        assert_eq!(
            (count.weight, count.share),
            (f64::from(combos) / 2.0, f64::from(combos) / 1176.0)
        );
    }
}

#[test]
fn a_filter_keeps_weights_and_counts_a_combo_once() {
    let flop = on("AA:0.25,AKs,QJs:0.5,22", Game::HOLDEM, "Kd 9h 4h", "As").unwrap();
    let classes: ClassSet = "overpair,flush draw,top pair".parse().unwrap();
    let kept = range("AhAd:0.25,AhAc:0.25,AdAc:0.25,AhKh,AcKc,QhJh:0.5");
    assert_eq!(flop.keep(classes), Ok(kept));
    assert_eq!((flop.count(classes).combos, flop.count(classes).weight), (6, 3.25));
}

#[test]
fn short_deck_has_its_own_cards_and_straights() {
    let flop = on("random", Game::SHORT_DECK, "6c 7d 8h", "").unwrap();
    assert_eq!(flop.range().len(), 33 * 32 / 2);
    assert_eq!(flop.keep(MadeHand::Straight), Ok(range("A9,T9")));
}

#[test]
fn errors_say_why() {
    let no_set = on("AK", Game::HOLDEM, "Kh 9h 4c", "").unwrap().keep(MadeHand::Set);
    for (error, words) in [
        (no_set.err(), "nothing is left: on this board the range has no combo of set"),
        (on("KhKd", Game::HOLDEM, "Kh 9h 4c", "").err(), "nothing is left: every combo"),
        (on("22", Game::SHORT_DECK, "Kh 9h 6c", "").err(), "nothing is left: every combo"),
        (on("AK", Game::OMAHA, "Kh 9h 4c", "").err(), "omaha has no classes"),
        (on("KhKd", Game::HOLDEM, "Kh 9h", "").err(), "a board"),
        (on("AK", Game::HOLDEM, "Kh 9h Kh", "").err(), "Kh"),
        (on("AK", Game::SHORT_DECK, "Kh 9h 4c", "").err(), "4c"),
    ] {
        let message = error.expect(words).to_string();
        assert!(message.contains(words), "{message}");
    }
}
