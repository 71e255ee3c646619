//! The strengths of many tables' hands, where cards are wild.

use super::seen::SeenCards;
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
    if rank_lone_hands(wilds, layout, holes, strengths) {
        return Ok(());
    }
    let mut table = Table::new(layout);
    (0..tables).try_for_each(|number| {
        let row = |each: usize| number * each..(number + 1) * each;
        (table.read(&holes[row(layout.holes_len())], &boards[row(layout.boards_len())]))
            .and_then(|()| table.check(wilds, allow_short))
            .map(|()| table.rank(wilds, &mut strengths[row(each)]))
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
    let lengths = [
        ("hole cards", holes, layout.holes_len()),
        ("boards", boards, layout.boards_len()),
        ("strengths", strengths, each),
    ];
    match lengths.into_iter().find(|&(_, found, each)| tables.checked_mul(each) != Some(found)) {
        Some((array, found, each)) => Err(GameError::Length { array, found, each, tables }),
        None => Ok(tables),
    }
}

/// The quickest way, for whole hands that are each alone in a row. Tells whether they were such.
fn rank_lone_hands(wilds: &Wilds, layout: Layout, hands: &[u8], strengths: &mut [u16]) -> bool {
    match layout.hole_cards() {
        width if layout != Layout::new(layout.game(), 1, width, 0) => false,
        5 => wilds.eval_indices::<5>(hands.as_chunks().0, strengths).is_ok(),
        6 => wilds.eval_indices::<6>(hands.as_chunks().0, strengths).is_ok(),
        7 => wilds.eval_indices::<7>(hands.as_chunks().0, strengths).is_ok(),
        _ => false,
    }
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
