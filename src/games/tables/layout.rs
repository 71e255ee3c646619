//! The shape of each table in an array of them.

use crate::games::variant::Dealing;
use crate::games::{Game, GameError, Place};
use crate::pots::{MOST_BOARDS, MOST_PLAYERS, PotError};

/// The most cards in a hand, in any game.
pub const MOST_HOLE_CARDS: usize = 13;
/// The most places at a table that is turned into columns: enough for ten hands of stud. One with
/// more, such as ten hands of thirteen, must have cards missing, and so is ranked on its own.
pub const MOST_CARDS: usize = MOST_PLAYERS * 7 + MOST_BOARDS * Dealing::BOARD;

/// A game, and how many cards each of its tables has.
///
/// Arrays are flat, with a table after a table: the hole cards are shaped (tables, players, hole
/// cards), and the boards (tables, boards, board cards). A [`Dealer`](super::Dealer) has its own
/// layout; make one for cards from elsewhere.
///
/// ```
/// use primehand::games::{Game, Layout};
///
/// let double_board_omaha = Layout::new(Game::OMAHA, 6, 4, 5).with_boards(2);
/// assert_eq!((double_board_omaha.holes_len(), double_board_omaha.boards_len()), (24, 10));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    game: Game,
    players: usize,
    hole_cards: usize,
    board_cards: usize,
    boards: usize,
}

impl Layout {
    /// So many players with so many cards each, and one board, which may have no cards.
    pub const fn new(game: Game, players: usize, hole_cards: usize, board_cards: usize) -> Self {
        Self { game, players, hole_cards, board_cards, boards: 1 }
    }

    /// The same with up to four boards.
    #[must_use]
    pub const fn with_boards(self, boards: usize) -> Self {
        Self { boards, ..self }
    }

    /// The game.
    pub const fn game(self) -> Game {
        self.game
    }

    /// The players at a table.
    pub const fn players(self) -> usize {
        self.players
    }

    /// The cards in a hand.
    pub const fn hole_cards(self) -> usize {
        self.hole_cards
    }

    /// The cards on a board. Stud's common card is a board of one.
    pub const fn board_cards(self) -> usize {
        self.board_cards
    }

    /// The boards at a table.
    pub const fn boards(self) -> usize {
        self.boards
    }

    /// What one table takes of the array of hole cards.
    pub const fn holes_len(self) -> usize {
        self.players.saturating_mul(self.hole_cards)
    }

    /// What one table takes of the array of boards.
    pub const fn boards_len(self) -> usize {
        self.boards.saturating_mul(self.board_cards)
    }

    /// Checks that a table has no more places than any game's, and that arrays of these lengths
    /// hold the same whole number of tables. Returns that number.
    pub(super) fn count_tables(self, holes: usize, boards: usize) -> Result<usize, GameError> {
        let Self { game, hole_cards, board_cards, .. } = self;
        PotError::check_players(1, self.players)?;
        PotError::check_boards(self.boards)?;
        if !(1..=MOST_HOLE_CARDS).contains(&hole_cards) {
            return Err(GameError::HandSize { game, place: Place::Hand, found: hole_cards });
        }
        if board_cards > Dealing::BOARD {
            return Err(GameError::BoardSize { game, found: board_cards });
        }
        let tables = holes.div_ceil(self.holes_len());
        check_length("hole cards", holes, self.holes_len(), tables)?;
        check_length("boards", boards, self.boards_len(), tables)?;
        Ok(tables)
    }
}

pub fn check_length(
    array: &'static str,
    found: usize,
    each: usize,
    tables: usize,
) -> Result<(), GameError> {
    let fits = each.checked_mul(tables) == Some(found);
    if fits { Ok(()) } else { Err(GameError::Length { array, found, each, tables }) }
}
