//! What seeds give, which must be the same on every platform and kernel.

use primehand::batch::Kernel;
use primehand::games::{Dealer, Game, Rules, Showdowns};
use primehand::pots::PlayerSet;
use primehand::{CardSet, Deck};

const SEEDS: [u64; 3] = [0, 54, u64::MAX];

/// Two blocks and part of a third.
const TABLES: usize = 150;

/// A line for each deck that is dealt, and for each table that is dealt and settled.
pub fn transcript(kernel: Kernel) -> String {
    let mut lines = Vec::new();
    for seed in SEEDS {
        for dead in [CardSet::EMPTY, "As 2c 7h".parse().unwrap()] {
            let mut deck = Deck::new(seed).without(dead);
            for _ in 0..50 {
                lines.push(format!("seed {seed}: {:?}", deck.deal::<49>().unwrap()));
                deck.reset();
            }
        }
    }
    let games = Game::ALL
        .iter()
        .flat_map(|game| Rules::ALL.iter().flat_map(|&rules| game.with_rules(rules)));
    for game in games {
        // Small stacks and large ones are paid by different code.
        for (seed, (players, most_chips)) in SEEDS.into_iter().zip([(2, 9), (6, 999), (7, 1 << 40)])
        {
            let dealer = Dealer::builder(game, players).stream(seed / 2).kernel(kernel);
            let dealer = dealer.dead("7h".parse().unwrap()).build(seed).unwrap();
            lines.extend(tables(dealer, most_chips, kernel));
        }
    }
    lines.join("\n")
}

fn tables(mut dealer: Dealer, most_chips: u64, kernel: Kernel) -> impl Iterator<Item = String> {
    let (layout, (holes, boards)) = (dealer.layout(), dealer.deal(TABLES));
    let (players, mut rng) = (layout.players(), fastrand::Rng::with_seed(most_chips));
    let seats = TABLES * players;
    let bets: Vec<u64> = (0..seats).map(|_| rng.u64(1..most_chips)).collect();
    let folded: Vec<bool> =
        (0..seats).map(|seat| seat % players > 0 && rng.u64(..4) == 0).collect();

    let (mut high, mut low, mut payouts) = (vec![0; seats], vec![0; seats], vec![0; seats]);
    let mut winners = vec![PlayerSet::default(); TABLES];
    let showdowns = Showdowns::new(layout, &holes, &boards).kernel(kernel);
    let showdowns = showdowns.bets(&bets).folded(&folded).dead_money(&[3]).payouts(&mut payouts);
    showdowns.strengths(&mut high).low_strengths(&mut low).winners(&mut winners).settle().unwrap();

    (0..TABLES).map(move |table| {
        let cards = (row(&holes, table), row(&boards, table));
        let results = (row(&high, table), row(&low, table), winners[table], row(&payouts, table));
        format!("{:?}, table {table}: {cards:?} give {results:?}", layout.game())
    })
}

fn row<T>(array: &[T], table: usize) -> &[T] {
    let each = array.len() / TABLES;
    &array[table * each..][..each]
}
