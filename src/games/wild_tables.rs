//! The strengths of many tables' hands, where cards are wild.

use super::seen::SeenCards;
use super::tables::check_length;
use super::wild::check_game;
use super::{GameError, Layout, MISSING, Place, TableError};
use crate::cards::{CardOrJoker, CardSet};
use crate::pots::PotError;
use crate::wild::{WildError, WildRank, Wilds};
use std::vec::Vec;

/// Checks rows of indices, shaped as the layout says, and writes each hand's strength on each board.
///
/// The jokers are 52 and 53. A seat with no cards has a strength of 0 and, with `allow_short`, so
/// has a hand of fewer than five.
pub fn wild_strengths(
    wilds: &Wilds,
    layout: Layout,
    [holes, boards]: [&[u8]; 2],
    strengths: &mut [u16],
    allow_short: bool,
) -> Result<(), TableError> {
    let each = layout.players() * layout.boards();
    let tables = check_layout(layout, holes.len(), boards.len(), strengths.len())
        .map_err(|cause| TableError { table: None, cause })?;
    let (plain, mut table) = (plain_way(layout), Table::new(layout));
    (0..tables).try_for_each(|number| {
        let row = |each: usize| number * each..(number + 1) * each;
        let (holes, boards) = (&holes[row(layout.holes_len())], &boards[row(layout.boards_len())]);
        let strengths = &mut strengths[row(each)];
        if plain.is_some_and(|rank| rank(wilds, holes, boards, strengths)) {
            return Ok(());
        }
        (table.read(holes, boards))
            .and_then(|()| table.check(wilds, allow_short))
            .map(|()| table.rank(wilds, strengths))
            .map_err(|cause| TableError { table: Some(number), cause })
    })
}

/// The number of tables.
fn check_layout(
    layout: Layout,
    holes: usize,
    boards: usize,
    strengths: usize,
) -> Result<usize, GameError> {
    check_game(layout.game())?;
    PotError::check_players(1, layout.players())?;
    PotError::check_boards(layout.boards())?;
    let each = layout.players() * layout.boards();
    let tables = strengths / each;
    check_length("hole cards", holes, layout.holes_len(), tables)?;
    check_length("boards", boards, layout.boards_len(), tables)?;
    check_length("strengths", strengths, each, tables)?;
    Ok(tables)
}

/// Ranks one table's hands on its board, and tells whether it could.
type PlainWay = fn(&Wilds, &[u8], &[u8], &mut [u16]) -> bool;

/// The quick way, if a table that lacks no card has one board and whole hands.
fn plain_way(layout: Layout) -> Option<PlainWay> {
    let (hole, board) = (layout.hole_cards(), layout.board_cards());
    let dealing = layout.game().constants().dealing;
    match hole.checked_add(board)? {
        _ if layout.boards() > 1
            || !dealing.allows_board(board)
            || !dealing.can_show(hole, board) =>
        {
            None
        }
        5 => Some(rank_plain::<5>),
        6 => Some(rank_plain::<6>),
        7 => Some(rank_plain::<7>),
        _ => None,
    }
}

/// Each hand comes to `N` cards. It gives up at a card that is missing, wrong or repeated.
fn rank_plain<const N: usize>(
    wilds: &Wilds,
    holes: &[u8],
    board: &[u8],
    strengths: &mut [u16],
) -> bool {
    let mut seen = 0u64;
    let is_new = |&index: &u8| {
        let before = seen;
        seen |= 1 << (index % 64);
        seen != before
    };
    // A lone hand is checked as it is ranked.
    if strengths.len() > 1 && !holes.iter().chain(board).all(is_new) {
        return false;
    }
    holes.chunks_exact(N - board.len()).zip(strengths.chunks_mut(1)).all(|(hole, strength)| {
        let row: [u8; N] =
            core::array::from_fn(|at| *hole.get(at).unwrap_or_else(|| &board[at - hole.len()]));
        wilds.eval_indices(&[row], strength).is_ok()
    })
}

/// One table's cards, without those that are missing. Its lists serve for every table in turn.
struct Table {
    layout: Layout,
    hands: Vec<Vec<CardOrJoker>>,
    boards: Vec<Vec<CardOrJoker>>,
}

impl Table {
    fn new(layout: Layout) -> Self {
        let lists = |count| std::vec![Vec::new(); count];
        Self { layout, hands: lists(layout.players()), boards: lists(layout.boards()) }
    }

    fn read(&mut self, holes: &[u8], boards: &[u8]) -> Result<(), GameError> {
        let layout = self.layout;
        for (player, hand) in self.hands.iter_mut().enumerate() {
            let indices = &holes[player * layout.hole_cards()..][..layout.hole_cards()];
            read(indices, hand, place_of(player, layout))?;
        }
        for (number, board) in self.boards.iter_mut().enumerate() {
            let indices = &boards[number * layout.board_cards()..][..layout.board_cards()];
            read(indices, board, Place::board(number, layout.boards()))?;
        }
        Ok(())
    }

    fn check(&self, wilds: &Wilds, allow_short: bool) -> Result<(), GameError> {
        let mut seen =
            SeenCards::with_wilds(self.layout.game(), Some(wilds), &self.boards, CardSet::EMPTY)?;
        let board = self.boards[0].len();
        let seated = self.hands.iter().enumerate().filter(|(_, hand)| !hand.is_empty());
        for (player, hand) in seated {
            let (place, found) = (place_of(player, self.layout), hand.len() + board);
            seen.lay(place, hand)?;
            match found {
                5.. => seen.check_size(place, hand.len())?,
                _ if allow_short => {}
                _ => return Err(GameError::Incomplete { place, found }),
            }
        }
        Ok(())
    }

    fn rank(&self, wilds: &Wilds, strengths: &mut [u16]) {
        let pairs =
            self.boards.iter().flat_map(|board| self.hands.iter().map(move |hand| (hand, board)));
        for (strength, (hand, board)) in strengths.iter_mut().zip(pairs) {
            let mut cards = [CardOrJoker::JOKERS[0]; 7];
            let len = cards
                .iter_mut()
                .zip(hand.iter().chain(board))
                .map(|(to, &card)| *to = card)
                .count();
            let rank = wilds.evaluate(&cards[..len]).ok().filter(|_| !hand.is_empty());
            *strength = rank.map_or(0, WildRank::strength);
        }
    }
}

fn place_of(player: usize, layout: Layout) -> Place {
    if layout.players() > 1 { Place::Player(player) } else { Place::Hand }
}

fn read(indices: &[u8], cards: &mut Vec<CardOrJoker>, place: Place) -> Result<(), GameError> {
    cards.clear();
    for (position, &index) in indices.iter().enumerate().filter(|&(_, &index)| index != MISSING) {
        let cause = WildError::BadIndex { index, position };
        cards.push(CardOrJoker::from_index(index).ok_or(GameError::Wild { place, cause })?);
    }
    WildError::check_joker_indices(cards).map_err(|cause| GameError::Wild { place, cause })
}
