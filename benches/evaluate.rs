//! The evaluators beside the naive ones. `benches/peers` races them against other crates.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use primehand::batch::Kernel;
use primehand::euler::Scorer;
use primehand::{Card, Deck, Hand, HandRank, eval5, eval7, key, naive};
use std::hint::black_box;

/// Too many for the branch predictor to learn.
const HANDS: usize = 1 << 18;

type Group<'a> = BenchmarkGroup<'a, WallTime>;

fn deals<const N: usize>(count: usize) -> Vec<[Card; N]> {
    let mut deck = Deck::new(54);
    std::iter::repeat_with(|| {
        deck.reset();
        deck.deal()
    })
    .flatten()
    .take(count)
    .collect()
}

fn one_by_one<H>(group: &mut Group<'_>, name: &str, hands: &[H], rank: impl Fn(&H) -> HandRank) {
    let total =
        || black_box(hands).iter().map(|hand| u64::from(rank(hand).strength())).sum::<u64>();
    group.throughput(Throughput::Elements(hands.len() as u64));
    group.bench_function(name, |bencher| bencher.iter(total));
}

fn in_batches<H>(group: &mut Group<'_>, hands: &[H], batch: fn(Kernel, &[H], &mut [HandRank])) {
    let mut ranks = vec![HandRank::MIN; hands.len()];
    for kernel in Kernel::available() {
        group.bench_function(format!("batch, {kernel}"), |bencher| {
            bencher.iter(|| batch(kernel, black_box(hands), black_box(&mut ranks)));
        });
    }
}

fn five_cards(criterion: &mut Criterion) {
    let (hands, group) = (deals(HANDS), &mut criterion.benchmark_group("five cards"));
    one_by_one(group, "naive", &hands, naive::eval5);
    one_by_one(group, "phf map", &hands, |hand| {
        key::lookup(key::of(hand)).unwrap_or(HandRank::MIN)
    });
    one_by_one(group, "eval5", &hands, eval5);
    in_batches(group, &hands, Kernel::eval5);
}

fn seven_cards(criterion: &mut Criterion) {
    let (hands, group) = (deals(HANDS), &mut criterion.benchmark_group("seven cards"));
    one_by_one(group, "naive", &hands, naive::eval7);
    one_by_one(group, "eval7", &hands, eval7);
    one_by_one(group, "Hand", &hands, |hand| Hand::from_iter(hand).rank());
    in_batches(group, &hands, Kernel::eval7);
}

fn euler(criterion: &mut Criterion) {
    let lines =
        deals::<10>(1000).into_iter().map(|deal| deal.map(|card| card.to_string()).join(" "));
    let file: String = lines.map(|line| line + "\n").collect();
    let mut group = criterion.benchmark_group("1,000 deals, from text to count");
    for kernel in Kernel::available() {
        group.bench_function(kernel.name(), |bencher| {
            bencher.iter(|| Scorer::new().kernel(kernel).score(black_box(file.as_bytes())));
        });
    }
}

criterion_group!(benches, five_cards, seven_cards, euler);
criterion_main!(benches);
