//! Works out the equity of all 123,156,254 river hands against a random hand, and every flop hand's
//! histogram of them: the two tables that a card abstraction starts from.
//!
//! `cargo run --release --example river_equities`

use indicatif::{ProgressBar, ProgressStyle};
use primehand::isomorphism::Indexer;
use primehand::river::Boards;
use primehand::{Card, Combo};
use std::error::Error;

const BINS: usize = 50;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let hands = Indexer::new(&[2, 5])?;
    let equities = table(&hands, 1, |boards, results: &mut [f32]| boards.equities(None, results))?;
    let royal = hands.index(&primehand::parse_hand::<7>("As Ks Qs Js Ts 2d 2c")?)?;
    println!("{} river equities; a royal flush has {}", hands.size(), equities[royal as usize]);
    drop(equities);

    let hands = Indexer::new(&[2, 3])?;
    let counts = table(&hands, BINS, |boards, results| boards.histograms(BINS, results))?;
    let draw = hands.index(&primehand::parse_hand::<5>("Ah Kh Qh 7h 2c")?)? as usize;
    println!("{} flop histograms; AhKh on Qh 7h 2c has", hands.size());
    println!("{:?}", &counts[draw * BINS..][..BINS]);
    Ok(())
}

/// A table with `entry` results for each class of two hole cards and a board. Every class occurs on
/// one of the boards that differ by more than suits, so only those are worked out.
fn table<T: Copy + Default, E: Error + 'static>(
    hands: &Indexer,
    entry: usize,
    work: impl Fn(Boards<'_>, &mut [T]) -> Result<(), E>,
) -> Fallible<Vec<T>> {
    let width = hands.width() - 2;
    let boards = Indexer::new(&[width])?;
    let mut cards = vec![0; boards.size() as usize * width];
    boards.batch().cards(&Vec::from_iter(0..boards.size()), &mut cards)?;

    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} boards, {eta}")?;
    let bar = ProgressBar::new(boards.size()).with_style(style);
    let mut table = vec![T::default(); hands.size() as usize * entry];
    let (mut results, mut rows, mut places, mut indices) = (vec![], vec![], vec![], vec![]);
    for some in cards.chunks(width * (1024 / entry)) {
        results.resize(some.len() / width * Combo::COUNT * entry, T::default());
        work(Boards::new(some, width), &mut results)?;

        rows.clear();
        places.clear();
        for (number, board) in some.chunks(width).enumerate() {
            for combo in Combo::ALL {
                let hole = combo.cards().map(Card::index);
                if !board.iter().any(|card| hole.contains(card)) {
                    rows.extend(hole.iter().chain(board));
                    places.push(number * Combo::COUNT + combo.index());
                }
            }
        }
        indices.resize(places.len(), 0);
        hands.batch().index(&rows, &mut indices)?;
        for (&index, &place) in indices.iter().zip(&places) {
            table[index as usize * entry..][..entry]
                .copy_from_slice(&results[place * entry..][..entry]);
        }
        bar.inc((some.len() / width) as u64);
    }
    bar.finish_and_clear();
    Ok(table)
}
