//! Tables that a game's rules do not allow.

use primehand::games::{Game, Rules, Showdown};

use crate::support::{every_game, table};

#[test]
fn an_error_names_the_card_the_place_and_the_rule() {
    let two = || table("holdem", "2c 7d 9h", "As Ks, Ad Kd");
    #[rustfmt::skip]
    let cases = [
        (table("holdem", "2c 7d 9h", "As Ks, Qd As"),
            "As appears twice: as card 1 of player 1's hand and as card 2 of player 2's hand"),
        (table("holdem", "2c 7d 9h", "As 7d").multi_deck(true),
            "7d appears twice: as card 2 of the board and as card 2 of player 1's hand"),
        (table("stud", "", "Ks, As As").multi_deck(true),
            "As appears twice: as card 1 of player 2's hand and as card 2 of player 2's hand"),
        (table("holdem", "2c 7d 9h", "As Ks, As Kd").folded([0]),
            "As appears twice: as card 1 of player 1's hand and as card 1 of player 2's hand"),
        (table("holdem", "2c 7d 2c", "As Ks"),
            "2c appears twice: as card 1 of the board and as card 3 of the board"),
        (table("short-deck", "6c 7d 9h", "As 5s"),
            "5s is in player 1's hand, but a short deck runs from six to ace"),
        (table("short-deck", "2c 7d 9h", "As Ks"),
            "2c is in the board, but a short deck runs from six to ace"),
        (table("holdem", "2c 7d 9h", "As Ks, Ad"),
            "player 2's hand has 1 card, but hold'em takes 2 hole cards with a board, or 5 to 7 cards with none"),
        (table("holdem", "", "As Ks, Ad Kd"),
            "player 1's hand has 2 cards, but hold'em takes 2 hole cards with a board, or 5 to 7 cards with none"),
        (table("omaha", "2c 7d 9h", "As Ks"),
            "player 1's hand has 2 cards, but Omaha takes 4, 5 or 6 hole cards, and a board"),
        (table("razz", "", "2c3c4c5c6c7c8c9c"),
            "player 1's hand has 8 cards, but razz takes 1 to 7 cards, and no board"),
        (table("omaha", "2c 7d 9h", "AsKsQsJs, AdKdQdJdTd"),
            "player 1 has 4 cards and player 2 has 5, but all are dealt the same number"),
        (table("omaha", "", "AsKsQsJs"), "there is no board, but in omaha exactly three of its cards play"),
        (table("holdem", "2c 7d", "As Ks"), "a board has 3, 4 or 5 cards, not 2"),
        (table("holdem", "2c3c4c5c6c7c", "As Ks"), "a board has 3, 4 or 5 cards, not 6"),
        (table("stud", "2c 7d 9h", "As Ks"), "stud is played with no board, but for one common card"),
        (table("stud", "", "As,"), "player 2 shows no cards, but has not folded"),
        (Showdown::default(), "there must be 1 to 10 players, not 0"),
        (table("stud", "", "2c,3c,4c,5c,6c,7c,8c,9c,Tc,Jc,Qc"), "there must be 1 to 10 players, not 11"),
        (two().bets([1]), "there must be one bet for each player: 2, not 1"),
        (two().bets([u64::MAX, 1]), "the bets add up to more than 18446744073709551615"),
        (two().folded([2]), "player 3 cannot fold: there are 2 players"),
        (table("stud", "", "As,Ks,Qs").folded([0, 0, 1]), "player 1 folds twice: list the numbers of those who fold"),
        (two().folded([1, 0]), "every player has folded, so nobody can win"),
    ];
    for (showdown, message) in cases {
        assert_eq!(showdown.settle().expect_err(message).to_string(), message);
    }
}

#[test]
fn a_house_rule_pairs_only_with_games_in_which_it_means_something() {
    let under = |rules| {
        Vec::from_iter(every_game().filter(|game| game.rules() == rules).map(Game::name)).join(" ")
    };
    assert_eq!(under(Rules::BackStraight), "holdem omaha omaha-hilo stud stud-hilo");
    assert_eq!(under(Rules::TripsBeatStraight), "short-deck");
    assert_eq!(
        Game::RAZZ.with_rules(Rules::TripsBeatStraight).unwrap_err().to_string(),
        "the trips-beat-straight rule means nothing in razz: it is for short-deck",
    );
}

#[test]
fn names_are_read_loosely_and_an_unknown_one_lists_the_choices() {
    assert_eq!(
        ["Hold'em", "OMAHA_HI_LO"].map(str::parse),
        [Ok(Game::HOLDEM), Ok(Game::OMAHA_HILO)]
    );
    assert_eq!(
        "snap".parse::<Game>().unwrap_err().to_string(),
        "unknown game \"snap\": choose from holdem, omaha, omaha-hilo, short-deck, stud, stud-hilo, \
         razz, deuce-to-seven, badugi, three-card, best-five",
    );
}
