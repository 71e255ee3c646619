//! Cards that are no hand: the checked calls say why, and the others still give a valid rank.

use std::array;

use fastrand::Rng;
use primehand::rankings::*;
use primehand::{Card, Hand, HandRank, best_five, eval_set, evaluate, key, naive, omaha};

use crate::support::{cards, deal, kernels};

#[track_caller]
fn assert_valid<R: Ranking>(rank: Ranked<R>, cards: &[Card]) {
    assert!(Ranked::MIN <= rank && rank <= Ranked::MAX, "{}: {cards:?}", rank.strength());
}

/// Cards drawn with replacement from a few.
fn repeating<const N: usize>(rng: &mut Rng) -> [Card; N] {
    let size = rng.usize(1..=N);
    let few = deal(rng, &Card::ALL, size);
    array::from_fn(|_| few[rng.usize(..size)])
}

#[test]
fn repeated_cards_and_odd_sizes_under_each_ranking() {
    fn check<R: Ranking>() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..50_000 {
            let seven = repeating(&mut rng);
            assert_valid(Ranked::<R>::eval5(seven.first_chunk().unwrap()), &seven[..5]);
            assert_valid(Ranked::<R>::eval6(seven.first_chunk().unwrap()), &seven[..6]);
            assert_valid(Ranked::<R>::eval7(&seven), &seven);
        }
        for _ in 0..2000 {
            let many = [deal(&mut rng, &Card::ALL, 52), repeating::<20>(&mut rng).into()];
            for cards in many.iter().flat_map(|all| (0..=all.len()).map(|len| &all[..len])) {
                let hand = Hand::from_iter(cards);
                assert_valid(hand.rank_as::<R>(), cards);
                assert_valid((hand + hand).rank_as::<R>(), cards);
                assert_valid(eval_set(hand.cards()), cards);
            }
        }
    }
    check::<Standard>();
    check::<BackStraight>();
    check::<ShortDeck>();
    check::<TripsBeatStraight>();
    check::<AceToFive>();
    check::<DeuceToSeven>();
}

#[test]
fn repeated_cards_in_the_naive_evaluators_the_phf_map_and_omaha() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300_000 {
        let (five, six, seven) = (repeating(&mut rng), repeating(&mut rng), repeating(&mut rng));
        assert_valid(naive::eval5(&five), &five);
        assert_valid(naive::eval6(&six), &six);
        assert_valid(naive::eval7(&seven), &seven);
        assert_valid(key::lookup(key::of(&five)).unwrap_or(HandRank::MIN), &five);

        let all: [Card; 11] = repeating(&mut rng);
        let (hole, board) = (all.first_chunk::<6>().unwrap(), all.last_chunk::<5>().unwrap());
        assert_valid(omaha::eval(hole, board), &all);
        assert_valid(
            omaha::eval::<4, 3>(hole.first_chunk().unwrap(), board.first_chunk().unwrap()),
            &all,
        );
    }
}

#[test]
fn repeated_cards_in_batches() {
    let mut rng = Rng::with_seed(3);
    for kernel in kernels() {
        for _ in 0..200 {
            let fives: [[Card; 5]; 600] = array::from_fn(|_| repeating(&mut rng));
            let sevens: [[Card; 7]; 600] = array::from_fn(|_| repeating(&mut rng));
            let holes = sevens.map(|[a, b, ..]| [a, b]);
            let mut ranks = [[HandRank::MIN; 600]; 3];
            kernel.eval5(&fives, &mut ranks[0]);
            kernel.eval7(&sevens, &mut ranks[1]);
            kernel.eval_on_board(&fives[0], &holes, &mut ranks[2]);
            for row in 0..600 {
                assert_valid(ranks[0][row], &fives[row]);
                assert_valid(ranks[1][row], &sevens[row]);
                assert_valid(ranks[2][row], &[&fives[0][..], &holes[row]].concat());
            }
        }
    }
}

#[test]
fn the_checked_calls_say_what_is_wrong() {
    let omaha = |hole, board| omaha::evaluate(&cards(hole), &cards(board)).err();
    let low = |hole, board| omaha::evaluate_low(&cards(hole), &cards(board)).err();
    for (error, message) in [
        (evaluate(&[]).err(), "a hand has 5 to 7 cards, not 0"),
        (evaluate(&Card::ALL[..4]).err(), "a hand has 5 to 7 cards, not 4"),
        (best_five(&Card::ALL[..8]).err(), "a hand has 5 to 7 cards, not 8"),
        (evaluate(&cards("As Kd 2c 3c 4c Kd")).err(), "Kd appears twice: as card 2 and as card 6"),
        (best_five(&cards("As As 2c 3c 4c")).err(), "As appears twice: as card 1 and as card 2"),
        (
            Ranked::<ShortDeck>::evaluate(&cards("As Ks 5d Js 6s")).err(),
            "card 3 is 5d, but a short deck runs from six to ace",
        ),
        (ThreeCardRank::evaluate(&[]).err(), "a hand of three-card poker has 3 cards, not 0"),
        (BadugiRank::evaluate(&[]).err(), "a badugi hand has 1 to 4 cards, not 0"),
        (BadugiRank::evaluate(&Card::ALL[..5]).err(), "a badugi hand has 1 to 4 cards, not 5"),
        (BadugiRank::evaluate(&cards("As As")).err(), "As appears twice: as card 1 and as card 2"),
        (omaha("AsKs", "2c3c4c"), "an Omaha hand has 4 to 6 cards, not 2"),
        (omaha("AsKsQsJs", ""), "an Omaha board has 3 to 5 cards, not 0"),
        (low("AsKsQsJs", "2c3c4c5c6c7c"), "an Omaha board has 3 to 5 cards, not 6"),
        (low("AsKsQsJs", "2cKs4c"), "Ks appears twice: as card 2 and as card 6"),
    ] {
        assert_eq!(error.map(|error| error.to_string()).as_deref(), Some(message));
    }
}

/// The kernels work strengths out, where the tables would only look them up.
#[test]
fn every_list_of_ranks_in_batches_with_a_flush_or_without() {
    let mut lists = vec![Vec::new()];
    for _ in 0..7 {
        let longer = |list: Vec<usize>| {
            (list.last().copied().unwrap_or(0)..13).map(move |rank| [&list[..], &[rank]].concat())
        };
        lists = lists.into_iter().flat_map(longer).collect();
    }
    for suits in [[0, 1, 2, 3, 0, 1, 2], [0; 7], [0, 0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 1, 1]] {
        let hand = |ranks: &Vec<usize>| array::from_fn(|at| Card::ALL[4 * ranks[at] + suits[at]]);
        let hands: Vec<[Card; 7]> = lists.iter().map(hand).collect();
        for kernel in kernels() {
            let mut ranks = vec![HandRank::MIN; hands.len()];
            kernel.eval7(&hands, &mut ranks);
            ranks.iter().zip(&hands).for_each(|(&rank, hand)| assert_valid(rank, hand));
        }
    }
}
