//! `Query::estimate` against the time taken, over a seeded spread of queries.

use fastrand::Rng;
use primehand::Card;
use primehand::equity::Query;
use primehand::games::Game;
use std::time::{Duration, Instant};

const QUERIES: usize = 200;

/// Shorter work is mostly reading the query, which an estimate leaves out.
const SHORTEST: f64 = 0.002;

const RANGES: [&str; 14] = [
    "random",
    "70%",
    "40%",
    "15%",
    "8%",
    "4%",
    "22+",
    "QQ+,AK",
    "AK",
    "JJ",
    "AX",
    "T9s-54s",
    "KQ,JT:0.5",
    "A2s+,TT+",
];

/// A query, as text too.
type Named = (String, Query<'static>);

fn text(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect()
}

fn named(game: Game, players: &[String], board: &[Card], details: [bool; 3]) -> Named {
    let [categories, combos, next_cards] = details;
    let query = Query::new(players).game(game).board(board).threads(1);
    let flags = [" --categories", " --combos", " --next-cards"].into_iter().zip(details);
    let flags: String = flags.filter_map(|(flag, is_set)| is_set.then_some(flag)).collect();
    let name = format!("{game} {} / {}{flags}", players.join(" "), text(board));
    (name, query.categories(categories).combos(combos).next_cards(next_cards))
}

fn random_query(rng: &mut Rng) -> Named {
    let game = if rng.bool() { Game::HOLDEM } else { Game::ALL[rng.usize(..Game::ALL.len())] };
    let mut deck = Vec::from_iter(game.deck());
    rng.shuffle(&mut deck);
    let shown = if game.board_size() > 0 { [0, 0, 0, 3, 3, 4, 5][rng.usize(..7)] } else { 0 };
    let board = deck.split_off(deck.len() - shown);
    let hole = *game.hole_sizes().start();
    let seats = [2, 2, 2, 3, 3, 3, 4, 5, 6, 9][rng.usize(..10)];
    let player = |cards: &[Card]| match hole {
        2 if rng.u8(..4) > 0 => RANGES[rng.usize(..RANGES.len())].to_string(),
        _ => {
            let hidden = [0, 0, 1, 1, 2, 3][rng.usize(..6)].min(hole);
            text(&cards[hidden..]) + &"?".repeat(hidden)
        }
    };
    let players: Vec<String> = deck.chunks_exact(hole).take(seats).map(player).collect();
    let details = [true, hole == 2, matches!(shown, 3 | 4)].map(|may| may && rng.u8(..4) == 0);
    named(game, &players, &board, details)
}

/// The best of a few runs, as far as they are quick.
fn seconds(query: &Query<'_>) -> f64 {
    let (start, mut best) = (Instant::now(), f64::MAX);
    for _ in 0..5 {
        let run = Instant::now();
        query.run().expect("the query has an estimate");
        best = best.min(run.elapsed().as_secs_f64());
        if start.elapsed() > Duration::from_millis(300) {
            break;
        }
    }
    best
}

/// Queries that were once far slower than promised, and then random ones.
pub fn spread() -> impl Iterator<Item = Named> {
    let hard = [("70%", 2, true), ("4%", 10, false), ("TT+,AT+,KT+,QT+,JT", 10, false)];
    let hard = hard.map(|(range, seats, categories)| {
        named(Game::HOLDEM, &vec![range.to_string(); seats], &[], [categories, false, false])
    });
    let mut rng = Rng::with_seed(10);
    let random = std::iter::repeat_with(move || random_query(&mut rng));
    let is_long = |(_, query): &Named| query.estimate().is_ok_and(|own| own.seconds >= SHORTEST);
    hard.into_iter().chain(random.filter(is_long).take(QUERIES))
}

pub fn run() {
    // Exact and sampled: each query's time over its estimate.
    let mut ratios: [Vec<(f64, String)>; 2] = Default::default();
    let mut longest = (0.0, String::new());
    for (name, query) in spread() {
        let estimate = query.estimate().expect("it had one");
        let time = seconds(&query);
        if time > longest.0 {
            longest = (time, name.clone());
        }
        ratios[usize::from(!estimate.exact)].push((time / estimate.seconds, name));
    }
    for (method, mut ratios) in ["exact", "sampled"].into_iter().zip(ratios) {
        ratios.sort_by(|a, b| a.0.total_cmp(&b.0));
        let [least, tenth, median, ninetieth, most] =
            [0, 10, 50, 90, 100].map(|percent| &ratios[(ratios.len() - 1) * percent / 100]);
        println!(
            "  | time over estimate, {} {method} | least {:.2} | 10% {:.2} | median {:.2} | 90% {:.2} | most {:.2}: {} |",
            ratios.len(),
            least.0,
            tenth.0,
            median.0,
            ninetieth.0,
            most.0,
            most.1
        );
    }
    println!("  | longest with no method named | {:.1} s: {} |", longest.0, longest.1);
}
