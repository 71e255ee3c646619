//! Seven-card stud: no board, and the best five of a player's seven.

use super::holdem::Holdem;
use crate::games::contests::{AnyFive, NoLow};
use crate::games::description::{Dealing, Description, Totals};
use crate::rank::Ranking;
use core::marker::PhantomData;

pub struct Stud<R>(PhantomData<R>);

impl<R: Ranking> Description for Stud<R> {
    const DEALING: Dealing = Dealing {
        name: "stud",
        rule: "stud takes 1 to 7 cards, and no board",
        hole: 7..=7,
        has_board: false,
        without_board: Some(1..=7),
        fills: true,
    };

    type Main = AnyFive<R>;
    type Low = NoLow;

    const TOTALS: &[Totals] = Holdem::<R>::TOTALS;
}
