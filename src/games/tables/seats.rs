//! Turns rows with a number for each player into columns, and back.
//!
//! Each size of table gets a loop of its own, which the compiler unrolls.

use crate::cards::shuffle::DEALS;

macro_rules! by_size {
    ($players:expr, $function:ident $arguments:tt) => {
        by_size!($players, $function $arguments, 1 2 3 4 5 6 7 8 9 10)
    };
    ($players:expr, $function:ident $arguments:tt, $($size:literal)*) => {
        match $players {
            $($size => $function::<$size, _, _> $arguments,)*
            _ => unreachable!("the number of players has been checked"),
        }
    };
}

/// Fills a column for each player from up to 64 rows.
pub fn split<T: Copy, U>(rows: &[T], columns: &mut [[U; DEALS]], convert: impl Fn(T) -> U) {
    fn sized<const N: usize, T: Copy, U>(
        rows: &[T],
        columns: &mut [[U; DEALS]],
        convert: impl Fn(T) -> U,
    ) {
        for (table, row) in (0..DEALS).zip(rows.as_chunks::<N>().0) {
            for (column, &number) in columns[..N].iter_mut().zip(row) {
                column[table] = convert(number);
            }
        }
    }
    by_size!(columns.len(), sized(rows, columns, convert))
}

/// Fills up to 64 rows, which lie `step` rows apart, from a column for each player.
pub fn join<T, U: Copy>(
    rows: &mut [T],
    step: usize,
    columns: &[[U; DEALS]],
    convert: impl Fn(U) -> T,
) {
    fn sized<const N: usize, T, U: Copy>(
        rows: &mut [T],
        step: usize,
        columns: &[[U; DEALS]],
        convert: impl Fn(U) -> T,
    ) {
        for (table, row) in (0..DEALS).zip(rows.as_chunks_mut::<N>().0.iter_mut().step_by(step)) {
            for (number, column) in row.iter_mut().zip(&columns[..N]) {
                *number = convert(column[table]);
            }
        }
    }
    by_size!(columns.len(), sized(rows, step, columns, convert))
}
