//! Tables that cannot be dealt or settled.

use primehand::games::{Dealer, Game, Layout, MISSING, Showdowns};
use primehand::pots::Pots;
use primehand::{Card, CardSet};

use crate::support::{cards, every_game, kernels, table};

fn dealt(game: Game, players: usize, tables: usize) -> (Layout, Vec<u8>, Vec<u8>) {
    let mut dealer = Dealer::new(game, players, 1).unwrap();
    let (holes, boards) = dealer.deal(tables);
    let indices = |cards: Vec<Card>| cards.into_iter().map(Card::index).collect();
    (dealer.layout(), indices(holes), indices(boards))
}

#[test]
fn a_repeat_is_found_between_any_two_places_of_any_table() {
    let mut rng = fastrand::Rng::with_seed(1);
    for game in every_game() {
        let (layout, holes, boards) = dealt(game, 4, 100);
        let places = layout.holes_len() + layout.boards_len();
        for (first, second) in
            (0..places).flat_map(|second| (0..second).map(move |first| (first, second)))
        {
            let (number, mut all) = (rng.usize(..100), [&holes[..], &boards].concat());
            let at = |place: usize| match place.checked_sub(layout.holes_len()) {
                None => number * layout.holes_len() + place,
                Some(place) => holes.len() + number * layout.boards_len() + place,
            };
            all[at(second)] = all[at(first)];
            let (holes, boards) = all.split_at(holes.len());
            for kernel in kernels() {
                let error =
                    Showdowns::new(layout, holes, boards).kernel(kernel).settle().unwrap_err();
                assert_eq!(error.table, Some(number), "{game:?}");
                assert!(error.to_string().contains("appears twice"), "{error}");
            }
        }
    }
}

#[test]
fn every_byte_is_a_card_of_the_deck_or_an_error() {
    for game in [Game::HOLDEM, Game::SHORT_DECK] {
        let layout = Layout::new(game, 2, 2, 5);
        for (byte, place, kernel) in
            (0..=255).flat_map(|byte| [(byte, 3), (byte, 6)]).flat_map(|(byte, place)| {
                kernels().into_iter().map(move |kernel| (byte, place, kernel))
            })
        {
            let mut all: Vec<u8> = (43..52).collect();
            all[place] = byte;
            let is_new = byte < 43 || usize::from(byte) == 43 + place;
            let is_good = is_new && game.deck().contains(Card::ALL[usize::from(byte)]);
            // A board of four is a turn.
            let is_good = is_good || (byte, place) == (MISSING, 6);
            let result = Showdowns::new(layout, &all[..4], &all[4..]).kernel(kernel).settle();
            assert_eq!(result.is_ok(), is_good, "{game}: {all:?}");
        }
    }
}

#[test]
fn an_error_names_the_table_and_the_cause() {
    let (layout, holes, boards) = dealt(Game::HOLDEM, 2, 100);
    let with = |at: usize, byte: u8| {
        let mut holes = holes.clone();
        holes[at] = byte;
        holes
    };
    let (no_card, missing) = (with(4 * 70 + 3, 52), with(4 * 99, MISSING));
    let mut folded = vec![false; 200];
    folded[130..132].fill(true);
    let mut bets = vec![1; 200];
    bets[2 * 66] = u64::MAX;
    let tables = |holes| Showdowns::new(layout, holes, &boards);
    let shaped = |players, hole, board| {
        Showdowns::<u8>::new(Layout::new(Game::STUD, players, hole, board), &[0, 1, 2, 3], &[])
    };
    let room = &mut [0; 200];
    #[rustfmt::skip]
    let cases = [
        (tables(&no_card), "table 70: card 2 of player 2's hand is 52, but card indices run from 0 to 51"),
        (tables(&missing), "table 99: player 1's hand has 1 card, but hold'em takes 2 hole cards with a board, or 5 to 7 cards with none"),
        (tables(&holes).folded(&folded), "table 65: every player has folded, so nobody can win"),
        (tables(&holes).bets(&bets), "table 66: the bets add up to more than 18446744073709551615"),
        (tables(&no_card).bets(&bets), "table 66: the bets add up to more than 18446744073709551615"),
        (tables(&holes).bets(&[1; 200]).dead_money(&[u64::MAX]), "table 0: the bets add up to more than 18446744073709551615"),
        (tables(&holes).bets(&bets[1..]), "the bets have a length of 199, not 2 for each of 100 tables"),
        (tables(&holes[1..]), "the hole cards have a length of 399, not 4 for each of 100 tables"),
        (tables(&holes[4..]), "the boards have a length of 500, not 5 for each of 99 tables"),
        (tables(&holes).dead_money(&[5]), "dead money, a rake and payouts need bets: give one for each player"),
        (tables(&holes).payouts(room), "dead money, a rake and payouts need bets: give one for each player"),
        (shaped(2, 2, 0), "table 0: player 1's hand comes to 2 cards, but a strength takes five"),
        (shaped(11, 7, 0), "there must be 1 to 10 players, not 11"),
        (shaped(2, usize::MAX, 0), "the hand has 18446744073709551615 cards, but stud takes 1 to 7 cards, and no board"),
    ];
    for (showdowns, message) in cases {
        assert_eq!(showdowns.settle().expect_err(message).to_string(), message);
    }
}

