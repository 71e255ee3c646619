//! Checks cards as they are laid on the table.

use super::game::Constants;
use super::wild::check_game;
use super::{Game, GameError, Place};
use crate::cards::{Card, CardOrJoker, CardSet};
use crate::pots::{PlayerSet, PotError};
use crate::wild::{WildError, Wilds};
use core::ops::Deref;

/// The cards seen so far, and where each lies.
#[derive(Clone)]
pub struct SeenCards {
    game: Game,
    pub constants: Constants,
    board: usize,
    /// Each card's place, and its position there.
    seen: [Option<(Place, usize)>; 52],
    /// How many jokers are still to be seen, if the deck has any.
    jokers_left: Option<u8>,
}

impl SeenCards {
    pub fn new(game: Game, board: &[Card], dead: CardSet) -> Result<Self, GameError> {
        Self::with_boards(game, &[board], dead)
    }

    /// The boards must be of one size, and may share their first cards.
    pub fn with_boards(game: Game, boards: &[&[Card]], dead: CardSet) -> Result<Self, GameError> {
        Self::with_wilds(game, None, boards, dead)
    }

    /// The same where cards may be wild.
    pub fn with_wilds<C: Copy + Into<CardOrJoker>>(
        game: Game,
        wilds: Option<&Wilds>,
        boards: &[impl Deref<Target = [C]>],
        dead: CardSet,
    ) -> Result<Self, GameError> {
        wilds.map_or(Ok(()), |_| check_game(game))?;
        PotError::check_boards(boards.len())?;
        let size = boards[0].len();
        let jokers_left = wilds.is_some_and(Wilds::has_jokers).then_some(2);
        let mut seen =
            Self { game, constants: game.constants(), board: size, seen: [None; 52], jokers_left };
        for (number, board) in boards.iter().enumerate() {
            if !seen.constants.dealing.allows_board(board.len()) {
                return Err(GameError::BoardSize { game, found: board.len() });
            }
            if board.len() != size {
                return Err(GameError::UnevenBoards { board: number, sizes: [size, board.len()] });
            }
            let shared = boards[..number].iter().map(|earlier| shared_start(earlier, board)).max();
            let place = Place::board(number, boards.len());
            for (position, &card) in board.iter().enumerate().skip(shared.unwrap_or(0)) {
                seen.lay_one(card, place, position)?;
            }
        }
        for (position, card) in dead.iter().enumerate() {
            seen.lay_one(card, Place::Dead, position)?;
        }
        Ok(seen)
    }

    /// Checks that the cards are of the game's deck, and nowhere else yet.
    pub fn lay(
        &mut self,
        place: Place,
        cards: &[impl Copy + Into<CardOrJoker>],
    ) -> Result<(), GameError> {
        cards
            .iter()
            .enumerate()
            .try_for_each(|(position, &card)| self.lay_one(card, place, position))
    }

    pub fn lay_one(
        &mut self,
        card: impl Into<CardOrJoker>,
        place: Place,
        position: usize,
    ) -> Result<(), GameError> {
        let held = card.into();
        let Some(card) = held.card() else {
            return self
                .lay_joker(held.index(), position)
                .map_err(|cause| GameError::Wild { place, cause });
        };
        if !self.constants.deck.contains(card) {
            return Err(GameError::NotInDeck { card, place });
        }
        match self.seen[usize::from(card.index())].replace((place, position)) {
            Some(first) => {
                let (places, positions) = ([first.0, place], [first.1, position]);
                Err(GameError::Repeated { card, places, positions })
            }
            None => Ok(()),
        }
    }

    /// Jokers are only counted, since in text they are alike.
    fn lay_joker(&mut self, index: u8, position: usize) -> Result<(), WildError> {
        let left = self.jokers_left.as_mut().ok_or(WildError::NoJokers { index, position })?;
        *left = left.checked_sub(1).ok_or(WildError::ThirdJoker { position })?;
        Ok(())
    }

