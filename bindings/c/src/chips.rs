//! The chips and folds of many tables, which several structs name alike.

use crate::status::{Failure, PRIMEHAND_BAD_ARGUMENT};

/// Gives one of the library's builders each array that is there, by the method of the same name.
macro_rules! with_each {
    ($builder:expr, $($array:ident),+) => {{
        let builder = $builder;
        $(let builder = $array.into_iter().fold(builder, |builder, array| builder.$array(array));)+
        builder
    }};
}
pub(crate) use with_each;

/// Gives a builder the `dead_money`, `rake` and `folded` of a struct, lent by `arrays`.
///
/// It must stand in an `unsafe` block, and each of those is null or has its shape.
macro_rules! with_chips {
    ($builder:expr, $given:expr, $arrays:expr, $seats:expr) => {{
        let (given, [tables, players]) = ($given, $seats);
        let dead_money = $arrays.optional_input("dead_money", given.dead_money, &[tables])?;
        let rake = $arrays.optional_input("rake", given.rake, &[tables])?;
        let folded = $arrays.optional_input("folded", given.folded, &[tables, players])?;
        let folded = folded.map(|flags| $crate::chips::as_bools(flags, players)).transpose()?;
        $crate::chips::with_each!($builder, dead_money, rake, folded)
    }};
}
pub(crate) use with_chips;

/// The same with `bets`, `button`, `winners` and `payouts` too. A `PlayerSet` is a `u16`.
macro_rules! with_payouts {
    ($builder:expr, $given:expr, $arrays:expr, $seats:expr) => {{
        let (given, seats) = ($given, $seats);
        let bets = $arrays.optional_input("bets", given.bets, &seats)?;
        let builder = $crate::chips::with_chips!($builder, given, $arrays, seats);
        let button = $arrays.optional_input("button", given.button, &seats[..1])?;
        let winners = given.winners.cast::<primehand::pots::PlayerSet>();
        let winners = $arrays.optional_output("winners", winners, &seats[..1])?;
        let payouts = $arrays.optional_output("payouts", given.payouts, &seats)?;
        $crate::chips::with_each!(builder, bets, button, winners, payouts)
    }};
}
pub(crate) use with_payouts;

pub fn as_bools(folded: &[u8], players: usize) -> Result<&[bool], Failure> {
    // The first pass has no exit, so that it is vectorised.
    if folded.iter().fold(0, |bits, flag| bits | flag) > 1
        && let Some(place) = folded.iter().position(|&flag| flag > 1)
    {
        let table = place / players;
        let message = format!("table {table}: `folded` holds {}, not 0 or 1", folded[place]);
        return Err(Failure { row: Some(table), ..Failure::new(PRIMEHAND_BAD_ARGUMENT, message) });
    }
    // SAFETY: each byte is 0 or 1, which is a `bool`.
    Ok(unsafe { std::slice::from_raw_parts(folded.as_ptr().cast(), folded.len()) })
}
