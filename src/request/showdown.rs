//! Who wins, why, and who gets which chips.

use super::cards::read_hands;
use super::money::Unit;
use super::{Amount, BettingRequest, Cards, Error, HandResult};
use crate::cards::CardOrJoker;
use crate::games::{Game, Outcome, Place, Pot, Seat, Showdown};
use serde::{Deserialize, Serialize};
use std::string::String;
use std::vec::Vec;

/// A table to be settled.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ShowdownRequest {
    /// Each player's cards, in seat order; none, or only `?`s, for a hand that is not shown.
    pub hands: Vec<Cards>,
    /// The board.
    pub board: Option<Cards>,
    /// In place of `board`: those of a hand that is run twice, or of a double board.
    pub boards: Option<Vec<Cards>>,
    /// The bets, the folds and the rake.
    pub betting: BettingRequest,
    /// Whether two players may hold the same card.
    pub multi_deck: bool,
    /// The game's name.
    pub game: Option<String>,
    /// The house rule's name.
    pub rules: Option<String>,
    /// The wild cards, such as "2,joker".
    pub wild: Option<String>,
}

/// Who won what, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "Outcome")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct ShowdownResult<Chips = Amount> {
    /// The players who get part of the main pot.
    pub winners: Vec<usize>,
    /// Why they do.
    pub reason: String,
    /// Each player's result.
    pub players: Vec<SeatResult<Chips>>,
    /// With bets: the main pot, then the side pots.
    pub pots: Vec<PotResult<Chips>>,
    /// With several boards, what is won on each. The winners and all the amounts above are then
    /// over all of them, and the rest describes the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub boards: Vec<ShowdownResult<Chips>>,
    /// What the user should be told.
    pub notes: Vec<String>,
}

/// One player's result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "Seat")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct SeatResult<Chips = Amount> {
    /// What the cards make, unless they were not shown.
    pub hand: Option<HandResult>,
    /// The player's own cards.
    pub cards: Vec<CardOrJoker>,
    /// Whether the player folded.
    pub folded: bool,
    /// The fraction of all the chips put in, before odd ones are rounded.
    pub share: f64,
    /// What the player receives, with what is returned; 0 with no bets.
    pub payout: Chips,
    /// The part of the player's own bet that nobody matched.
    pub returned: Chips,
}

/// The main pot, or a side pot.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename = "Pot")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct PotResult<Chips = Amount> {
    /// Its size, before the rake.
    pub chips: Chips,
    /// The players who could win it.
    pub players: Vec<usize>,
    /// Those with the best hand; in a split game, the best high.
    pub winners: Vec<usize>,
    /// Those with the best low, if there is one.
    pub low_winners: Vec<usize>,
    /// What the house takes from it.
    pub rake: Chips,
    /// What it pays to each player at the table, in seat order.
    pub payouts: Vec<Chips>,
}

impl ShowdownRequest {
    /// Ranks the hands and divides the chips.
    pub fn run(&self) -> Result<ShowdownResult, Error> {
        let game = super::game(self.game.as_deref(), self.rules.as_deref())?;
        let wilds = self.wild.as_deref().map(|list| super::wilds(list, game)).transpose()?;
        let hands = read_hands(&self.hands, |hand, place| self.read(hand, place))?;
        let (betting, unit) = self.betting.read()?;
        let mut showdown = hands
            .iter()
            .fold(Showdown::new(game), |table, hand| table.player_with_jokers(hand))
            .multi_deck(self.multi_deck)
            .boards_with_jokers(self.read_boards()?);
        if let Some(wilds) = &wilds {
            showdown = showdown.wilds(wilds);
        }
        showdown.betting = betting;
        let table = Table { game, hands, unit, first_player: self.betting.first_player };
        let mut outcome = showdown.settle().map_err(|error| unit.error(error))?;
        outcome.notes.extend(self.betting.note_on_a_fine_rake(unit));
        Ok(table.result(outcome))
    }

    /// Each board's cards. With no board, that is one empty list.
    pub fn read_boards(&self) -> Result<Vec<Vec<CardOrJoker>>, Error> {
        let boards = match (&self.board, &self.boards) {
            (None, None) => return Ok(std::vec![Vec::new()]),
            (Some(board), None) => core::slice::from_ref(board),
            (None, Some(boards)) if !boards.is_empty() => boards,
            (None, Some(_)) => return Err(Error::argument("boards is empty: give at least one")),
            (Some(_), Some(_)) => return Err(Error::argument("give board or boards, not both")),
        };
        let place = |at| if boards.len() > 1 { Place::NthBoard(at) } else { Place::Board };
        boards.iter().enumerate().map(|(at, board)| self.read(board, place(at))).collect()
    }

    fn read(&self, cards: &Cards, place: Place) -> Result<Vec<CardOrJoker>, Error> {
        cards.read_with(place, self.wild.is_some())
    }
}

/// What it takes to put an outcome in the request's own terms.
struct Table {
    game: Game,
    hands: Vec<Vec<CardOrJoker>>,
    unit: Unit,
    first_player: usize,
}

impl Table {
    fn result(&self, outcome: Outcome) -> ShowdownResult {
        let seats = outcome.players.into_iter().zip(&self.hands);
        ShowdownResult {
            winners: self.numbers(&outcome.winners),
            reason: outcome.reason,
            players: seats.map(|(seat, cards)| self.seat(seat, cards)).collect(),
            pots: outcome.pots.iter().map(|pot| self.pot(pot)).collect(),
            boards: outcome.boards.into_iter().map(|board| self.result(board)).collect(),
            notes: outcome.notes,
        }
    }

    fn seat(&self, seat: Seat, cards: &[CardOrJoker]) -> SeatResult {
        SeatResult {
            hand: seat.evaluation.map(|shown| HandResult::new(self.game, shown)),
            cards: cards.into(),
            folded: seat.folded,
            share: seat.share,
            payout: self.unit.times(seat.payout),
            returned: self.unit.times(seat.returned),
        }
    }

    fn pot(&self, pot: &Pot) -> PotResult {
        PotResult {
            chips: self.unit.times(pot.chips),
            players: self.numbers(&pot.players),
            winners: self.numbers(&pot.winners),
            low_winners: self.numbers(&pot.low_winners),
            rake: self.unit.times(pot.rake),
            payouts: pot.payouts.iter().map(|&paid| self.unit.times(paid)).collect(),
        }
    }

    fn numbers(&self, seats: &[usize]) -> Vec<usize> {
        seats.iter().map(|seat| seat + self.first_player).collect()
    }
}