    /// Checks that a hand of this size can be shown down, with the board as it is.
    pub fn check_size(&self, place: Place, found: usize) -> Result<(), GameError> {
        let dealing = &self.constants.dealing;
        if dealing.can_show(found, self.board) {
            Ok(())
        } else if dealing.without_board.is_none() && dealing.hole.contains(&found) {
            Err(GameError::BoardSize { game: self.game, found: 0 })
        } else if dealing.can_show(found, 0) && dealing.has_common_card {
            Err(GameError::CommonCard { place })
        } else {
            Err(GameError::HandSize { game: self.game, place, found })
        }
    }

    /// Checks that, in a game with a board, all players were dealt the same number of hole cards.
    pub fn check_even(
        &self,
        mut sizes: impl Iterator<Item = (usize, usize)>,
    ) -> Result<(), GameError> {
        let first = sizes.next().filter(|_| self.constants.dealing.has_board);
        match first.and_then(|first| Some((first, sizes.find(|other| other.1 != first.1)?))) {
            Some((a, b)) => Err(GameError::UnevenHands { players: [a.0, b.0], sizes: [a.1, b.1] }),
            None => Ok(()),
        }
    }

    /// The cards of the deck that have not been laid.
    pub fn unseen(&self) -> CardSet {
        let is_unseen = |card: &Card| self.seen[usize::from(card.index())].is_none();
        self.constants.deck.iter().filter(is_unseen).collect()
    }
}

/// How many first cards two boards share, in any order.
fn shared_start<C: Copy + Into<CardOrJoker>>(a: &[C], b: &[C]) -> usize {
    let is_shared = |&cards: &usize| {
        let [ours, theirs] = [a, b].map(|board| {
            let each = board[..cards].iter().map(|&card| card.into().card());
            (CardSet::from_iter(each.clone().flatten()), each.filter(Option::is_none).count())
        });
        ours == theirs && ours.0.len() + ours.1 == cards
    };
    (1..=a.len().min(b.len())).rev().find(is_shared).unwrap_or(0)
}

/// All the cards of one showdown.
pub struct ShownCards<'a, Cards> {
    pub game: Game,
    pub hands: &'a [Cards],
    pub boards: &'a [Cards],
    pub live: PlayerSet,
    pub dead: CardSet,
    /// Whether two players may hold the same card.
    pub multi_deck: bool,
}

impl<Cards: Deref<Target = [C]>, C: Copy + Into<CardOrJoker>> ShownCards<'_, Cards> {
    /// Whether everyone else has folded, so that no hand has to be shown.
    pub fn is_uncontested(&self) -> bool {
        self.live.len() == 1 && self.hands.len() > 1
    }

    pub fn check(&self) -> Result<SeenCards, GameError> {
        self.check_with(None)
    }

    /// The same where cards may be wild.
    pub fn check_with(&self, wilds: Option<&Wilds>) -> Result<SeenCards, GameError> {
        let mut seen = SeenCards::with_wilds(self.game, wilds, self.boards, self.dead)?;
        let ended_before_flop = self.is_uncontested() && seen.board == 0;
        for (player, cards) in self.hands.iter().enumerate() {
            let place = Place::Player(player);
            if cards.is_empty() {
                if self.live.contains(player) && !self.is_uncontested() {
                    return Err(GameError::NoCards { player });
                }
            } else if !(ended_before_flop && seen.constants.dealing.hole.contains(&cards.len())) {
                seen.check_size(place, cards.len())?;
            }
            if self.multi_deck { seen.clone().lay(place, cards) } else { seen.lay(place, cards) }?;
        }
        // Hands that are shown with no board are not hole cards, and may differ in size.
        if seen.board > 0 || seen.constants.dealing.without_board.is_none() {
            let sizes = self.hands.iter().map(|cards| cards.len()).enumerate();
            seen.check_even(sizes.filter(|&(_, size)| size > 0))?;
        }
        Ok(seen)
    }
}

pub fn check_player_count(least: usize, found: usize) -> Result<(), GameError> {
    Ok(PotError::check_players(least, found)?)
}
