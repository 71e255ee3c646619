//! Games, showdowns, files of hands and verification.

use crate::{assert_fails, assert_near, card, cards, set};
use primehand::Card;
use primehand::games::{
    Evaluation, Game, GameError, HandFile, HandFileError, HandLine, MOST_PLAYERS, Outcome, Place,
    Played, Pot, Rules, Seat, Showdown,
};
use primehand::verify::{CategoryCount, Verdict, Verification, VerifyError};

#[test]
fn games_and_rules_keep_their_names() {
    for (game, name) in [
        (Game::HOLDEM, "holdem"),
        (Game::OMAHA, "omaha"),
        (Game::OMAHA_HILO, "omaha-hilo"),
        (Game::SHORT_DECK, "short-deck"),
        (Game::STUD, "stud"),
        (Game::STUD_HILO, "stud-hilo"),
        (Game::RAZZ, "razz"),
        (Game::DEUCE_TO_SEVEN, "deuce-to-seven"),
        (Game::BADUGI, "badugi"),
    ] {
        assert_eq!((game.name(), &*game.to_string(), name.parse()), (name, name, Ok(game)));
        assert!(Game::ALL.contains(&game) && game.is_split() == name.ends_with("hilo"));
        assert_eq!(game.deck().len(), if game == Game::SHORT_DECK { 36 } else { 52 });
    }
    for (rules, name, game) in [
        (Rules::Standard, "standard", Game::RAZZ),
        (Rules::BackStraight, "back-straight", Game::STUD),
        (Rules::TripsBeatStraight, "trips-beat-straight", Game::SHORT_DECK),
    ] {
        assert_eq!((rules.name(), &*rules.to_string(), name.parse()), (name, name, Ok(rules)));
        assert!(Rules::ALL.contains(&rules) && game.with_rules(rules).unwrap().rules() == rules);
    }
    assert_eq!((Game::default(), Rules::default()), (Game::HOLDEM, Rules::Standard));
    assert_eq!((const { Game::HOLDEM.rules().name() }, MOST_PLAYERS), ("standard", 10usize));
}

#[test]
fn a_hand_is_accounted_for() {
    let evaluation = Game::STUD_HILO.evaluate(&cards("As 2d 3h 4c 5s Kd Kh"), &[]).unwrap();
    let Evaluation { hand: Played { category, class, best, description, .. }, low, .. } =
        evaluation;
    assert_eq!((category, class, best), ("straight", Some(1609u16), cards("5s 4c 3h 2d As")));
    assert!(!String::is_empty(&description));
    assert_eq!(low.unwrap().class, Some(1));
    assert_eq!(Game::STUD.evaluate(&cards("As Ad"), &[]).unwrap().hand.class, None);
}

fn heads_up() -> Showdown {
    Showdown::default().board(&cards("Ad9c7h4s2d")).player(&cards("AsQh")).player(&cards("AcJd"))
}

#[test]
fn a_showdown_pays_side_pots() {
    let table = heads_up().player(&cards("7s7d")).player(&[]).bets([150, 100, 40, 10]).folded([3]);
    let Outcome { winners, reason, players, pots, .. } = table.settle().unwrap();
    assert!(winners == [2usize] && !String::is_empty(&reason));
    let chips: Vec<(u64, u64)> = players.iter().map(|seat| (seat.payout, seat.returned)).collect();
    assert_eq!(chips, [(170, 50), (0, 0), (130, 0), (0, 0)]);
    assert_near(players[0].share, 170.0 / 300.0);
    assert!(matches!(players[0], Seat { evaluation: Some(Evaluation { .. }), folded: false, .. }));
    assert!(matches!(players[3], Seat { evaluation: None, folded: true, .. }));
    let Pot { chips, players, winners, low_winners, .. } = pots[1].clone();
    assert_eq!((chips, [players, winners, low_winners]), (120u64, [vec![0, 1], vec![0], vec![]]));
}

#[test]
fn a_second_board_replaces_the_first_and_decks_may_be_several() {
    assert_eq!(heads_up().board(&cards("Jh9c7h4s2d")).settle().unwrap().winners, [1]);
    let royal = cards("As Ks Qs Js Ts");
    let twins = Showdown::new(Game::STUD).player(&royal).player(&royal).multi_deck(true);
    assert_eq!(twins.settle().unwrap().winners, [0, 1]);
}

