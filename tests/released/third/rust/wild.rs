//! Wild cards.

use primehand::games::{Game, GameError, HandFile, HandLine, Showdown};
use primehand::rankings::AnyRanking;
use primehand::wild::{CardOrJoker, ParseWildsError, PlayedCard, WildCategory, WildError};
use primehand::wild::{WildRank, WildRowError, Wilds, parse_cards};
use primehand::{Card, Category, HandRank, Rank, parse_hand};

fn cards(text: &str) -> Vec<CardOrJoker> {
    parse_cards(text).collect::<Result<_, _>>().unwrap()
}

#[test]
fn wilds_and_jokers() {
    const WILDS: Wilds = Wilds::NONE.with_rank(Rank::Two).with_card(Card::ALL[39]).with_jokers();
    let read: Result<Wilds, ParseWildsError> = "2,Js,joker".parse();
    assert_eq!((read, WILDS.to_string()), (Ok(WILDS), "2,Js,joker".into()));
    assert!(WILDS.has_jokers() && WILDS.contains(Card::ALL[0]) && !Wilds::DEUCES.has_jokers());
    assert_eq!(CardOrJoker::JOKERS.map(CardOrJoker::index), [52, 53]);
    assert_eq!(CardOrJoker::from_index(51).and_then(CardOrJoker::card), Some(Card::ALL[51]));
    assert_eq!(cards("Jk 🃏"), CardOrJoker::JOKERS);
}

#[test]
fn ranks() {
    let royal: WildRank = Wilds::DEUCES.eval(&parse_hand::<5>("As Ks Qs Js 2c").unwrap());
    assert_eq!(
        (royal.strength(), royal.class(), royal.standard()),
        (7462, 14, Some(HandRank::MAX))
    );
    assert_eq!(
        (royal, royal.category()),
        (HandRank::MAX.into(), WildCategory::Standard(Category::RoyalFlush))
    );
    let aces = Wilds::NONE.with_bug().evaluate(&cards("As Ah Ad Ac Jk 9d")).unwrap();
    assert_eq!((aces, aces.strength()), (WildRank::MAX, 7475));
    assert_eq!(
        (aces.category(), aces.category().name()),
        (WildCategory::FiveOfAKind, "five of a kind")
    );
    assert_eq!(WildRank::from_class(7475), Some(WildRank::MIN));
    assert_eq!((AnyRanking::WILD.name(), AnyRanking::WILD.classes()), ("wild", 7475));

    let five = Wilds::DEUCES.best_five(&cards("Ah Kh 2c 9h 4h 7d")).unwrap();
    let PlayedCard { card, plays_as, is_wild, .. } = five[2];
    assert_eq!((card.index(), plays_as.to_string(), is_wild), (0, "Qh".into(), true));
}

#[test]
fn batches() {
    let (rows, mut strengths) = ([[0, 1, 2, 3, 4], [4, 5, 6, 7, 52]], [0; 2]);
    let WildRowError { row, cause, .. } =
        Wilds::DEUCES.eval_indices(&rows, &mut strengths).unwrap_err();
    assert_eq!((row, strengths[0]), (1, 7464));
    assert!(matches!(cause, WildError::NoJokers { index: 52, position: 4, .. }));
}

#[test]
fn showdowns_and_files() {
    let wilds = Wilds::DEUCES.with_jokers();
    let table = |game| {
        let table = Showdown::new(game).wilds(&wilds).boards_with_jokers([cards("Jk Qs Js 9d 9c")]);
        table.player(&parse_hand::<2>("As Ks").unwrap()).player_with_jokers(&cards("2h Jk"))
    };
    let outcome = table(Game::HOLDEM).bets([10, 10]).settle().unwrap();
    let hand = &outcome.players[1].evaluation.as_ref().unwrap().hand;
    assert_eq!((outcome.players[1].payout, hand.strength, hand.class), (20, Some(7470), Some(6)));
    assert_eq!(hand.held.unwrap().iter().filter(|card| card.is_wild).count(), 3);
    assert!(matches!(table(Game::SHORT_DECK).settle(), Err(GameError::NoWilds { .. })));

    let line = HandFile::new(&b"As Jk / Ah Ad 2c"[..], Game::HOLDEM).wilds(&wilds).next();
    let Some(Ok(HandLine::WildHand { line, hole, board, evaluation, .. })) = line else { panic!() };
    assert_eq!((line, hole, board.len(), evaluation.hand.class), (1, cards("As Jk"), 3, Some(1)));
}

#[test]
fn serde_forms() {
    let (values, stored) = ((Wilds::DEUCES.with_bug(), WildRank::MAX), r#"["2,bug",1]"#);
    assert_eq!(serde_json::to_string(&values).unwrap(), stored);
    assert_eq!(serde_json::from_str::<(Wilds, WildRank)>(stored).unwrap(), values);
    assert_eq!(serde_json::to_string(&cards("As Jk")).unwrap(), r#"["As","Jk"]"#);
}
