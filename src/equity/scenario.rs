//! A query once it has been checked: what is known, and what is still to be dealt.

use super::error::EquityError;
use super::feasibility;
use super::lows::Lows;
use super::player::{Holding, has_combos};
use super::player_cards::{PlayerCards, choose};
use super::prizes::{Prizes, SidePot};
use crate::cards::{Card, CardSet};
use crate::eval::Hand;
use crate::games::scoring::HoleCards;
use crate::games::seen::SeenCards;
use crate::games::variant::Dealing;
use crate::games::{Game, GameError, Place};
use crate::pots::{PlayerSet, Pots};
#[cfg(feature = "omaha")]
use crate::range::omaha::{deal, mask};
use std::string::String;
use std::vec::Vec;

#[derive(Clone, Debug)]
pub struct Scenario {
    pub game: Game,
    pub board: Hand,
    /// Board cards still to be dealt. Stud's common card is one.
    pub to_come: usize,
    /// The cards that are not known to be anywhere.
    pub unseen: CardSet,
    /// The live players. The engines know of no others, and number them in this order.
    pub players: Vec<PlayerCards>,
    /// How many seats the query has, and which of them those players are in.
    pub seats: usize,
    pub live: PlayerSet,
    /// If there are bets.
    pub prizes: Option<Prizes>,
    pub details: Details,
    pub notes: Vec<String>,
}

/// What is wanted besides equity, wins and ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub categories: bool,
    pub combos: bool,
    pub next_cards: bool,
}

impl Scenario {
    /// Checks the cards of two to ten players against each other and the game.
    pub fn new(
        game: Game,
        holdings: &[Holding],
        board: &[Card],
        dead: CardSet,
        details: Details,
    ) -> Result<Self, EquityError> {
        let mut seen = SeenCards::new(game, board, dead)?;
        let dealing = seen.constants.dealing.clone();
        let common_cards = if dealing.has_board { 0 } else { board.len() };
        let has_range = holdings.iter().any(|holding| matches!(holding, Holding::Range(_)));
        if (has_range || details.combos) && !has_combos(game) {
            return Err(EquityError::NotTwoCards);
        }
        if details.next_cards && !matches!(board.len(), 3 | 4) {
            return Err(EquityError::NoFlopOrTurn);
        }

        // Each player who was given as cards, and the size that the hand will have.
        let mut sizes = Vec::with_capacity(holdings.len());
        for (player, holding) in holdings.iter().enumerate() {
            if let Holding::Cards { known, unknown } = holding {
                let written = known.len().saturating_add(*unknown);
                let size = full_size(game, &dealing, player, written)? - common_cards;
                if written > size {
                    return Err(GameError::CommonCard { place: Place::Player(player) }.into());
                }
                sizes.push((player, size));
                seen.lay(Place::Player(player), known)?;
            } else if let Holding::Out(shown) = holding {
                if shown.len() > *dealing.hole.end() {
                    return Err(GameError::NotDealt { game, player, found: shown.len() }.into());
                }
                seen.lay(Place::Player(player), shown)?;
            }
        }
        seen.check_even(sizes.iter().copied())?;

        let mut scenario = Self {
            game,
            board: board.iter().collect(),
            to_come: if dealing.has_board { Dealing::BOARD - board.len() } else { 0 },
            unseen: seen.unseen(),
            players: Vec::with_capacity(holdings.len()),
            seats: holdings.len(),
            live: PlayerSet::EMPTY,
            prizes: None,
            details,
            notes: Vec::new(),
        };
        let usual_size = dealing.usual_hole - common_cards;
        for (player, holding) in holdings.iter().enumerate() {
            scenario.seat(player, holding, &sizes, usual_size)?;
        }
        let runs_short = scenario.cards_to_deal() > scenario.unseen.len();
        if dealing.has_common_card && runs_short && board.is_empty() {
            scenario.share_last_card();
        }
        let (needed, left) = (scenario.cards_to_deal(), scenario.unseen.len());
        if needed > left {
            return Err(EquityError::DeckTooSmall { needed, left });
        }
        Ok(scenario)
    }

    /// Checks the chips of all the seats, and makes them into pots.
    pub fn bet(&mut self, chips: Pots<'_>) -> Result<(), GameError> {
        self.prizes = Some(Prizes::new(&chips.divide(self.live)?, self.live));
        Ok(())
    }

    #[inline]
    pub fn side_pots(&self) -> &[SidePot] {
        self.prizes.as_ref().map_or(&[], |prizes| &prizes.side_pots)
    }

    /// The game's lows, if it has them and they are wanted.
    pub fn lows(&self) -> Option<Lows> {
        self.details.categories.then(|| Lows::of(self.game)).flatten()
    }