#[test]
fn boards_share_only_their_first_cards() {
    let two =
        |first, second| table("holdem", "", "AsAd, KhKc").boards([cards(first), cards(second)]);
    #[rustfmt::skip]
    let cases = [
        (two("9c7d2sKd3h", "9c7d2s4h3h"), "3h appears twice: as card 5 of board 1 and as card 5 of board 2"),
        (two("9c7d2sKd3h", "9c7d2s4hAs"), "As appears twice: as card 5 of board 2 and as card 1 of player 1's hand"),
        (two("9c7d2sKd3h", "9c7d2s4h"), "board 1 has 5 cards and board 2 has 4, but all are dealt as far"),
        (two("", "").boards(vec![cards("9c7d2s"); 5]), "there must be 1 to 4 boards, not 5"),
        (table("stud", "Ah", "2c3c4c5c6c7c8c"), "player 1's hand is full, but the common card takes the place of its last"),
    ];
    for (showdown, message) in cases {
        assert_eq!(showdown.settle().expect_err(message).to_string(), message);
    }
    let (layout, boards) =
        (Layout::new(Game::HOLDEM, 1, 2, 5).with_boards(2), cards("9c7d2sKd3h 9c7d2s4h3h"));
    let error = Showdowns::new(layout, &cards("AsAd"), &boards).settle().unwrap_err();
    assert_eq!(
        error.to_string(),
        "table 0: 3h appears twice: as card 5 of board 1 and as card 5 of board 2"
    );
}

#[test]
fn a_dealer_refuses_what_cannot_be_dealt() {
    let six = |game| Dealer::builder(game, 6);
    #[rustfmt::skip]
    let cases = [
        (Dealer::builder(Game::HOLDEM, 1), "there must be 2 to 10 players, not 1"),
        (Dealer::builder(Game::HOLDEM, usize::MAX), "there must be 2 to 10 players, not 18446744073709551615"),
        (Dealer::builder(Game::STUD, 9), "55 more cards must be dealt, but the deck has only 52 left"),
        (Dealer::builder(Game::OMAHA, 8).hole_cards(6), "53 more cards must be dealt, but the deck has only 52 left"),
        (six(Game::HOLDEM).dead(CardSet::ALL), "17 more cards must be dealt, but the deck has only 0 left"),
        (six(Game::OMAHA).hole_cards(7), "omaha deals 4 to 6 to each player, not 7"),
        (six(Game::HOLDEM).known(6, &cards("As")), "there is no player 7: there are 6"),
        (six(Game::HOLDEM).known(1, &cards("AsKsQs")), "3 cards are known of player 2's hand, but it is dealt 2"),
        (six(Game::SHORT_DECK).known(0, &cards("2s")), "2s is in player 1's hand, but a short deck runs from six to ace"),
        (six(Game::HOLDEM).known(0, &cards("As")).dead("As".parse().unwrap()), "As appears twice: among the dead cards and as card 1 of player 1's hand"),
        (six(Game::BADUGI).board(&cards("AsKsQs")), "badugi is played with no board"),
    ];
    for (builder, message) in cases {
        assert_eq!(builder.build(0).expect_err(message).to_string(), message);
    }
    let error =
        six(Game::HOLDEM).build(0).unwrap().deal_into(&mut [0u8; 12], &mut [0; 4]).unwrap_err();
    assert_eq!(error.to_string(), "the boards have a length of 4, not 5 for each of 1 table");
}

#[test]
fn one_table_refuses_ranks_that_do_not_fit_its_bets() {
    let (pots, none): (_, &[u16]) = (Pots::new(&[1, 1]), &[]);
    let cases = [
        (pots.settle(&[1u16]), "there must be one bet for each player: 1, not 2"),
        (pots.settle_split(&[1u16, 2], &[1u16]), "there must be one bet for each player: 1, not 2"),
        (
            pots.dead_money(u64::MAX).settle(&[1u16, 2]),
            "the bets add up to more than 18446744073709551615",
        ),
        (
            pots.settle_boards(&[(&[1u16, 2], none), (&[1, 0], none)]),
            "player 2 has a rank on some boards but not on all",
        ),
        (pots.uncontested(2), "there is no player 3: there are 2"),
        (Pots::new(&[0; 11]).settle(&[1u16; 11]), "there must be 1 to 10 players, not 11"),
    ];
    for (result, message) in cases {
        assert_eq!(result.expect_err(message).to_string(), message);
    }
}
