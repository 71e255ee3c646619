//! Finds a hand's draws, as bits in the order of [`Draw::ALL`]. Ranks are bits too.

use super::Draw;
use crate::cards::Card;
use crate::rank::Ranking;
use crate::rank::order::{Ace, SHORT_DECK, STANDARD};
use crate::tables::key::RANK_MASKS;

/// For each set of ranks, those that it lacks and that would complete a straight.
static COMPLETING: [u16; RANK_MASKS] = completing(STANDARD.lowest);
static COMPLETING_IN_SHORT_DECK: [u16; RANK_MASKS] = completing(SHORT_DECK.lowest);

/// The ranks of one of a deck's straights. Number 0 is the one in which the ace plays low.
const fn straight(lowest: u8, number: u8) -> usize {
    if number == 0 { 0b1111 << lowest | 1 << 12 } else { 0b11111 << (lowest + number - 1) }
}

const fn straights(lowest: u8) -> u8 {
    10 - lowest
}

const fn completing(lowest: u8) -> [u16; RANK_MASKS] {
    let (mut table, mut number) = ([0; RANK_MASKS], 0);
    while number < straights(lowest) {
        let (straight, mut ranks) = (straight(lowest, number), 0);
        while ranks < RANK_MASKS {
            let lacking = straight & !ranks;
            if lacking & lacking.wrapping_sub(1) == 0 {
                table[ranks] |= lacking as u16;
            }
            ranks += 1;
        }
        number += 1;
    }
    table
}

/// For a hand that is below a straight.
#[inline(always)]
pub fn straight_draws<R: Ranking>(board: usize, hole: usize) -> u8 {
    let table = if R::ORDER.lowest == 0 { &COMPLETING } else { &COMPLETING_IN_SHORT_DECK };
    let mut outs = table[(board | hole) % RANK_MASKS];
    if table[board % RANK_MASKS] != 0 {
        outs = beating_the_board::<R>(board, hole);
    }
    let are_several = outs & outs.wrapping_sub(1) != 0;
    u8::from(are_several) << Draw::OpenEnded as u8
        | u8::from(!are_several & (outs != 0)) << Draw::Gutshot as u8
}

/// The ranks that give the hand a higher straight than they give the board.
#[cold]
fn beating_the_board<R: Ranking>(board: usize, hole: usize) -> u16 {
    let count = straights(R::ORDER.lowest);
    let (mut settled, mut outs) = (0, 0);
    for from_top in 0..count {
        let number = match (R::ORDER.ace, from_top) {
            (Ace::BackStraight, 1) => 0,
            (Ace::BackStraight, 2..) => count - from_top,
            _ => count - 1 - from_top,
        };
        let needed = straight(R::ORDER.lowest, number) & !board;
        let lacking = needed & !hole;
        let out = if lacking & lacking.wrapping_sub(1) == 0 { lacking & !settled } else { 0 };
        outs |= if needed & hole != 0 { out } else { 0 };
        settled |= out;
    }
    outs as u16
}

/// On a flop or a turn. With exactly three or four of a suit, the hand is always below a flush.
#[inline(always)]
pub fn flush_draws<const N: usize>(hole: [Card; 2], board: [Card; N]) -> u8 {
    // A byte for each suit.
    let counts: u32 = board.iter().chain(&hole).map(|card| 1 << (8 * card.suit_index())).sum();
    let count = |card: Card| (counts >> (8 * card.suit_index())) as u8;
    let has = |cards: u8| (count(hole[0]) == cards) | (count(hole[1]) == cards);
    u8::from(has(4)) << Draw::Flush as u8 | u8::from(has(3) & (N == 3)) << Draw::BackdoorFlush as u8
}
