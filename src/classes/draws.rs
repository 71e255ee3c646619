//! Finds a hand's draws, as bits in the order of [`Draw::ALL`]. Ranks are bits too.

use super::Draw;
use crate::cards::{Card, CardSet};
use crate::rank::Ranking;
use crate::rank::order::{Ace, SHORT_DECK, STANDARD};
use crate::tables::key::RANK_MASKS;

const FLUSH: u8 = 1 << Draw::Flush as u8;
const BACKDOOR: u8 = 1 << Draw::BackdoorFlush as u8;
const OPEN_ENDED: u8 = 1 << Draw::OpenEnded as u8;
const GUTSHOT: u8 = 1 << Draw::Gutshot as u8;

/// For each set of ranks: its straight draw, and its flush draw if all are of one suit.
static DRAWS: [u8; RANK_MASKS] = draws(STANDARD.lowest);
static DRAWS_IN_SHORT_DECK: [u8; RANK_MASKS] = draws(SHORT_DECK.lowest);

/// The ranks of one of a deck's straights. Number 0 is the one in which the ace plays low.
const fn straight(lowest: u8, number: u8) -> usize {
    if number == 0 { 0b1111 << lowest | 1 << 12 } else { 0b11111 << (lowest + number - 1) }
}

const fn straights(lowest: u8) -> u8 {
    10 - lowest
}

const fn draws(lowest: u8) -> [u8; RANK_MASKS] {
    let (mut table, mut ranks) = ([0; RANK_MASKS], 0);
    // No hand that can draw has more than six ranks.
    while ranks < RANK_MASKS {
        let (count, mut outs, mut number) = (ranks.count_ones(), 0, 0);
        while count >= 4 && count <= 6 && number < straights(lowest) {
            outs |= if_lone(straight(lowest, number) & !ranks);
            number += 1;
        }
        table[ranks] = straight_draw(outs)
            | match count {
                3 => BACKDOOR,
                4 => FLUSH,
                _ => 0,
            };
        ranks += 1 << lowest;
    }
    table
}

/// The ranks if there is just one, and otherwise none.
const fn if_lone(ranks: usize) -> usize {
    if ranks & ranks.wrapping_sub(1) == 0 { ranks } else { 0 }
}

const fn straight_draw(outs: usize) -> u8 {
    match (outs, if_lone(outs)) {
        (0, _) => 0,
        (_, 0) => OPEN_ENDED,
        _ => GUTSHOT,
    }
}

/// For a hand that is below a straight, on a board of `N` cards.
#[inline(always)]
pub fn straight_draws<R: Ranking, const N: usize>(board: usize, hole: usize) -> u8 {
    let table = if R::ORDER.lowest == 0 { &DRAWS } else { &DRAWS_IN_SHORT_DECK };
    let draw = |ranks: usize| table[ranks % RANK_MASKS] & (OPEN_ENDED | GUTSHOT);
    if N == 4 && draw(board) != 0 {
        return straight_draw(beating_the_board::<R>(board, hole));
    }
    draw(board | hole)
}

/// The ranks that give the hand a higher straight than they give the board.
#[cold]
fn beating_the_board<R: Ranking>(board: usize, hole: usize) -> usize {
    let count = straights(R::ORDER.lowest);
    let (mut settled, mut outs) = (0, 0);
    for from_top in 0..count {
        let number = match (R::ORDER.ace, from_top) {
            (Ace::BackStraight, 1) => 0,
            (Ace::BackStraight, 2..) => count - from_top,
            _ => count - 1 - from_top,
        };
        let needed = straight(R::ORDER.lowest, number) & !board;
        let out = if_lone(needed & !hole) & !settled;
        outs |= if needed & hole != 0 { out } else { 0 };
        settled |= out;
    }
    outs
}

/// On a flop or a turn. With exactly three or four of a suit, the hand is always below a flush.
#[inline(always)]
pub fn flush_draws(hole: [Card; 2], all: CardSet, is_flop: bool) -> u8 {
    let draw = |card: Card| DRAWS[all.suit_mask(card.suit_index())];
    (draw(hole[0]) | draw(hole[1])) & if is_flop { FLUSH | BACKDOOR } else { FLUSH }
}
