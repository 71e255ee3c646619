//! Omaha hi-lo: the best low of eight or better takes half.

use super::omaha::Omaha;
use crate::eval::omaha::OmahaRanking;
use crate::games::contests::{TwoAndThree, TwoAndThreeLow};
use crate::games::description::{Dealing, Description, Totals};
use core::marker::PhantomData;

pub struct OmahaHiLo<R>(PhantomData<R>);

impl<R: OmahaRanking> Description for OmahaHiLo<R> {
    const DEALING: Dealing = Dealing { name: "omaha-hilo", ..Omaha::<R>::DEALING };

    type Main = TwoAndThree<R>;
    type Low = TwoAndThreeLow;

    const TOTALS: &[Totals] = Omaha::<R>::TOTALS;
}
