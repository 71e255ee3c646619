//! Who leads after each next card, or which cards improve a lone hand.

use super::cards::read_hands;
use super::{Cards, Error, ErrorKind, HandResult, Named};
use crate::cards::{Card, CardSet};
use crate::classes::Classifier;
use crate::equity::{Out, PlayerOuts, outs};
use crate::games::seen::SeenCards;
use crate::games::{Game, Place};
use serde::{Deserialize, Serialize};
use std::format;
use std::string::String;
use std::vec::Vec;

/// Hands that lie face up, with a card still to come.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OutsRequest {
    /// Each player's cards. A lone hand's outs are the cards that improve it.
    pub hands: Vec<Cards>,
    /// The flop or turn.
    pub board: Cards,
    /// Cards that are out of play.
    pub dead: Cards,
    /// The game's name.
    pub game: Option<String>,
    /// The house rule's name.
    pub rules: Option<String>,
    /// The first player's number in the result.
    #[serde(skip)]
    pub first_player: usize,
}

/// Every player's outs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "Outs")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct OutsResult {
    /// The cards that may come next.
    pub unseen: Vec<Card>,
    /// Those who would get part of the pot as things stand. None for a lone hand.
    pub leaders: Vec<usize>,
    /// In the order given.
    pub players: Vec<PlayerOutsResult>,
    /// What the user should be told.
    pub notes: Vec<String>,
}

/// The next cards that are good for one player, each with the category that it makes or, for a lone
/// hand, the class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "PlayerOuts")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct PlayerOutsResult {
    /// The player's own cards.
    #[serde(skip)]
    pub cards: Vec<Card>,
    /// What they make now.
    pub now: HandResult,
    /// After these the player leads alone.
    pub outs: Named<Card, &'static str>,
    /// After these the player shares the lead.
    pub ties: Named<Card, &'static str>,
}

impl OutsRequest {
    /// Tries each unseen card.
    pub fn run(&self) -> Result<OutsResult, Error> {
        let game = super::game(self.game.as_deref(), self.rules.as_deref())?;
        let hands = read_hands(&self.hands, Cards::read)?;
        let (board, dead) = (self.board.read(Place::Board)?, self.dead.read_dead()?);
        if let [hand] = &hands[..] {
            return lone_outs(game, hand, &board, dead);
        }
        let found = outs(game, &hands, &board, dead)?;
        let named = |list: &[Out]| list.iter().map(|out| (out.card, out.category)).collect();
        let player = |(player, cards): (PlayerOuts, &Vec<Card>)| PlayerOutsResult {
            cards: cards.clone(),
            outs: named(&player.outs),
            ties: named(&player.ties),
            now: HandResult::new(game, player.now),
        };
        Ok(OutsResult {
            unseen: found.unseen.iter().collect(),
            leaders: found.leaders.iter().map(|seat| seat + self.first_player).collect(),
            players: found.players.into_iter().zip(&hands).map(player).collect(),
            notes: note_on_short_lows(game, &hands).into_iter().collect(),
        })
    }
}

fn lone_outs(
    game: Game,
    hand: &[Card],
    board: &[Card],
    dead: CardSet,
) -> Result<OutsResult, Error> {
    let classifier = Classifier::new(game).map_err(|error| {
        Error::new(ErrorKind::BadCount, format_args!("outs need a second hand here, as {error}"))
    })?;
    SeenCards::new(game, board, dead)?.lay(Place::Hand, hand)?;
    let hole = hand.try_into().map_err(|_| {
        let cause = format!("a lone hand's outs need two hole cards, not {}", hand.len());
        Error::new(ErrorKind::BadCount, cause)
    })?;
    if board.is_empty() {
        return Err(Error::new(ErrorKind::BadCount, "outs need a flop or a turn"));
    }
    let found = classifier.outs(hole, board, dead)?;
    let outs = found.groups().flat_map(|(made, cards)| {
        let highest_first = Card::ALL.into_iter().rev().filter(move |&card| cards.contains(card));
        highest_first.map(move |card| (card, made.name()))
    });
    let player = PlayerOutsResult {
        cards: hand.into(),
        now: HandResult::new(game, game.evaluate(hand, board)?).classified(game, hand, board),
        outs: outs.collect(),
        ties: Named::default(),
    };
    Ok(OutsResult {
        unseen: found.unseen().iter().collect(),
        leaders: Vec::new(),
        players: std::vec![player],
        notes: Vec::new(),
    })
}

fn note_on_short_lows(game: Game, hands: &[Vec<Card>]) -> Option<String> {
    let is_low = [Game::RAZZ, Game::DEUCE_TO_SEVEN].map(Game::ranking).contains(&game.ranking());
    (is_low && game.board_size() == 0 && hands.iter().all(|hand| hand.len() < game.ranked_cards()))
        .then(|| {
            format!(
                "in {game} any card beats a missing one, so outs say little before a hand has five \
             cards; try equity"
            )
        })
}
