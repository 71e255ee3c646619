//! Hands numbered up to suits.

use crate::brute_force::cards;
use fastrand::Rng;
use primehand::isomorphism::{IndexError, Indexer};
use primehand::{Card, Suit, games::Game};
use std::sync::atomic::AtomicBool;

pub fn canonical(indexer: &Indexer, index: u64) -> Vec<Card> {
    let mut hand = vec![Card::ALL[0]; indexer.width()];
    indexer.cards(index, &mut hand).unwrap();
    hand
}

#[test]
fn the_known_sizes() {
    for (rounds, size) in [
        (&[2][..], 169),
        (&[2, 3], 1_286_792),
        (&[2, 3, 1], 55_190_538),
        (&[2, 3, 1, 1], 2_428_287_420),
        (&[2, 4], 13_960_050),
        (&[2, 5], 123_156_254),
        (&[3], 1_755),
        (&[4], 16_432),
        (&[5], 134_459),
        (&[52], 1),
    ] {
        assert_eq!(Indexer::new(rounds).unwrap().size(), size, "{rounds:?}");
    }
    assert_eq!(Indexer::for_game(Game::SHORT_DECK, &[2]).unwrap().size(), 81);
}

#[test]
fn every_index_round_trips_and_the_multiplicities_sum_to_the_deals() {
    for (game, rounds, deals) in [
        (Game::HOLDEM, &[2][..], 1326),
        (Game::HOLDEM, &[2, 3], 1326 * 19_600),
        (Game::HOLDEM, &[4], 270_725),
        (Game::HOLDEM, &[5], 2_598_960),
        (Game::HOLDEM, &[1, 1, 1, 1], 52 * 51 * 50 * 49),
        (Game::HOLDEM, &[48, 3], 270_725 * 4),
        (Game::SHORT_DECK, &[2, 3], 630 * 5984),
    ] {
        let indexer = Indexer::for_game(game, rounds).unwrap();
        let (all, batch) = (Vec::from_iter(0..indexer.size()), indexer.batch());
        let mut hands = vec![0; all.len() * indexer.width()];
        let (mut indices, mut counts) = (vec![0; all.len()], vec![0; all.len()]);
        batch.cards(&all, &mut hands).unwrap();
        batch.index(&hands, &mut indices).unwrap();
        batch.multiplicity(&all, &mut counts).unwrap();
        assert!(indices == all, "{rounds:?}");
        assert_eq!(counts.into_iter().map(u64::from).sum::<u64>(), deals, "{rounds:?}");
    }
}

#[test]
fn each_class_has_as_many_deals_as_its_multiplicity() {
    let indexer = Indexer::new(&[2, 3]).unwrap();
    let mut deals = vec![0; indexer.size() as usize];
    let below = |card: Card| Card::ALL.into_iter().take(card.index().into());
    for [a, b] in primehand::Combo::ALL.map(|combo| combo.cards()) {
        for [c, d] in primehand::Combo::ALL.map(|combo| combo.cards()) {
            for index in below(d).filter_map(|e| indexer.index(&[a, b, c, d, e]).ok()) {
                deals[index as usize] += 1;
            }
        }
    }
    for (index, deals) in (0..).zip(deals) {
        assert_eq!(indexer.multiplicity(index), Ok(deals));
    }
}

#[test]
fn suits_and_the_order_within_a_round_do_not_matter() {
    let rng = &mut Rng::with_seed(7);
    for (game, rounds) in [
        (Game::HOLDEM, &[2, 3, 1, 1][..]),
        (Game::HOLDEM, &[2, 5]),
        (Game::HOLDEM, &[6, 3, 1, 1]),
        (Game::HOLDEM, &[3, 1, 1, 1, 1]),
        (Game::HOLDEM, &[26]),
        (Game::HOLDEM, &[10, 10]),
        (Game::HOLDEM, &[2, 2, 2, 2, 2, 2]),
        (Game::HOLDEM, &[4, 4, 4, 3]),
        (Game::SHORT_DECK, &[2, 3, 1, 1]),
        (Game::SHORT_DECK, &[9, 9, 9, 9]),
    ] {
        let indexer = Indexer::for_game(game, rounds).unwrap();
        let ends = [0, indexer.size() - 1];
        for index in
            ends.into_iter().chain(Vec::from_iter((0..5000).map(|_| rng.u64(..indexer.size()))))
        {
            let mut suits = Suit::ALL;
            rng.shuffle(&mut suits);
            let rename = |card: &Card| Card::new(card.rank(), suits[card.suit() as usize]);
            let mut hand: Vec<Card> = canonical(&indexer, index).iter().map(rename).collect();
            let mut start = 0;
            for round in rounds {
                rng.shuffle(&mut hand[start..start + round]);
                start += round;
            }
            assert_eq!(indexer.index(&hand), Ok(index), "{rounds:?}: {hand:?}");
        }
    }
}

#[test]
fn bad_rounds_are_refused() {
    let error = |rounds: &[usize]| Indexer::new(rounds).unwrap_err();
    assert_eq!([error(&[]), error(&[2, 0])], [IndexError::EmptyRound, IndexError::EmptyRound]);
    assert!(error(&[2, usize::MAX]).to_string().contains("more than the deck's 52 cards"));
    for rounds in [&[13, 13][..], &[1; 13], &[1; 52], &[2; 7]] {
        assert_eq!(error(rounds), IndexError::TooManyClasses, "{rounds:?}");
    }
    assert_eq!(
        Indexer::for_game(Game::SHORT_DECK, &[1; 14]).unwrap_err(),
        IndexError::TooManyRounds
    );
}

#[test]
fn bad_hands_and_indices_are_named() {
    let indexer = Indexer::for_game(Game::SHORT_DECK, &[1, 2]).unwrap();
    let error = |text| indexer.index(&cards(text)).unwrap_err().to_string();
    assert_eq!(error("As Kd"), "`cards` must have 3 entries, not 2");
    assert_eq!(error("As Kd As"), "As appears twice: as card 1 and as card 3");
    assert_eq!(error("As Kd Kd"), "Kd appears twice: as card 2 and as card 3");
    assert_eq!(error("As Kd 5c"), "card 3 is 5c, but a short deck runs from six to ace");
    assert!(indexer.multiplicity(indexer.size()).is_err());
    assert!(indexer.cards(0, &mut []).is_err());

    let (mut hands, mut indices) = ([20, 21, 22].repeat(50_000), vec![0; 50_000]);
    (hands[3 * 20_000], hands[3 * 40_000]) = (255, 21);
    let error = indexer.batch().index(&hands, &mut indices).unwrap_err();
    assert_eq!(error.to_string(), "row 20000: card 1 is 255, but card indices run from 0 to 51");
    indices[33_333] = u64::MAX;
    let error = indexer.batch().cards(&indices, &mut hands).unwrap_err().to_string();
    assert!(error.starts_with("row 33333: index 18446744073709551615 is past the end"), "{error}");
    assert!(indexer.batch().multiplicity(&indices, &mut []).is_err());
    let flag = AtomicBool::new(true);
    let cancelled = indexer.batch().cancel_on(&flag).index(&hands, &mut indices);
    assert_eq!(cancelled, Err(IndexError::Cancelled));
}
