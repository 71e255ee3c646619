//! Tables of which only some cards are there: their check, and the two ways to go on from them.

use super::{Layout, MISSING, TableError};
use crate::cards::shuffle::Random;
use crate::cards::{Card, CardSet};
use crate::games::seen::SeenCards;
use crate::games::{GameError, Place};

/// One table's indices, each with its place and its position there. A card with which a later board
/// starts as an earlier one does is left out, as it is the same card.
fn each_card<E>(
    layout: Layout,
    holes: &[u8],
    boards: &[u8],
    mut visit: impl FnMut(u8, Place, usize) -> Result<(), E>,
) -> Result<(), E> {
    let mut visit = |cards: &[u8], first: usize, place: Place| {
        let present = cards.iter().enumerate().skip(first).filter(|&(_, &index)| index != MISSING);
        present.into_iter().try_for_each(|(position, &index)| visit(index, place, position))
    };
    let each_board = boards.chunks(layout.board_cards().max(1));
    for (number, board) in each_board.clone().enumerate() {
        let shared = |earlier: &[u8]| earlier.iter().zip(board).take_while(|(a, b)| a == b).count();
        let first = each_board.clone().take(number).map(shared).max().unwrap_or(0);
        visit(board, first, Place::board(number, layout.boards()))?;
    }
    for (player, hand) in holes.chunks(layout.hole_cards()).enumerate() {
        visit(hand, 0, if layout.players() == 1 { Place::Hand } else { Place::Player(player) })?;
    }
    Ok(())
}

/// The cards of `deck` that one table lacks, if its own are different ones of that.
fn unseen(
    layout: Layout,
    deck: CardSet,
    holes: &[u8],
    boards: &[u8],
) -> Result<CardSet, GameError> {
    let mut left = deck;
    let take =
        |index, _, _| Card::from_index(index).filter(|&card| left.remove(card)).map(drop).ok_or(());
    if each_card(layout, holes, boards, take).is_ok() {
        return Ok(left);
    }
    // Once more, slowly, for the words.
    let mut seen = SeenCards::new(layout.game(), &[], layout.game().deck() - deck)?;
    each_card(layout, holes, boards, |index, place, position| {
        let card = Card::from_index(index).ok_or(GameError::BadIndex { index, place, position })?;
        seen.lay_one(card, place, position)
    })?;
    Ok(seen.unseen())
}

/// Each table's hole cards and boards.
fn tables<'a>(
    layout: Layout,
    holes: &'a mut [u8],
    mut boards: &'a mut [u8],
) -> impl Iterator<Item = (&'a mut [u8], &'a mut [u8])> {
    let mut next_boards = move || boards.split_off_mut(..layout.boards_len()).unwrap_or_default();
    holes.chunks_mut(layout.holes_len()).map(move |holes| (holes, next_boards()))
}

fn at(table: usize) -> impl Fn(GameError) -> TableError {
    move |cause| TableError { table: Some(table), cause }
}

/// Deals the missing cards of tables that differ in what is known.
#[derive(Clone)]
pub struct Completer {
    /// The game's cards, less the dead ones.
    pub deck: CardSet,
    pub seed: u64,
    /// The tables so far. Each has a generator of its own, by its number.
    pub done: u64,
}

impl Completer {
    /// After an error, nothing has changed.
    pub fn complete(
        &mut self,
        layout: Layout,
        holes: &mut [u8],
        boards: &mut [u8],
    ) -> Result<(), TableError> {
        layout.count_tables(holes.len(), boards.len())?;
        let mut decks = std::vec::Vec::new();
        for (table, (holes, boards)) in tables(layout, holes, boards).enumerate() {
            let left = unseen(layout, self.deck, holes, boards).map_err(at(table))?;
            let needed = holes.iter().chain(&*boards).filter(|&&index| index == MISSING).count();
            if needed > left.len() {
                return Err(at(table)(GameError::DeckTooSmall { needed, left: left.len() }));
            }
            decks.push(left);
        }
        for ((holes, boards), mut left) in tables(layout, holes, boards).zip(decks) {
            let mut random = Random::new(self.seed, self.done);
            for index in holes.iter_mut().chain(boards).filter(|index| **index == MISSING) {
                *index = draw(&mut left, &mut random).index();
            }
            self.done = self.done.wrapping_add(1);
        }
        Ok(())
    }
}

/// Tries numbers below 64 until one is a card that is left, so that all those are as likely.
fn draw(left: &mut CardSet, random: &mut Random) -> Card {
    loop {
        let tries = random.bits().to_le_bytes().map(|byte| Card::from_index(byte % 64));
        if let Some(card) = tries.into_iter().flatten().find(|&card| left.contains(card)) {
            left.remove(card);
            return card;
        }
    }
}

#[cfg(feature = "request")]
impl Layout {
    /// For front ends: checks the cards, and takes away each hand that has too few for a strength,
    /// and then any board that is left with no hand. There is one board a table.
    #[doc(hidden)]
    pub fn drop_short_hands(self, holes: &mut [u8], boards: &mut [u8]) -> Result<(), TableError> {
        use super::irregular::HasStrength;
        self.count_tables(holes.len(), boards.len())?;
        let (deck, has_strength) = (self.game().deck(), self.game().dispatch(HasStrength));
        // With too many cards, or a board in a game that has none, no more cards would help.
        let most = self.game().most_cards();
        let on_each_board = |hole: usize| -> [bool; 6] {
            core::array::from_fn(|board| {
                let with_more = |more| (board..=5).any(|board| has_strength(more, board));
                !has_strength(hole, board) && (hole..=most).any(with_more)
            })
        };
        let is_short = std::vec::Vec::from_iter((0..=self.hole_cards()).map(on_each_board));
        let count = |cards: &[u8]| cards.iter().filter(|&&index| index != MISSING).count();
        for (table, (holes, board)) in tables(self, holes, boards).enumerate() {
            unseen(self, deck, holes, board).map_err(at(table))?;
            for hand in holes.chunks_mut(self.hole_cards()) {
                if is_short[count(hand)][count(board)] {
                    hand.fill(MISSING);
                }
            }
            if count(holes) == 0 {
                board.fill(MISSING);
            }
        }
        Ok(())
    }
}
