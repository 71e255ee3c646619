//! Orders the 16,432 classes of four-card hands by their equity against three random hands.
//!
//! `cargo run --release --example omaha_order > order.bin` makes `src/range/omaha/order.bin`, and
//! prints the sampling error. Each class is written as one of its hands, the strongest class first:
//! four card indices of six bits, in three bytes, the lowest bits first.
//!
//! A dealt table (a board and three opponents) serves all 52,360 hands that the other cards make.
//! Seen from any one hand, the tables that leave its cards are a fair sample.

use primehand::{Card, CardSet, Deck, eval5, omaha};
use std::collections::BTreeMap;
use std::io::Write;

const BATCHES: usize = 512;

/// So few that a hand's tables, and its shares of them, each fit in 16 bits.
const TABLES_IN_BATCH: usize = 4096;
const ONE_TABLE: u32 = 1 << 16;

/// A pot has this many parts, so that it divides among up to four players.
const POT: u32 = 12;

/// Card indices, rising.
type Hand = [usize; 4];

/// A class's shares and tables in each batch.
type Results = Vec<[f32; 2]>;

fn main() -> std::io::Result<()> {
    let classes = classes();
    let mut results = vec![Results::new(); classes.len()];
    let mut deck = Deck::new(0);
    for _ in 0..BATCHES {
        let mut sums = vec![[0; 52]; row([0, 0, 0, 52])];
        (0..TABLES_IN_BATCH).for_each(|_| play_table(&mut deck, &mut sums));
        for (hands, results) in classes.iter().zip(&mut results) {
            let sums = hands.iter().map(|&hand| sums[row(hand)][hand[0]]);
            let shares: u32 = sums.clone().map(|sum| sum % ONE_TABLE).sum();
            let tables: u32 = sums.map(|sum| sum / ONE_TABLE).sum();
            results.push([shares as f32, (POT * tables) as f32]);
        }
    }

    let estimates: Vec<(f64, f64)> = results.iter().map(equity_and_error).collect();
    let mut errors: Vec<f64> = estimates.iter().map(|estimate| estimate.1).collect();
    errors.sort_by(f64::total_cmp);
    let (median, greatest) = (errors[errors.len() / 2], errors[errors.len() - 1]);
    eprintln!("standard errors: median {median:.5}, greatest {greatest:.5}");

    let mut order: Vec<usize> = (0..classes.len()).collect();
    order.sort_by(|&a, &b| estimates[b].0.total_cmp(&estimates[a].0));
    let bytes = order.into_iter().flat_map(|class| {
        let packed = classes[class][0].iter().fold(0, |packed, card| packed << 6 | card);
        packed.to_le_bytes().into_iter().take(3)
    });
    std::io::stdout().write_all(&bytes.collect::<Vec<u8>>())
}

/// The hands, grouped with those that differ only by the names of their suits.
fn classes() -> Vec<Vec<Hand>> {
    let mut classes: BTreeMap<[u16; 4], Vec<Hand>> = BTreeMap::new();
    for [b, c, d] in triples(&(0..52).collect::<Vec<_>>()) {
        for hand in (0..b).map(|a| [a, b, c, d]) {
            let mut suits = [0; 4];
            hand.iter().for_each(|card| suits[card % 4] |= 1 << (card / 4));
            suits.sort_unstable();
            classes.entry(suits).or_default().push(hand);
        }
    }
    classes.into_values().collect()
}

fn triples<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 3]> {
    let pairs = (0..items.len()).flat_map(|third| (0..third).map(move |second| (second, third)));
    pairs.flat_map(move |(b, c)| (0..b).map(move |a| [items[a], items[b], items[c]]))
}

/// Numbers a hand's three highest cards.
fn row([_, b, c, d]: Hand) -> usize {
    b + c * c.saturating_sub(1) / 2 + d * (d - 1) * (d - 2) / 6
}

/// Deals a table, and credits each hand that is left with the table and its share of the pot.
fn play_table(deck: &mut Deck, sums: &mut [[u32; 52]]) {
    deck.reset();
    let board: [Card; 5] = deck.deal().expect("the deck is full");
    let holes: [[Card; 4]; 3] = [(); 3].map(|()| deck.deal().expect("47 cards are left"));
    let opponents = holes.map(|hole| omaha::eval(&hole, &board));
    let best = opponents[0].max(opponents[1]).max(opponents[2]);
    let tie = POT / (1 + opponents.iter().filter(|&&rank| rank == best).count() as u32);
    let dealt: CardSet = holes.as_flattened().iter().chain(&board).collect();
    let left: Vec<usize> = (0..52).filter(|&card| !dealt.contains(Card::ALL[card])).collect();

    // A hand does as well as its best two cards.
    let threes: Vec<[Card; 3]> = triples(&board).collect();
    let (mut credits, mut is_left) = ([[0u8; 52]; 52], [0; 52]);
    for (place, &high) in left.iter().enumerate() {
        is_left[high] = u32::MAX;
        for &low in &left[..place] {
            let five = |&[a, b, c]: &[Card; 3]| eval5(&[a, b, c, Card::ALL[high], Card::ALL[low]]);
            let rank = threes.iter().map(five).max().expect("a board has ten threes");
            credits[high][low] =
                (u32::from(rank > best) * POT + u32::from(rank == best) * tie) as u8;
        }
    }
    triples(&left).for_each(|[b, c, d]| {
        let upper = credits[c][b].max(credits[d][b]).max(credits[d][c]);
        let sums = &mut sums[row([0, b, c, d])];
        let (with_b, with_c, with_d) = (&credits[b], &credits[c], &credits[d]);
        for a in 0..b {
            let share = upper.max(with_b[a]).max(with_c[a]).max(with_d[a]);
            sums[a] += (ONE_TABLE + u32::from(share)) & is_left[a];
        }
    });
}

/// The error comes from the spread among the batches, which are independent.
fn equity_and_error(results: &Results) -> (f64, f64) {
    let batches = results.iter().map(|batch| batch.map(f64::from));
    let pots: f64 = batches.clone().map(|[_, pots]| pots).sum();
    let equity = batches.clone().map(|[shares, _]| shares).sum::<f64>() / pots;
    let squares: f64 = batches.map(|[shares, pots]| (shares - equity * pots).powi(2)).sum();
    (equity, squares.sqrt() / pots)
}