    /// For each seat, its number among the live players if it has one.
    pub fn each_seat(&self) -> impl Iterator<Item = Option<usize>> {
        (0..self.seats).map(|seat| self.live.iter().position(|live| live == seat))
    }

    fn undealable(&self, players: &[usize]) -> EquityError {
        let seats = players.iter().filter_map(|&player| self.live.iter().nth(player));
        EquityError::Undealable { players: seats.collect() }
    }

    /// Checks that the ranges, if there are any, can all be dealt at once.
    pub async fn check_ranges(&self) -> Result<(), EquityError> {
        #[cfg(feature = "omaha")]
        self.check_omaha_ranges().await?;
        let ranges: Vec<_> =
            self.players.iter().map(|own| own.range().unwrap_or_default()).collect();
        feasibility::check(&ranges).await.map_err(|players| self.undealable(&players))
    }

    #[cfg(feature = "omaha")]
    async fn check_omaha_ranges(&self) -> Result<(), EquityError> {
        let players = self.players.iter().enumerate();
        let mut ranges =
            players.filter_map(|(player, own)| Some((player, &**own.omaha_range()?))).peekable();
        if ranges.peek().is_none() {
            return Ok(());
        }
        deal::check_feasible(ranges, mask::of_cards(self.unseen)).await.map_err(|fault| match fault
        {
            deal::NoDeal::Impossible(players) => self.undealable(&players),
            deal::NoDeal::NotFound => EquityError::NoDealFound,
        })
    }

    fn seat(
        &mut self,
        player: usize,
        holding: &Holding,
        sizes: &[(usize, usize)],
        usual_size: usize,
    ) -> Result<(), EquityError> {
        let cards = match holding {
            Holding::Out(_) => return Ok(()),
            Holding::Cards { known, .. } => {
                let size = sizes.iter().find(|size| size.0 == player).map_or(0, |size| size.1);
                let known = HoleCards::default().with(known);
                PlayerCards::Cards { known, unknown: size - known.len }
            }
            Holding::Random => {
                let unknown = sizes.first().map_or(usual_size, |size| size.1);
                if sizes.iter().any(|size| size.1 != unknown) {
                    return Err(EquityError::RandomSize { player });
                }
                PlayerCards::Cards { known: HoleCards::default(), unknown }
            }
            Holding::Range(range) => {
                let note = |note: &String| std::format!("player {}: {note}", player + 1);
                self.notes.extend(range.notes().iter().map(note));
                PlayerCards::of_range(range, self.unseen).ok_or(EquityError::Blocked { player })?
            }
            #[cfg(feature = "omaha")]
            Holding::Omaha(range) => PlayerCards::of_omaha_range(&range.diagram, self.unseen)
                .ok_or(EquityError::Blocked { player })?,
        };
        self.players.push(cards);
        self.live.0 |= 1 << player;
        Ok(())
    }

    /// Stud's rule for a deck that runs short: the last card is one that all share, unless someone
    /// already has a last card.
    fn share_last_card(&mut self) {
        if self.players.iter().all(|player| player.needs() > 0) {
            self.to_come = 1;
            for player in &mut self.players {
                if let PlayerCards::Cards { unknown, .. } = player {
                    *unknown -= 1;
                }
            }
        }
    }

    pub fn cards_to_deal(&self) -> usize {
        self.to_come + self.players.iter().map(PlayerCards::needs).sum::<usize>()
    }

    /// The hands that the players may hold, all told.
    pub fn hands(&self) -> u64 {
        self.players.iter().map(|player| player.hands(self.unseen)).sum()
    }

    /// The boards that can come once all players have their cards.
    pub fn boards(&self) -> u64 {
        choose(self.unseen.len() + self.to_come - self.cards_to_deal(), self.to_come)
    }

    /// The scenario once this unseen card is on the board, unless that leaves a range empty.
    pub fn after(&self, card: Card) -> Option<Self> {
        let mut players = self.players.clone();
        for player in &mut players {
            if let PlayerCards::Range(range) = player {
                range.retain(|(cards, _)| !cards.contains(&card));
            }
            if player.hands(self.unseen - card) == 0 && !matches!(player, PlayerCards::Cards { .. })
            {
                return None;
            }
        }
        Some(Self {
            game: self.game,
            board: self.board + card,
            to_come: self.to_come - 1,
            unseen: self.unseen - card,
            players,
            seats: self.seats,
            live: self.live,
            prizes: self.prizes.clone(),
            details: Details { next_cards: false, ..self.details },
            notes: Vec::new(),
        })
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
