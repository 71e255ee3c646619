//! What a dealer is to deal, and what is known beforehand.

use super::partial::Completer;
use super::{Dealer, Layout, Pack};
use crate::cards::shuffle::{DEALS, Random};
use crate::cards::{Card, CardSet};
use crate::eval::batch::Kernel;
use crate::games::seen::SeenCards;
use crate::games::variant::Dealing;
use crate::games::{Game, GameError, Place};
use crate::pots::PotError;
use std::vec::Vec;

/// Sets up a [`Dealer`].
///
/// ```
/// use primehand::games::{Dealer, Game};
/// use primehand::parse_hand;
///
/// let (hero, flop) = (parse_hand::<2>("As Ah")?, parse_hand::<3>("Kd 7c 2h")?);
/// let mut dealer = Dealer::builder(Game::HOLDEM, 6).known(0, &hero).board(&flop).build(54)?;
/// let (holes, boards) = dealer.deal(1);
/// assert_eq!((&holes[..2], &boards[..3]), (&hero[..], &flop[..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct DealerBuilder {
    game: Game,
    players: usize,
    hole_cards: Option<usize>,
    known: Vec<(usize, Vec<Card>)>,
    boards: Vec<Vec<Card>>,
    dead: CardSet,
    stream: u64,
    kernel: Kernel,
}

impl Dealer {
    /// A dealer for 2 to 10 players, from a full deck.
    pub fn new(game: Game, players: usize, seed: u64) -> Result<Self, GameError> {
        Self::builder(game, players).build(seed)
    }

    /// The same, with room for known and dead cards, several boards and streams.
    pub fn builder(game: Game, players: usize) -> DealerBuilder {
        DealerBuilder {
            game,
            players,
            hole_cards: None,
            known: Vec::new(),
            boards: std::vec![Vec::new()],
            dead: CardSet::EMPTY,
            stream: 0,
            kernel: Kernel::best(),
        }
    }
}

impl DealerBuilder {
    /// Sets the size of a hand. By default it is four cards in Omaha, five in deuce to seven, and
    /// three in best five.
    pub fn hole_cards(self, cards: usize) -> Self {
        Self { hole_cards: Some(cards), ..self }
    }

    /// Gives a player, counted from 0, these first cards at every table.
    pub fn known(mut self, player: usize, cards: &[Card]) -> Self {
        self.known.retain(|(other, _)| *other != player);
        self.known.push((player, cards.into()));
        self
    }

    /// Starts the board of every table with this flop, turn or river.
    pub fn board(self, cards: &[Card]) -> Self {
        self.boards([cards])
    }

    /// Deals up to four boards, each from its own start: `[[]; 2]` is a double board, and
    /// `[flop, flop]` runs the turn and the river twice.
    pub fn boards(self, boards: impl IntoIterator<Item: AsRef<[Card]>>) -> Self {
        Self { boards: boards.into_iter().map(|cards| cards.as_ref().into()).collect(), ..self }
    }

    /// Sets the cards that are out of play.
    pub fn dead(self, dead: CardSet) -> Self {
        Self { dead, ..self }
    }

    /// Chooses one of the seed's unrelated streams, 0 by default. Give each thread or machine its own.
    pub fn stream(self, stream: u64) -> Self {
        Self { stream, ..self }
    }

    /// Sets the kernel. All deal the same cards, and the default is the fastest.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Checks that the tables can be dealt, and makes a dealer with this seed.
    pub fn build(&self, seed: u64) -> Result<Dealer, GameError> {
        let unseen = self.unseen()?;
        let layout = self.layout(unseen.len())?;
        let hand = |player: usize| {
            let known = self.known.iter().find(|(other, _)| *other == player);
            (Place::Player(player), known.map_or(&[][..], |(_, cards)| cards), layout.hole_cards())
        };
        let boards =
            self.boards.iter().map(|cards| (Place::Board, &cards[..], layout.board_cards()));

        let (mut columns, mut wanted) = (Vec::new(), Vec::new());
        for (place, known, dealt) in (0..self.players).map(hand).chain(boards) {
            if known.len() > dealt {
                return Err(GameError::TooManyKnown { place, found: known.len(), dealt });
            }
            let first = columns.len();
            columns.extend(known.iter().map(|&card| [card; DEALS]));
            wanted.extend(columns.len()..first + dealt);
            columns.resize(first + dealt, [Card::ALL[0]; DEALS]);
        }
        if wanted.len() > unseen.len() {
            return Err(GameError::DeckTooSmall { needed: wanted.len(), left: unseen.len() });
        }
        let deck = self.game.deck() - self.dead;
        let completer = Completer { deck, seed: Random::new(!seed, self.stream).bits(), done: 0 };
        // Tables of different sizes have nothing in common, even with one seed.
        let seed = Random::new(seed, self.players as u64).bits();
        let pack = Pack::new(unseen, Vec::new(), wanted, &mut Random::new(seed, self.stream));
        Ok(Dealer::from_parts(layout, self.kernel, pack.on(self.kernel), completer, &columns))
    }

    /// Checks the known cards, and returns the rest of the deck.
    fn unseen(&self) -> Result<CardSet, GameError> {
        PotError::check_players(2, self.players)?;
        let boards: Vec<&[Card]> = self.boards.iter().map(Vec::as_slice).collect();
        let mut seen = SeenCards::with_boards(self.game, &boards, self.dead)?;
        for &(player, ref cards) in &self.known {
            if player >= self.players {
                return Err(GameError::NoSuchSeat { player, players: self.players });
            }
            seen.lay(Place::Player(player), cards)?;
        }
        Ok(seen.unseen())
    }

    fn layout(&self, unseen: usize) -> Result<Layout, GameError> {
        let (game, dealing) = (self.game, self.game.constants().dealing);
        let hole = self.hole_cards.unwrap_or(dealing.usual_hole);
        if !dealing.hole.contains(&hole) {
            return Err(GameError::HoleCount { game, found: hole });
        }
        let known: usize = self.known.iter().map(|(_, cards)| cards.len()).sum();
        let runs_short = self.players * hole > known + unseen || !self.boards[0].is_empty();
        let (hole, board) = if dealing.has_board {
            (hole, Dealing::BOARD)
        } else if dealing.has_common_card && runs_short {
            (hole - 1, 1)
        } else if self.boards.len() > 1 {
            return Err(GameError::BoardSize { game, found: 0 });
        } else {
            (hole, 0)
        };
        Ok(Layout::new(game, self.players, hole, board).with_boards(self.boards.len()))
    }
}
