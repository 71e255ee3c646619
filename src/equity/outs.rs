//! Who leads after each next card.

use super::error::EquityError;
use crate::cards::{Card, CardSet};
use crate::games::contest::Contest;
use crate::games::seen::check_player_count;
use crate::games::{Evaluation, Game, Showdown};
use std::vec::Vec;

/// Every player's outs.
///
/// ```
/// # use primehand::{CardSet, equity::outs, games::Game, parse_hand};
/// let hands = [parse_hand::<2>("Ah Kh")?, parse_hand("Qs Qc")?];
/// let outs = outs(Game::HOLDEM, &hands, &parse_hand::<3>("7h 4h 2c")?, CardSet::EMPTY)?;
/// assert_eq!((outs.unseen.len(), outs.leaders), (45, vec![1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outs {
    /// In the order given.
    pub players: Vec<PlayerOuts>,
    /// Those who would get part of the pot as things stand, counted from 0.
    pub leaders: Vec<usize>,
    /// The cards that may come next.
    pub unseen: CardSet,
}

/// The next cards that are good for one player, whether ahead now or not, from the highest.
///
/// ```
/// # use primehand::{CardSet, equity::outs, games::Game, parse_hand};
/// let hands = [parse_hand::<2>("Ah Kh")?, parse_hand("Qs Qc")?];
/// let outs = outs(Game::HOLDEM, &hands, &parse_hand::<3>("7h 4h 2c")?, CardSet::EMPTY)?;
/// assert_eq!(outs.players[0].outs.len(), 15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerOuts {
    /// What the player has now.
    pub now: Evaluation,
    /// After these the player leads alone; in a split game, for the whole pot.
    pub outs: Vec<Out>,
    /// After these the player shares the lead.
    pub ties: Vec<Out>,
}

/// A next card, and what it makes for a player.
///
/// ```
/// # use primehand::{CardSet, equity::outs, games::Game, parse_hand};
/// let hands = [parse_hand::<2>("Ah Kh")?, parse_hand("Qs Qc")?];
/// let outs = outs(Game::HOLDEM, &hands, &parse_hand::<3>("7h 4h 2c")?, CardSet::EMPTY)?;
/// assert_eq!(outs.players[0].outs.iter().filter(|out| out.category == "flush").count(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Out {
    /// The card.
    pub card: Card,
    /// The category of the player's hand with it.
    pub category: &'static str,
}

/// Tries each unseen card as the next one on a flop or a turn. In a game with no board it goes to
/// each player in turn, while the other hands stay as they are.
///
/// ```
/// use primehand::{CardSet, equity::outs, games::Game, parse_hand};
///
/// let hands = [&parse_hand::<3>("As 2d 3h")?[..], &parse_hand::<4>("9s 8d 7h 6c")?];
/// assert_eq!(outs(Game::BADUGI, &hands, &[], CardSet::EMPTY)?.players[0].outs.len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn outs(
    game: Game,
    hands: &[impl AsRef<[Card]>],
    board: &[Card],
    dead: CardSet,
) -> Result<Outs, EquityError> {
    check_player_count(2, hands.len())?;
    let dealing = game.constants().dealing;
    if dealing.has_board && matches!(board.len(), 0 | 5) {
        return Err(EquityError::NoNextCard);
    }
    let showdown = hands
        .iter()
        .fold(Showdown::new(game).board(board), |table, hand| table.player(hand.as_ref()));
    let (now, unseen) = showdown.evaluate(dead)?;
    let now: Vec<Evaluation> = now.into_iter().flatten().collect();
    let can_draw = |player: usize| {
        dealing.has_board || hands[player].as_ref().len() + board.len() < *dealing.hole.end()
    };
    if !(0..hands.len()).any(can_draw) {
        return Err(EquityError::NoNextCard);
    }

    let leaders = |hands: &[Evaluation]| Contest::new(hands.iter().map(Some)).leaders();
    let after = |card: Card, drawer: usize| -> Vec<Evaluation> {
        let with_card = |cards: &[Card]| [cards, &[card]].concat();
        let play = |(player, hand): (usize, &[Card])| match dealing.has_board {
            true => game.play(hand, &with_card(board)),
            false if player == drawer => game.play(&with_card(hand), board),
            false => now[player].clone(),
        };
        hands.iter().map(AsRef::as_ref).enumerate().map(play).collect()
    };
    let player = |player: usize| {
        let mut found = PlayerOuts { now: now[player].clone(), outs: Vec::new(), ties: Vec::new() };
        for card in
            Card::ALL.into_iter().rev().filter(|&card| can_draw(player) && unseen.contains(card))
        {
            let hands = after(card, player);
            let out = Out { card, category: hands[player].hand.category };
            match leaders(&hands) {
                leaders if leaders == [player] => found.outs.push(out),
                leaders if leaders.contains(&player) => found.ties.push(out),
                _ => {}
            }
        }
        found
    };
    Ok(Outs { players: (0..hands.len()).map(player).collect(), leaders: leaders(&now), unseen })
}
