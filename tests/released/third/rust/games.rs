//! Three-card poker, best five, and what a game tells of itself.

use crate::traits::{Plain, implement};
use crate::{assert_fails, cards, hand, set};
use primehand::games::{Dealer, Game, RangeKind};
use primehand::rankings::{AnyRanking, ThreeCardRank};
use primehand::{Category, EvalError, HandRank, eval_any_size};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Display;
use std::hash::Hash;

implement! {
    [ThreeCardRank]: (Plain + Copy + Ord + Hash + Display + Serialize + DeserializeOwned);
    [RangeKind]: (Plain + Copy + Eq + Hash);
}

#[test]
fn three_card_ranks_keep_their_numbers() {
    for (text, class, category) in [
        ("As Ks Qs", 1, Category::StraightFlush),
        ("As 2s 3s", 12, Category::StraightFlush),
        ("As Ad Ac", 13, Category::ThreeOfAKind),
        ("As Kd Qs", 26, Category::Straight),
        ("As Ks Js", 38, Category::Flush),
        ("As Ad Ks", 312, Category::OnePair),
        ("As Kd Js", 468, Category::HighCard),
        ("5s 3d 2s", 741, Category::HighCard),
    ] {
        let rank = ThreeCardRank::eval3(&hand(text));
        assert_eq!(
            (rank.class(), rank.strength(), rank.category()),
            (class, 742 - class, category)
        );
        assert_eq!(ThreeCardRank::evaluate(&cards(text)), Ok(rank));
        assert_eq!(ThreeCardRank::from_class(class), Some(rank));
        assert_eq!(serde_json::to_value(rank).unwrap(), class);
        assert_eq!(serde_json::from_value::<ThreeCardRank>(class.into()).unwrap(), rank);
        assert_eq!(Game::THREE_CARD.evaluate(&cards(text), &[]).unwrap().hand.class, Some(class));
    }
    assert_fails!(ThreeCardRank::evaluate(&cards("As Ks")), EvalError::CardCount { found: 2, .. });
    let ranking = Game::THREE_CARD.ranking();
    assert_eq!(ranking, AnyRanking::THREE_CARD);
    assert_eq!((ranking.name(), ranking.classes()), ("three-card", 741));
}

#[test]
fn best_five_has_the_standard_ranks() {
    let text = "Ah Kh 9h 7h 2h Ac Ad Kc";
    let rank: HandRank = eval_any_size(set(text));
    assert_eq!(rank.class(), 167);
    assert_eq!(Game::BEST_FIVE.evaluate(&cards(text), &[]).unwrap().hand.class, Some(167));
    assert_eq!(Game::BEST_FIVE.ranking(), Game::HOLDEM.ranking());
}

#[test]
fn the_new_games_are_named_and_dealt() {
    for (game, name, sizes, board) in
        [(Game::THREE_CARD, "three-card", 3..=3, 0), (Game::BEST_FIVE, "best-five", 2..=8, 5)]
    {
        assert_eq!((name.parse(), game.name(), game.hole_sizes()), (Ok(game), name, sizes));
        let layout = Dealer::new(game, 6, 1).unwrap().layout();
        assert_eq!((layout.hole_cards(), layout.board_cards()), (3, board));
    }
}

#[test]
fn a_game_tells_its_facts() {
    let facts = |game: Game| {
        let ranges = game.range_kind().map(RangeKind::name);
        (game.usual_hole(), game.board_sizes(), game.has_common_card(), ranges, game.has_classes())
    };
    assert_eq!(facts(Game::HOLDEM), (2, &[3, 4, 5][..], false, Some("holdem"), true));
    assert_eq!(facts(Game::OMAHA), (4, &[3, 4, 5][..], false, Some("omaha"), false));
    assert_eq!(facts(Game::STUD), (7, &[][..], true, None, false));
    assert_eq!(Game::SHORT_DECK.range_kind(), Some(RangeKind::Holdem));
    assert_eq!(Game::OMAHA_HILO.range_kind(), Some(RangeKind::Omaha));
    let title: &'static str = Game::RAZZ.title();
    assert_eq!(title, "Razz");
}
