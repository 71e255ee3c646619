//! Whole tables of six players: deal, rank, find the winners, pay the pots.

use crate::plain_loop::{Bets, PLAYERS, PlainLoop, plain_pots, plain_winners};
use crate::race::Race;
use criterion::Criterion;
use primehand::batch::Kernel;
use primehand::games::{Dealer, Game, Settlements, Showdown, Showdowns};
use primehand::pots::{PlayerSet, Pots};
use primehand::{Card, Deck, Hand, omaha};
use std::hint::black_box;

/// Tables in a turn, and in each of a turn's calls.
const TABLES: usize = 1 << 14;
const CALL: usize = 1 << 12;

pub fn random_bets(tables: usize) -> Vec<Bets> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..tables).map(|_| [(); PLAYERS].map(|()| [40, 100, 100, 201][rng.usize(..4)])).collect()
}

/// A turn of `Dealer` and `Showdowns`.
fn ours(game: Game, kernel: Kernel, is_checked: bool, bets: Option<&[Bets]>) -> impl FnMut() {
    let mut dealer = Dealer::builder(game, PLAYERS).kernel(kernel).build(54).expect("six fit");
    let (mut holes, mut boards) = dealer.deal(CALL);
    let (mut winners, mut payouts) = (vec![PlayerSet::EMPTY; CALL], vec![0; CALL * PLAYERS]);
    move || {
        for first in (0..TABLES).step_by(CALL) {
            dealer.deal_into(&mut holes, &mut boards).expect("the arrays are the dealer's");
            let mut tables = Showdowns::new(dealer.layout(), &holes, &boards).kernel(kernel);
            if !is_checked {
                tables = tables.unchecked();
            }
            if let Some(bets) = bets {
                tables = tables.bets(bets[first..][..CALL].as_flattened()).payouts(&mut payouts);
            }
            tables.winners(&mut winners).settle().expect("the cards are the dealer's");
            black_box((&winners, &payouts));
        }
    }
}

fn on_each_kernel<'a>(race: Race<'a>, game: Game, bets: Option<&'a [Bets]>) -> Race<'a> {
    let kernels: Vec<Kernel> = Kernel::available().collect();
    let enter = |race: Race<'a>, kernel| {
        race.with(&format!("Showdowns, {kernel}"), ours(game, kernel, false, bets))
    };
    kernels
        .into_iter()
        .rev()
        .fold(race, enter)
        .with("Showdowns, cards checked", ours(game, Kernel::best(), true, bets))
}

fn deal<const N: usize>(deck: &mut Deck) -> [Card; N] {
    deck.deal().expect("the deck has enough cards")
}

pub fn run(criterion: &mut Criterion) {
    let (bets, mut plain) = (random_bets(TABLES), PlainLoop::new());
    for bets in &bets {
        let ranks = plain.ranks();
        assert_eq!(
            Pots::new(bets).settle(&ranks).expect("all are live").payouts(),
            plain_pots(ranks, *bets)
        );
    }

    on_each_kernel(Race::new("tables, winners", TABLES), Game::HOLDEM, None)
        .with("the plain loop", || {
            for _ in 0..TABLES {
                black_box(plain_winners(plain.ranks()));
            }
        })
        .run(criterion);

    let mut deck = Deck::new(54);
    on_each_kernel(Race::new("tables, side pots", TABLES), Game::HOLDEM, Some(&bets))
        .with("the plain loop", || {
            for &bets in &bets {
                black_box(plain_pots(plain.ranks(), bets));
            }
        })
        .with("Deck, Hand and Pots", || {
            for bets in &bets {
                deck.reset();
                let board = Hand::from_iter(deal::<5>(&mut deck));
                let ranks =
                    [(); PLAYERS].map(|()| (board + Hand::from_iter(deal::<2>(&mut deck))).rank());
                black_box(Pots::new(bets).settle(&ranks).expect("all are live"));
            }
        })
        .run(criterion);

    paying_alone(criterion, bets[..CALL].as_flattened());

    Race::new("tables, in words", 64)
        .with("Deck and Showdown", || {
            for &bets in &bets[..64] {
                deck.reset();
                let table = Showdown::new(Game::HOLDEM).board(&deal::<5>(&mut deck)).bets(bets);
                let table =
                    (0..PLAYERS).fold(table, |table, _| table.player(&deal::<2>(&mut deck)));
                black_box(table.settle().expect("the cards are the deck's"));
            }
        })
        .run(criterion);

    on_each_kernel(Race::new("tables, Omaha", TABLES), Game::OMAHA, None)
        .with("Deck and omaha::eval", || {
            for _ in 0..TABLES {
                deck.reset();
                let board = deal::<5>(&mut deck);
                black_box(plain_winners(
                    [(); PLAYERS].map(|()| omaha::eval(&deal::<4>(&mut deck), &board)),
                ));
            }
        })
        .run(criterion);
}

/// Tables that have been dealt already: from their cards, and from their strengths.
fn paying_alone(criterion: &mut Criterion, bets: &[u64]) {
    let mut dealer = Dealer::new(Game::HOLDEM, PLAYERS, 54).expect("six fit");
    let (holes, boards) = dealer.deal(CALL);
    let tables = || Showdowns::new(dealer.layout(), &holes, &boards).bets(bets);
    let mut strengths = vec![0; bets.len()];
    tables().strengths(&mut strengths).settle().expect("the cards are the dealer's");
    let [mut first, mut second, mut third] = [(); 3].map(|()| vec![0; bets.len()]);
    Race::new("tables, paying", CALL)
        .with("Showdowns", || tables().payouts(&mut first).settle())
        .with("Settlements", || {
            Settlements::new(PLAYERS, &strengths).bets(bets).payouts(&mut second).settle()
        })
        .with("Showdowns, with a rake", || tables().rake(&[7]).payouts(&mut third).settle())
        .run(criterion);
}
