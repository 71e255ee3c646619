//! Hands and boards as rows of bare card indices.

use super::HandClass;
use super::made::checked;
use crate::cards::{Card, CardSet};
use crate::eval::EvalError;
use crate::eval::batch::RowError;
use crate::rank::Ranking;

/// Stands for a card that a board does not have.
const MISSING: u8 = 255;

/// The board in a row that has `hole` first, once all the cards are checked. Errors count from the
/// start of `hole`, and missing cards count too.
pub(crate) fn read_row(
    hole: &[u8],
    board: &[u8],
    deck: CardSet,
) -> Result<([Card; 5], usize), EvalError> {
    let (mut cards, mut count, mut left) = ([Card::ALL[0]; 5], 0, deck);
    for (position, &index) in hole.iter().chain(board).enumerate() {
        let is_on_board = position >= hole.len();
        if is_on_board && index == MISSING {
            continue;
        }
        let card = Card::from_index(index).ok_or(EvalError::BadIndex { index, position })?;
        if !left.remove(card) {
            return Err(match hole.iter().chain(board).take(position).position(|&i| i == index) {
                Some(first) => EvalError::Repeated { card, first, second: position },
                None => EvalError::NotInDeck { card, position },
            });
        }
        cards[count % 5] = card;
        count += usize::from(is_on_board);
    }
    EvalError::check_count("a board", 3..=5, count).map(|()| (cards, count))
}

/// The slices' lengths must agree. With a `step` of 0 every row has the first board.
#[inline(always)]
pub fn classify_rows<R: Ranking>(
    holes: &[[u8; 2]],
    (boards, width, step): (&[u8], usize, usize),
    made: &mut [u8],
    draws: &mut [u8],
) -> Result<(), RowError> {
    for (row, ((hole, made), draws)) in holes.iter().zip(made).zip(draws).enumerate() {
        let board = &boards[row * step..][..width];
        let hole_cards = hole.map(Card::clamped);
        let are_cards =
            |indices: &[u8]| indices.iter().fold(true, |all, &index| all & (index < 52));
        let usual = match *board {
            _ if !are_cards(hole) => None,
            [a, b, c] | [a, b, c, MISSING, MISSING] if are_cards(&[a, b, c]) => {
                checked::<R>(hole_cards, &[a, b, c].map(Card::clamped)).ok()
            }
            [a, b, c, d] | [a, b, c, d, MISSING] if are_cards(&[a, b, c, d]) => {
                checked::<R>(hole_cards, &[a, b, c, d].map(Card::clamped)).ok()
            }
            [a, b, c, d, e] if are_cards(&[a, b, c, d, e]) => {
                checked::<R>(hole_cards, &[a, b, c, d, e].map(Card::clamped)).ok()
            }
            _ => None,
        };
        let class = match usual {
            Some(class) => class,
            None => unusual::<R>(*hole, board).map_err(|cause| RowError { row, cause })?,
        };
        (*made, *draws) = (class.made as u8, class.draws);
    }
    Ok(())
}

/// A bad row, or one whose missing cards are not simply the last of five.
#[inline(never)]
fn unusual<R: Ranking>(hole: [u8; 2], board: &[u8]) -> Result<HandClass, EvalError> {
    let (cards, count) = read_row(&hole, board, CardSet::from_rank_up(R::ORDER.lowest))?;
    checked::<R>(hole.map(Card::clamped), &cards[..count])
}
