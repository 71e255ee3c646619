//! Turns a block's rows of bytes into columns, and back.
//!
//! Eight columns are done at a time. A byte's place among those 512 is six bits of row and three of
//! column. Dealing the bytes alternately into two halves rotates the bits of the place by one, so
//! three such passes put the column first. The compiler does each pass with vector shuffles.

use super::layout::MOST_CARDS;
use crate::cards::Card;
use crate::cards::shuffle::DEALS;

/// The index that stands for a card that was not dealt or not shown.
pub const MISSING: u8 = 255;

/// What arrays of cards can hold: a [`Card`], or its bare index as a `u8`.
#[expect(private_bounds, reason = "seals the trait")]
pub trait CardIndex: Byte {}

impl CardIndex for Card {}
impl CardIndex for u8 {}

pub(super) trait Byte: Copy {
    fn byte(self) -> u8;
    fn from_byte(byte: u8) -> Self;
}

impl Byte for Card {
    #[inline(always)]
    fn byte(self) -> u8 {
        self.index()
    }

    #[inline(always)]
    fn from_byte(byte: u8) -> Self {
        Self::clamped(byte)
    }
}

impl Byte for u8 {
    #[inline(always)]
    fn byte(self) -> u8 {
        self
    }

    #[inline(always)]
    fn from_byte(byte: u8) -> Self {
        byte
    }
}

impl Byte for bool {
    #[inline(always)]
    fn byte(self) -> u8 {
        self.into()
    }

    #[inline(always)]
    fn from_byte(byte: u8) -> Self {
        byte != 0
    }
}

const GROUP: usize = 8;
const HALF: usize = GROUP * DEALS / 2;

type Group = [u8; GROUP * DEALS];

/// A block's rows, with room for the last one to be read or written in whole groups.
#[derive(Clone)]
#[repr(align(64))]
pub struct Rows([u8; DEALS * MOST_CARDS + GROUP]);

impl Rows {
    pub const EMPTY: Self = Self([0; _]);

    /// Takes in some rows. Any that the block has beyond them keep what they held.
    #[inline(always)]
    pub(super) fn read<T: Byte>(&mut self, items: &[T]) {
        for (byte, item) in self.0.iter_mut().zip(items) {
            *byte = item.byte();
        }
    }

    #[inline(always)]
    pub fn row(&self, row: usize, width: usize) -> &[u8] {
        &self.0[row * width..][..width]
    }

    /// Fills `items` from this byte on.
    #[inline(always)]
    pub(super) fn write<T: Byte>(&self, first: usize, items: &mut [T]) {
        for (item, &byte) in items.iter_mut().zip(&self.0[first..]) {
            *item = T::from_byte(byte);
        }
    }

    /// Splits rows that are as wide as there are columns.
    #[inline(always)]
    pub fn split(&self, columns: &mut [[u8; DEALS]]) {
        let width = columns.len();
        for (group, columns) in columns.chunks_mut(GROUP).enumerate() {
            let (mut bytes, mut other) = ([0; GROUP * DEALS], [0; GROUP * DEALS]);
            for (row, part) in bytes.as_chunks_mut::<GROUP>().0.iter_mut().enumerate() {
                part.copy_from_slice(&self.0[row * width + group * GROUP..][..GROUP]);
            }
            unzip(&bytes, &mut other);
            unzip(&other, &mut bytes);
            unzip(&bytes, &mut other);
            for (column, bytes) in columns.iter_mut().zip(other.as_chunks().0) {
                *column = *bytes;
            }
        }
    }

    /// The reverse. The last group spills into the next row, so it goes first.
    #[inline(always)]
    pub fn join(&mut self, columns: &[[Card; DEALS]]) {
        let width = columns.len();
        for (group, columns) in columns.chunks(GROUP).enumerate().rev() {
            let (mut bytes, mut other) = ([0; GROUP * DEALS], [0; GROUP * DEALS]);
            for (byte, card) in bytes.iter_mut().zip(columns.as_flattened()) {
                *byte = card.index();
            }
            zip(&bytes, &mut other);
            zip(&other, &mut bytes);
            zip(&bytes, &mut other);
            for (row, part) in other.as_chunks::<GROUP>().0.iter().enumerate() {
                self.0[row * width + group * GROUP..][..GROUP].copy_from_slice(part);
            }
        }
    }
}

#[inline(always)]
fn unzip(from: &Group, to: &mut Group) {
    for (place, pair) in from.as_chunks().0.iter().enumerate() {
        let pair = u16::from_le_bytes(*pair);
        (to[place], to[HALF + place]) = (pair as u8, (pair >> 8) as u8);
    }
}

#[inline(always)]
fn zip(from: &Group, to: &mut Group) {
    for (place, pair) in to.as_chunks_mut().0.iter_mut().enumerate() {
        *pair = [from[place], from[HALF + place]];
    }
}
