//! Frequency tests of the dealer: for each place, each pair of places, and tables side by side.

use primehand::Card;
use primehand::games::{Dealer, DealerBuilder, Game};

use crate::support::cards;

const TABLES: usize = 400_000;

/// Checks that so many `cells` are hit equally often, and no others: the chi-squared statistic is
/// within five and a half standard deviations of its mean, by Wilson and Hilferty's cube root.
fn assert_even(what: impl std::fmt::Debug, counts: &[u32], cells: usize) {
    let hit =
        Vec::from_iter(counts.iter().filter(|&&count| count > 0).map(|&count| f64::from(count)));
    assert_eq!(hit.len(), cells, "{what:?}");
    let (mean, freedom) = (hit.iter().sum::<f64>() / cells as f64, cells as f64 - 1.0);
    let statistic: f64 = hit.iter().map(|count| (count - mean).powi(2) / mean).sum();
    let variance = 2.0 / (9.0 * freedom);
    let deviations = ((statistic / freedom).cbrt() - 1.0 + variance) / variance.sqrt();
    assert!(deviations.abs() < 5.5, "{what:?}: {deviations}");
}

fn pairs(first: &[Card], second: &[Card]) -> [u32; 52 * 52] {
    let mut counts = [0; 52 * 52];
    for (a, b) in first.iter().zip(second) {
        counts[52 * usize::from(a.index()) + usize::from(b.index())] += 1;
    }
    counts
}

/// `live` cards are left to deal.
fn check(builder: DealerBuilder, live: usize) {
    let mut dealer = builder.build(54).unwrap();
    let (holes, boards) = dealer.deal(TABLES);
    let columns = |cards: &[Card]| {
        let width = cards.len() / TABLES;
        Vec::from_iter(
            (0..width).map(|place| Vec::from_iter(cards[place..].iter().step_by(width).copied())),
        )
    };
    let mut columns = [columns(&holes), columns(&boards)].concat();
    columns.retain(|column| column.iter().any(|card| *card != column[0]));
    for (place, column) in columns.iter().enumerate() {
        assert_even(place, &pairs(column, column), live);
        for (earlier, other) in columns[..place].iter().enumerate() {
            assert_even((earlier, place), &pairs(other, column), live * (live - 1));
        }
        // Neighbours share a generator's 32 bits, and a generator comes round every 64 tables.
        for apart in [1, 2, 32, 64] {
            assert_even((place, "apart", apart), &pairs(column, &column[apart..]), live * live);
        }
    }
}

#[test]
fn holdem() {
    check(Dealer::builder(Game::HOLDEM, 10), 52);
}

#[test]
fn stud_to_the_bottom_of_the_deck() {
    check(Dealer::builder(Game::STUD, 8), 52);
}

#[test]
fn a_short_deck_with_known_and_dead_cards() {
    let builder =
        Dealer::builder(Game::SHORT_DECK, 6).known(1, &cards("As 9d")).board(&cards("6c Td Th"));
    check(builder.dead("7h Ac".parse().unwrap()), 29);
}
