//! Picks out the tables of a block that vectors cannot be trusted with.
//!
//! A table is *regular* if someone is live (which the block sees to), the boards and the live hands are all there, and its
//! cards are different ones of the deck. This only sorts: the others go to `irregular`, which knows
//! the rules in full and words the errors.

#![allow(clippy::needless_range_loop, reason = "a table's number indexes many arrays at once")]

use super::{Layout, MISSING};
use crate::cards::shuffle::DEALS;
use crate::eval::batch::bits::bits_of;

type Bytes = [u8; DEALS];

/// A bit for each table that is not regular. It spoils the `cards`: the hands, then the boards.
#[inline(always)]
pub fn irregular(
    layout: Layout,
    lowest: u8,
    cards: &mut [Bytes],
    live: &[u16; DEALS],
    has_folds: bool,
) -> u64 {
    // Zero for a table that is not regular.
    let mut good = [1u8; DEALS];
    let is_card = |byte: u8| byte.wrapping_sub(lowest) < 52 - lowest;
    // A card that needs no check for repeats gives way to a number that no other column has.
    let stand_in = |column: usize| (52 + column) as u8;

    let (holes, boards) = cards.split_at_mut(layout.holes_len());
    let (may_hide, shown) = holes.split_at_mut(if has_folds { layout.holes_len() } else { 0 });
    for (player, hand) in may_hide.chunks_mut(layout.hole_cards()).enumerate() {
        let mut is_hidden = [false; DEALS];
        for table in 0..DEALS {
            is_hidden[table] = (live[table] & 1 << player == 0) & (hand[0][table] == MISSING);
        }
        for (column, bytes) in (player * layout.hole_cards()..).zip(hand) {
            for table in 0..DEALS {
                let (byte, is_hidden) = (bytes[table], is_hidden[table]);
                good[table] &= u8::from(if is_hidden { byte == MISSING } else { is_card(byte) });
                bytes[table] = if is_hidden { stand_in(column) } else { byte };
            }
        }
    }
    let mut highest = [0; DEALS];
    for columns in [&*shown, boards] {
        for bytes in columns {
            for table in 0..DEALS {
                highest[table] = bytes[table].wrapping_sub(lowest).max(highest[table]);
            }
        }
    }
    for table in 0..DEALS {
        good[table] &= u8::from(highest[table] < 52 - lowest);
    }

    // A later board may start as the first does.
    let (first, later) = boards.split_at_mut(layout.board_cards());
    let mut is_shared = [true; DEALS];
    for (place, bytes) in later.iter_mut().enumerate() {
        let (position, stand_in) = (place % first.len(), stand_in(layout.holes_len() + place));
        for table in 0..DEALS {
            let is_same = bytes[table] == first[position][table];
            is_shared[table] = (is_shared[table] | (position == 0)) & is_same;
            bytes[table] = if is_shared[table] { stand_in } else { bytes[table] };
        }
    }

    for (column, later) in cards.iter().enumerate() {
        for earlier in &cards[..column] {
            for table in 0..DEALS {
                good[table] = good[table].min(earlier[table] ^ later[table]);
            }
        }
    }
    !bits_of(&good)
}
