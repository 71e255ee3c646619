//! Ranges, equity and outs, through the public interface.
//!
//! The evaluators are trusted here. Expected values that are not published ones are model-labelled.

mod brute_force;
mod cases;
mod control;
mod dealable;
mod errors;
mod exact;
mod known;
mod many;
mod next_cards;
mod notation;
mod outs;
mod payouts;
mod preflop;
mod sampled;
mod shortest_form;
mod starting_order;
mod threads;
mod vs_random;

use primehand::equity::Query;
use primehand::games::{Game, Rules};
use primehand::range::Range;
use primehand::{Card, parse_cards};

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).collect::<Result<_, _>>().unwrap()
}

fn range(text: &str) -> Range {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// Reads players apart by spaces, then perhaps `/` and a board, then perhaps `/` and dead cards.
fn query<'a>(game: Game, text: &str) -> Query<'a> {
    let mut parts = text.split('/');
    let [players, board, dead] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let query = Query::new(players.split_whitespace());
    query.game(game).board(&cards(board)).dead(dead.parse().unwrap())
}

/// Each game, under each house rule that means something in it.
fn every_game() -> impl Iterator<Item = Game> {
    Game::ALL.iter().flat_map(|game| Rules::ALL.iter().flat_map(|&rules| game.with_rules(rules)))
}

fn has_board(game: Game) -> bool {
    ["holdem", "short-deck", "omaha", "omaha-hilo", "best-five"].contains(&game.name())
}
