//! Stud hi-lo: the best low of eight or better takes half.

use super::stud::Stud;
use crate::games::contests::{AnyFive, EightOrBetter};
use crate::games::description::{Dealing, Description, Totals};
use crate::rank::Ranking;
use core::marker::PhantomData;

pub struct StudHiLo<R>(PhantomData<R>);

impl<R: Ranking> Description for StudHiLo<R> {
    const DEALING: Dealing = Dealing { name: "stud-hilo", ..Stud::<R>::DEALING };

    type Main = AnyFive<R>;
    type Low = EightOrBetter;

    const TOTALS: &[Totals] = Stud::<R>::TOTALS;
}
