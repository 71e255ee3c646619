//! Hands that lie face up: their descriptions, their showdown and their outs.

use crate::arguments::{self, invalid, natural};
use crate::cards::{self, names};
use crate::rank::Rank;
use primehand::equity::{Out, PlayerOuts};
use primehand::games::{Evaluation, Game, Place, Played, Pot, Seat, Showdown};
use primehand::{Card, equity};
use pyo3::prelude::*;

/// A category, a description, and the cards that play.
type Account = (&'static str, String, Vec<String>);
/// The rank, the main hand and the low.
type Hand = (Option<Rank>, Account, Option<Account>);
type SeatRow = (Option<Hand>, bool, f64, u64, u64);
type PotRow = (u64, Vec<usize>, Vec<usize>, Vec<usize>);
type OutsRow = (Hand, Vec<(String, &'static str)>, Vec<(String, &'static str)>);

fn hand(game: Game, evaluation: Evaluation) -> Hand {
    let account = |played: Played| (played.category, played.description, names(played.best));
    (Rank::of(game, &evaluation), account(evaluation.hand), evaluation.low.map(account))
}

/// `None` stands for cards that were not shown.
fn holdings(hands: &[Option<Bound<'_, PyAny>>]) -> PyResult<Vec<Vec<Card>>> {
    let read = |(player, hand): (usize, &Option<_>)| {
        hand.as_ref().map_or(Ok(Vec::new()), |hand| cards::read(hand, Place::Player(player)))
    };
    hands.iter().enumerate().map(read).collect()
}

fn naturals<T: TryFrom<u64>>(values: &[Bound<'_, PyAny>], name: &str) -> PyResult<Vec<T>> {
    values.iter().zip(0..).map(|(value, at)| natural(value, &format!("{name}[{at}]"))).collect()
}

#[pyfunction]
pub fn describe(
    cards: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    game: &str,
    rules: &str,
) -> PyResult<Hand> {
    let game = arguments::game(game, rules)?;
    let evaluation = game.evaluate(&cards::read(cards, Place::Hand)?, &cards::board(board)?);
    Ok(hand(game, evaluation.map_err(invalid)?))
}

/// Returns the winners, the reason, the seats and the pots.
#[pyfunction]
#[expect(clippy::type_complexity)]
pub fn showdown(
    hands: Vec<Option<Bound<'_, PyAny>>>,
    board: Option<&Bound<'_, PyAny>>,
    bets: Option<Vec<Bound<'_, PyAny>>>,
    folded: Vec<Bound<'_, PyAny>>,
    multi_deck: bool,
    game: &str,
    rules: &str,
) -> PyResult<(Vec<usize>, String, Vec<SeatRow>, Vec<PotRow>)> {
    let game = arguments::game(game, rules)?;
    let mut table = holdings(&hands)?
        .iter()
        .fold(Showdown::new(game), |table, cards| table.player(cards))
        .board(&cards::board(board)?)
        .folded(naturals(&folded, "folded")?)
        .multi_deck(multi_deck);
    if let Some(bets) = bets {
        table = table.bets(naturals(&bets, "bets")?);
    }
    let outcome = table.settle().map_err(invalid)?;
    let seat = |Seat { evaluation, folded, share, payout, returned, .. }| {
        (evaluation.map(|shown| hand(game, shown)), folded, share, payout, returned)
    };
    let pot = |pot: Pot| (pot.chips, pot.players, pot.winners, pot.low_winners);
    let seats = outcome.players.into_iter().map(seat).collect();
    Ok((outcome.winners, outcome.reason, seats, outcome.pots.into_iter().map(pot).collect()))
}

/// Returns each player's outs, the leaders and the unseen cards.
#[pyfunction]
pub fn outs(
    hands: Vec<Option<Bound<'_, PyAny>>>,
    board: Option<&Bound<'_, PyAny>>,
    dead: Option<&Bound<'_, PyAny>>,
    game: &str,
    rules: &str,
) -> PyResult<(Vec<OutsRow>, Vec<usize>, Vec<String>)> {
    let game = arguments::game(game, rules)?;
    let found = equity::outs(game, &holdings(&hands)?, &cards::board(board)?, cards::dead(dead)?)
        .map_err(invalid)?;
    let named =
        |outs: Vec<Out>| outs.iter().map(|out| (out.card.to_string(), out.category)).collect();
    let player = |PlayerOuts { now, outs, ties, .. }| (hand(game, now), named(outs), named(ties));
    Ok((found.players.into_iter().map(player).collect(), found.leaders, names(found.unseen)))
}
