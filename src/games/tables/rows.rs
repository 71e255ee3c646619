//! Turns a block's rows of bytes into columns, and back.
//!
//! A vector's lane takes 16 bytes of each of 16 rows. Interleaving the first eight vectors with the
//! last eight rotates the bits of a byte's place by one, so four such rounds exchange row and column.

use super::layout::{MOST_CARDS, MOST_HOLE_CARDS};
use crate::cards::Card;
use crate::cards::shuffle::{Column, DEALS};
use crate::eval::batch::vector::{Simd, Vector};
use crate::eval::batch::{Job, Kernel};
use crate::games::scoring::load;
use crate::pots::MOST_PLAYERS;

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

/// The columns that are turned at a time.
const GROUP: usize = 16;

/// As many bytes as a vector's worth of rows can take, so that no row needs a bounds check.
type Window = [u8; DEALS * MOST_CARDS + GROUP];
const ROOM: &str = "`Rows` has room after its last row";

/// A block's rows, with room after them for the widest that could be read.
#[derive(Clone)]
#[repr(align(64))]
pub struct Rows([u8; (3 * DEALS / 2 + 2) * MOST_CARDS]);

// Rows that are too wide to be turned into columns are still read one by one.
const _: () = assert!(size_of::<Rows>() >= DEALS * MOST_PLAYERS * MOST_HOLE_CARDS);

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
    pub fn split(&self, kernel: Kernel, columns: &mut [[u8; DEALS]]) {
        kernel.run(Split(self, columns));
    }

    /// The reverse.
    pub fn join(&mut self, kernel: Kernel, columns: &[Column]) {
        kernel.run(Join(self, columns));
    }
}

struct Split<'a>(&'a Rows, &'a mut [[u8; DEALS]]);

impl Job for Split<'_> {
    type Output = ();

    fn scalar(self) {
        let Self(Rows(rows), columns) = self;
        let width = columns.len().min(MOST_CARDS);
        for (place, column) in (0..width).zip(columns) {
            for (row, byte) in column.iter_mut().enumerate() {
                *byte = rows[row * width + place];
            }
        }
    }

    #[inline(always)]
    fn vector<S: Simd>(self, simd: S) {
        let Self(Rows(rows), columns) = self;
        let width = columns.len().min(MOST_CARDS);
        for (start, columns) in (0..width).step_by(GROUP).zip(columns.chunks_mut(GROUP)) {
            if columns.len() <= GROUP / 2 {
                split_group::<S, { GROUP / 2 }>(simd, &rows[start..], width, columns);
            } else {
                split_group::<S, GROUP>(simd, &rows[start..], width, columns);
            }
        }
    }
}

/// With `MOST` at half a group, the compiler drops half of the shuffles.
#[inline(always)]
fn split_group<S: Simd, const MOST: usize>(
    simd: S,
    rows: &[u8],
    width: usize,
    columns: &mut [[u8; DEALS]],
) {
    for first in (0..DEALS).step_by(S::WIDTH) {
        let rows: &Window = rows[first * width..].first_chunk().expect(ROOM);
        let mut vectors = [simd.splat(0); GROUP];
        for (row, vector) in vectors.iter_mut().enumerate() {
            *vector = simd.load_lanes(&rows[row * width..], GROUP * width);
        }
        for (place, &vector) in transpose(vectors)[..MOST].iter().enumerate() {
            if let Some(column) = columns.get_mut(place) {
                simd.store(vector, &mut column[first..]);
            }
        }
    }
}

struct Join<'a>(&'a mut Rows, &'a [Column]);

impl Job for Join<'_> {
    type Output = ();

    fn scalar(self) {
        let Self(Rows(rows), columns) = self;
        let width = columns.len().min(MOST_CARDS);
        for (place, column) in (0..width).zip(columns) {
            for (row, card) in column.iter().enumerate() {
                rows[row * width + place] = card.index();
            }
        }
    }

    /// A group that is not full spills into the rows after it. So it goes first, and in order.
    #[inline(always)]
    fn vector<S: Simd>(self, simd: S) {
        let Self(Rows(rows), columns) = self;
        let width = columns.len().min(MOST_CARDS);
        for (group, columns) in columns.chunks(GROUP).enumerate().rev() {
            for first in (0..DEALS).step_by(S::WIDTH) {
                let mut vectors = [simd.splat(0); GROUP];
                for (place, vector) in vectors.iter_mut().enumerate() {
                    if let Some(column) = columns.get(place) {
                        *vector = load(simd, column, first);
                    }
                }
                let vectors = transpose(vectors);
                let rows: &mut Window =
                    rows[first * width + group * GROUP..].first_chunk_mut().expect(ROOM);
                for lane in 0..S::WIDTH / GROUP {
                    for (row, &vector) in (lane * GROUP..).zip(&vectors) {
                        let mut lanes = [[0; GROUP]; DEALS / GROUP];
                        simd.store(vector, lanes.as_flattened_mut());
                        rows[row * width..row * width + GROUP].copy_from_slice(&lanes[lane]);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn transpose<V: Vector>(vectors: [V; GROUP]) -> [V; GROUP] {
    interleave(interleave(interleave(interleave(vectors))))
}

/// Written out, since the compiler keeps a loop over 64-byte vectors in memory.
#[inline(always)]
fn interleave<V: Vector>(v: [V; GROUP]) -> [V; GROUP] {
    let ([a, b], [c, d]) = (v[0].interleave(v[8]), v[1].interleave(v[9]));
    let ([e, f], [g, h]) = (v[2].interleave(v[10]), v[3].interleave(v[11]));
    let ([i, j], [k, l]) = (v[4].interleave(v[12]), v[5].interleave(v[13]));
    let ([m, n], [o, p]) = (v[6].interleave(v[14]), v[7].interleave(v[15]));
    [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]
}
