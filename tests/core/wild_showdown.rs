//! Showdowns with wild cards.

use crate::support::deal;
use fastrand::Rng;
use primehand::Card;
use primehand::games::{Game, Outcome, Showdown};
use primehand::wild::{CardOrJoker, Wilds, parse_cards};

fn cards(text: &str) -> Vec<CardOrJoker> {
    parse_cards(text).collect::<Result<_, _>>().unwrap()
}

/// Boards and hands stand apart by commas.
fn table(game: Game, list: &str, boards: &str, hands: &str) -> Showdown {
    let table = Showdown::new(game).wilds(&list.parse().unwrap());
    let table = table.boards_with_jokers(boards.split(',').map(cards));
    hands.split(',').fold(table, |table, hand| table.player_with_jokers(&cards(hand)))
}

#[test]
fn winners_and_reasons() {
    let same = "split: the cards that play are of the same ranks, and suits never break a tie";
    let cases: [(_, _, _, &[usize], _); 7] = [
        ("2", "", "3s3h3d3c2c,AsKsQsJsTs", &[0], "five of a kind beats royal flush"),
        ("2", "2s2h9d8c3c", "8s8h,9s9h", &[1], "higher five of a kind: nines over eights"),
        ("2", "", "AhKhQhJh2c,AsKsQsJsTs", &[0, 1], same),
        ("bug", "Kh9h4h3c7d", "AhJk,QhJh", &[0], "top flush card: ace over king"),
        ("bug", "KhKd4h3c8d", "KsJk,KcQh", &[0], "kicker: ace over queen"),
        ("joker", "JkKsQsJsTs", "Jk3d,4c4d", &[0, 1], "split: the board plays"),
        ("joker", "JkKsQsJs3c", "Jk3d,AsTs", &[0, 1], same),
    ];
    for (list, board, hands, winners, reason) in cases {
        let outcome = table(Game::HOLDEM, list, board, hands).settle().unwrap();
        assert_eq!((&*outcome.winners, &*outcome.reason), (winners, reason), "{hands}");
    }
}

#[test]
fn boards_that_share_a_joker_count_it_once() {
    let run_twice =
        |boards| table(Game::HOLDEM, "joker", boards, "AsAd,JkKd").bets([51, 51]).settle();
    let outcome = run_twice("Jk9c4dAc3h,4dJk9cKc3s").unwrap();
    assert_eq!(Vec::from_iter(outcome.players.iter().map(|seat| seat.payout)), [51, 51]);
    let error = run_twice("Jk9c4dAc3h,8cJk7cKc3s").unwrap_err().to_string();
    assert_eq!(error, "player 2's hand, card 1 is a third joker, but the deck has two");
}

#[test]
fn only_hands_that_contest_a_pot_need_five_cards() {
    let stud = |hands| table(Game::STUD, "2,bug", "", hands);
    let outcome = stud("2c2dJk,AsAhKdKc3s,9s9h9d4c5d7h8s").folded([0]).settle().unwrap();
    assert_eq!((outcome.winners, &outcome.players[0].evaluation), (vec![2], &None));
    assert_eq!(stud("2c2dJk,AsAh").folded([0]).settle().unwrap().winners, [1]);
    let error = stud("AsAhKdKc3s,2c2dJk").settle().unwrap_err().to_string();
    assert_eq!(error, "player 2's hand comes to 3 cards, but a strength takes five");
}

#[test]
fn a_joker_needs_wilds_and_wilds_a_game_that_takes_them() {
    let error = Showdown::default().player_with_jokers(&cards("AsKsQsJsJk")).settle().unwrap_err();
    assert!(error.to_string().ends_with("include joker or bug"), "{error}");
    for game in
        crate::support::every_game().filter(|game| ![Game::HOLDEM, Game::STUD].contains(game))
    {
        let error = table(game, "2", "", "AsKsQsJsTs").settle().unwrap_err().to_string();
        assert!(error.starts_with(game.name()) && error.contains("takes no wild cards"), "{error}");
    }
}

/// The pots are proven elsewhere, so it is enough that they are the same ones.
#[test]
fn with_nothing_wild_it_is_the_usual_showdown() {
    let chips = |outcome: Outcome| {
        let seats = outcome.players.iter().map(|seat| (seat.payout, seat.share, seat.returned));
        (Vec::from_iter(seats), outcome.winners, outcome.reason, outcome.pots)
    };
    let mut rng = Rng::with_seed(25);
    for _ in 0..2000 {
        let (players, boards) = (rng.usize(2..=5), rng.usize(1..=2));
        let dealt = deal(&mut rng, &Card::ALL, 2 * players + 5 * boards);
        let (holes, boards) = dealt.split_at(2 * players);
        let table = (holes.chunks(2).fold(Showdown::default(), Showdown::player))
            .boards(boards.chunks(5))
            .bets((0..players).map(|_| 5 * rng.u64(1..8)))
            .folded(rng.bool().then_some(0))
            .rake(5)
            .chip(5)
            .button(rng.usize(..players));
        let usual = table.settle().map(chips).unwrap();
        assert_eq!(table.wilds(&Wilds::NONE).settle().map(chips).unwrap(), usual, "{dealt:?}");
    }
}
