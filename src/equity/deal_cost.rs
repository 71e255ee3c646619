//! The estimated nanoseconds that one complete deal takes to rank and record.

use super::scenario::{Details, Scenario};
use crate::games::Game;

/// A hand of best five, which takes much the same at any size.
const ANY_SIZE: f64 = 10.0;

/// As enumerating lists them.
pub fn enumerated(scenario: &Scenario) -> f64 {
    let hands = ranking(scenario, [2.0, 5.0, 3.0, 90.0]);
    let ranked_again = if scenario.details.categories { hands } else { 0.0 };
    1.0 + hands + ranked_again + rest(scenario, hands)
}

/// As sampling deals them. This has the dealing too, but for the ranges'.
pub fn sampled(scenario: &Scenario) -> f64 {
    let hands = ranking(scenario, [1.5, 2.25, 1.5, 90.0]);
    let squares = (2 * scenario.side_pots().len() * scenario.players.len()) as f64;
    2.0 + 0.4 * scenario.cards_to_deal() as f64 + hands + rest(scenario, hands) + squares
}

/// All the hands, given the time for an ordinary one, for one of five or six cards, for each card of
/// an Omaha hand, and for badugi.
fn ranking(scenario: &Scenario, [ordinary, short, omaha_card, badugi]: [f64; 4]) -> f64 {
    let has_board = scenario.board.cards().len() + scenario.to_come > 1;
    let hand = |cards: usize| match (has_board, cards) {
        _ if scenario.game == Game::BEST_FIVE => ANY_SIZE,
        (true, 2) => ordinary,
        (true, _) => omaha_card * cards as f64,
        (false, 4) => badugi,
        (false, 5 | 6) => short,
        (false, _) => 1.5 * ordinary,
    };
    scenario.players.iter().map(|player| hand(player.known().len + player.needs())).sum()
}

/// The low half, the side pots and the details.
fn rest(scenario: &Scenario, hands: f64) -> f64 {
    let players = scenario.players.len() as f64;
    let low = if scenario.game.is_split() { 0.6 * hands + 2.0 * players } else { 0.0 };
    let details = if scenario.details == Details::default() { 0.0 } else { 3.0 + 3.0 * players };
    let side_pots = scenario.side_pots().len() as f64 * if low > 0.0 { 2.0 * players } else { 1.0 };
    low + side_pots + details + if scenario.details.next_cards { 3.0 * players } else { 0.0 }
}