#[test]
fn errors_carry_their_cause() {
    use {GameError::*, Place::*};
    let Err(UnknownName { kind, name, known, .. }) = "snap".parse::<Game>() else { panic!() };
    assert_eq!((kind, name, known.contains(&"razz")), ("game", String::from("snap"), true));
    let paired = Game::RAZZ.with_rules(Rules::BackStraight);
    assert_fails!(paired, Pairing { game: Game::RAZZ, rules: Rules::BackStraight, .. });
    let short = Game::SHORT_DECK.evaluate(&cards("As Ks Qs Js 2d"), &[]);
    assert_fails!(short, NotInDeck { card: deuce, place: Hand, .. } if deuce == card("2d"));
    let long = Game::BADUGI.evaluate(&Card::ALL[..5], &[]);
    assert_fails!(long, HandSize { game: Game::BADUGI, place: Hand, found: 5, .. });

    let twice = heads_up().player(&cards("Kd 9c")).settle();
    let Err(Repeated { card, places, positions, .. }) = twice else { panic!("{twice:?}") };
    assert_eq!((set("9c"), places, positions), (card.into(), [Board, Player(2)], [1usize, 1]));
    let omaha = Showdown::new(Game::OMAHA).board(&Card::ALL[..5]).player(&Card::ALL[5..9]);
    let uneven = omaha.player(&Card::ALL[9..14]).settle();
    assert_fails!(uneven, UnevenHands { players: [0, 1], sizes: [4, 5], .. });
    let board = heads_up().board(&Card::ALL[..2]).settle();
    assert_fails!(board, BoardSize { game: Game::HOLDEM, found: 2, .. });
    assert_fails!(Showdown::default().settle(), PlayerCount { least: 1.., found: 0, .. });
    assert_fails!(heads_up().bets([1]).settle(), BetCount { bets: 1, players: 2, .. });
    assert_fails!(heads_up().bets([u64::MAX; 2]).settle(), BetsTooLarge);
    assert_fails!(heads_up().folded([2]).settle(), NoSuchPlayer { player: 2, players: 2, .. });
    assert_fails!(heads_up().folded([1, 1]).settle(), FoldedTwice { player: 1, .. });
    assert_fails!(heads_up().player(&[]).settle(), NoCards { player: 2, .. });
    assert_fails!(heads_up().folded([0, 1]).settle(), AllFolded);
}

#[test]
fn a_file_of_hands_is_read_by_line() {
    let mut file = HandFile::new(&b"hands\nAs Ks / Qs Js Ts\nAs As Kd Qd Jd\n"[..], Game::HOLDEM);
    assert!(matches!(file.next(), Some(Ok(HandLine::Title { line: 1u64, .. }))));
    let Some(Ok(HandLine::Hand { line, hole, board, evaluation, .. })) = file.next() else {
        panic!("the second line is a hand");
    };
    let evaluation: Box<Evaluation> = evaluation;
    assert_eq!((line, hole, board), (2u64, cards("As Ks"), cards("Qs Js Ts")));
    assert_eq!(evaluation.hand.class, Some(1));
    let error: HandFileError = file.next().unwrap().unwrap_err();
    assert!(error.io_error().map(std::io::Error::kind).is_none());
}

#[test]
fn a_game_is_verified() {
    let check = Verification::new(Game::SHORT_DECK).cards(5).seed(1).on_progress(&|_: f64| ());
    let Verdict { passed, hands, cards, categories, .. } = check.exhaustive().run().unwrap();
    assert_eq!((passed, hands, cards), (true, 376_992u64, 5usize));
    let royal = categories.iter().find(|count| count.category == "royal flush").unwrap();
    assert!(matches!(royal, CategoryCount { count: 4u64, expected: 4f64, passed: true, .. }));
    assert_eq!(check.sampled(1000, 2).run().unwrap().hands, 2000);
    assert_fails!(check.sampled(0, 1).run(), VerifyError::SampleSize);
    let nine = check.cards(9).run();
    assert_fails!(nine, VerifyError::Cards { game: Game::SHORT_DECK, cards: 9, .. });
}
