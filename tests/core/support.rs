//! Ways to write, deal and enumerate hands.

use std::io::Write;
use std::sync::Once;

use fastrand::Rng;
use primehand::batch::Kernel;
use primehand::games::{Game, Rules, Showdown};
use primehand::{Card, parse_cards};
use rayon::prelude::*;

pub fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).collect::<Result<_, _>>().unwrap()
}

pub fn written(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

/// A game's name, and after a space any house rule.
pub fn game(text: &str) -> Game {
    let (name, rules) = text.split_once(' ').unwrap_or((text, "standard"));
    name.parse::<Game>().unwrap().with_rules(rules.parse().unwrap()).unwrap()
}

/// Every game under every house rule that it has.
pub fn every_game() -> impl Iterator<Item = Game> {
    Game::ALL.iter().flat_map(|game| Rules::ALL.iter().flat_map(|&rules| game.with_rules(rules)))
}

/// A showdown of hands that stand apart by commas.
pub fn table(name: &str, board: &str, hands: &str) -> Showdown {
    let showdown = Showdown::new(game(name)).board(&cards(board));
    hands.split(',').fold(showdown, |showdown, hand| showdown.player(&cards(hand)))
}

/// The kernels that this CPU runs. The others are named once, where the harness cannot hide it.
#[expect(clippy::explicit_write, reason = "the harness captures `eprintln!`")]
pub fn kernels() -> Vec<Kernel> {
    static REPORT: Once = Once::new();
    REPORT.call_once(|| {
        let (run, not_run): (Vec<&str>, Vec<&str>) =
            Kernel::NAMES.iter().partition(|name| name.parse::<Kernel>().is_ok());
        writeln!(std::io::stderr(), "kernels tested: {run:?}; this CPU cannot run: {not_run:?}")
            .unwrap();
    });
    Kernel::available().collect()
}

/// `count` different cards of the deck. Most deals favour one suit, five ranks in a row or both,
/// so that flushes, straights, straight flushes and groups are all common.
pub fn deal(rng: &mut Rng, deck: &[Card], count: usize) -> Vec<Card> {
    let (suit, bottom) = (rng.u8(..4), rng.u8(..13));
    let (by_suit, by_rank) = (rng.bool(), rng.bool());
    let is_favoured = |card: Card| {
        (!by_suit || card.index() % 4 == suit) && (!by_rank || (card.index() / 4 + bottom) % 13 < 5)
    };
    let mut dealt = Vec::new();
    while dealt.len() < count {
        let card = deck[rng.usize(..deck.len())];
        if !dealt.contains(&card) && (is_favoured(card) || rng.u8(..16) == 0) {
            dealt.push(card);
        }
    }
    rng.shuffle(&mut dealt);
    dealt
}

/// As [`deal`], from the whole deck.
pub fn hand<const N: usize>(rng: &mut Rng) -> [Card; N] {
    deal(rng, &Card::ALL, N).try_into().unwrap()
}

/// Every hand of `N` cards of the deck, in batches that share their first three.
pub fn all_hands<const N: usize>(deck: &[Card]) -> impl ParallelIterator<Item = Vec<[Card; N]>> {
    fn fill<const N: usize>(
        mut hand: [Card; N],
        at: usize,
        rest: &[Card],
        all: &mut Vec<[Card; N]>,
    ) {
        for (place, &card) in rest.iter().enumerate() {
            hand[at] = card;
            if at + 1 == N { all.push(hand) } else { fill(hand, at + 1, &rest[..place], all) }
        }
    }
    // Shuffled, so that no evaluator can get by on sorted cards.
    let mut deck = deck.to_vec();
    Rng::with_seed(1).shuffle(&mut deck);
    let starts: Vec<[usize; 3]> = (0..deck.len())
        .flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])))
        .collect();
    starts.into_par_iter().map(move |start| {
        let mut all = Vec::new();
        let hand = std::array::from_fn(|at| deck[start[at.min(2)]]);
        fill(hand, 3, &deck[..start[2]], &mut all);
        all
    })
}

/// Checks two results for each input, and names the first input on which they differ.
#[track_caller]
pub fn assert_agree<I: std::fmt::Debug, T: std::fmt::Debug + PartialEq>(
    what: impl std::fmt::Display,
    inputs: &[I],
    found: &[T],
    expected: &[T],
) {
    assert_eq!([found.len(), expected.len()], [inputs.len(); 2], "{what}");
    for (at, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert_eq!(found, expected, "{what}: {:?}, at {at} of {}", inputs[at], inputs.len());
    }
}
