//! A query once it has been checked: what is known, and what is still to be dealt.

use super::player::Holding;
use super::{EquityError, Query, dealable};
use crate::cards::{Card, CardSet};
use crate::eval::Hand;
use crate::games::scoring::HoleCards;
use crate::games::seen::{SeenCards, check_player_count};
use crate::games::variant::Dealing;
use crate::games::{Game, GameError, Place};
use std::string::String;
use std::vec::Vec;

/// Two cards and their weight.
pub type Combo = ([Card; 2], f64);

#[derive(Clone, Debug)]
pub struct Spot {
    pub game: Game,
    pub board: Hand,
    /// Board cards still to be dealt.
    pub to_come: usize,
    /// The cards that are not known to be anywhere.
    pub unseen: CardSet,
    pub seats: Vec<Seat>,
    pub details: Details,
    pub notes: Vec<String>,
}

/// Either known cards and a number of unknown ones, or a range.
#[derive(Clone, Debug, Default)]
pub struct Seat {
    pub known: HoleCards,
    pub unknown: usize,
    /// All of unseen cards.
    pub range: Vec<Combo>,
}

/// What is wanted besides equity, wins and ties.
#[derive(Clone, Copy, Debug, Default)]
pub struct Details {
    pub categories: bool,
    pub combos: bool,
}

impl Seat {
    /// How many unseen cards the player takes.
    pub fn needs(&self) -> usize {
        if self.range.is_empty() { self.unknown } else { 2 }
    }
}

impl Spot {
    pub fn new(query: &Query<'_>) -> Result<Self, EquityError> {
        check_player_count(2, query.players.len())?;
        let mut seen = SeenCards::new(query.game, &query.board, query.dead)?;
        let dealing = seen.constants.dealing.clone();
        let has_ranges = dealing.hole == (2..=2);
        let holdings = query
            .players
            .iter()
            .enumerate()
            .map(|(place, player)| player.holding(place, query.game.deck(), has_ranges));
        let holdings = holdings.collect::<Result<Vec<_>, _>>()?;
        if !has_ranges
            && (query.details.combos
                || holdings.iter().any(|holding| matches!(holding, Holding::Range(_))))
        {
            return Err(EquityError::NotTwoCards);
        }

        let mut sizes = Vec::new();
        for (player, holding) in holdings.iter().enumerate() {
            if let Holding::Cards { known, unknown } = holding {
                sizes.push((
                    player,
                    full_size(query.game, &dealing, player, known.len().saturating_add(*unknown))?,
                ));
                seen.lay(Place::Player(player), known)?;
            }
        }
        seen.check_even(sizes.iter().copied())?;

        let unseen = seen.unseen();
        let (mut seats, mut notes) = (Vec::new(), Vec::new());
        for (player, holding) in holdings.iter().enumerate() {
            seats.push(match holding {
                Holding::Cards { known, .. } => {
                    let size = sizes.iter().find(|size| size.0 == player).map_or(0, |size| size.1);
                    Seat {
                        known: HoleCards::default().with(known),
                        unknown: size - known.len(),
                        range: Vec::new(),
                    }
                }
                Holding::Random => {
                    let unknown = sizes.first().map_or(*dealing.hole.start(), |size| size.1);
                    if sizes.iter().any(|size| size.1 != unknown) {
                        return Err(EquityError::RandomSize { player });
                    }
                    Seat { unknown, ..Seat::default() }
                }
                Holding::Range(range) => {
                    notes.extend(
                        range
                            .notes()
                            .iter()
                            .map(|note| std::format!("player {}: {note}", player + 1)),
                    );
                    let live = range
                        .iter()
                        .filter(|(cards, _)| cards.iter().all(|&card| unseen.contains(card)));
                    ranged_seat(live.collect(), unseen).ok_or(EquityError::Blocked { player })?
                }
            });
        }

        let to_come = if dealing.has_board { 5 - query.board.len() } else { 0 };
        let needed = to_come + seats.iter().map(Seat::needs).sum::<usize>();
        if needed > unseen.len() {
            return Err(EquityError::DeckTooSmall { needed, left: unseen.len() });
        }
        dealable::check(&seats).map_err(|players| EquityError::Undealable { players })?;
        let board = query.board.iter().collect();
        Ok(Self { game: query.game, board, to_come, unseen, seats, details: query.details, notes })
    }
}

/// The size that a hand written with this many cards will have.
fn full_size(
    game: Game,
    dealing: &Dealing,
    player: usize,
    written: usize,
) -> Result<usize, GameError> {
    match written {
        _ if dealing.hole.contains(&written) => Ok(written),
        1.. if dealing.fills && written < *dealing.hole.end() => Ok(*dealing.hole.end()),
        found => Err(GameError::NotDealt { game, player, found }),
    }
}

/// A range of every combo in full is two unknown cards, which are quicker to deal.
fn ranged_seat(range: Vec<Combo>, unseen: CardSet) -> Option<Seat> {
    range.first()?;
    let is_everything = 2 * range.len() == unseen.len() * (unseen.len() - 1)
        && range.iter().all(|combo| combo.1 == 1.0);
    Some(if is_everything {
        Seat { unknown: 2, ..Seat::default() }
    } else {
        Seat { range, ..Seat::default() }
    })
}

/// The number of ways to choose `k` things of `n`.
pub fn choose(n: usize, k: usize) -> f64 {
    (0..k).fold(1.0, |ways, taken| ways * n.saturating_sub(taken) as f64 / (taken + 1) as f64)
}
