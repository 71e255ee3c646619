//! The rankings as types, each tied to the tables that `build.rs` made for it.

use super::Category;
use super::order::{self, Order};
use crate::tables::numbering::Numbering;
use crate::tables::{self, ByFlush, ByProduct, BySum};
use core::fmt::Debug;
use core::hash::Hash;

/// A way to order five-card hands. It cannot be implemented outside this crate.
///
/// ```
/// use primehand::rankings::{Ranked, Ranking, ShortDeck};
///
/// fn classes<R: Ranking>() -> u16 {
///     Ranked::<R>::MIN.class()
/// }
/// assert_eq!(classes::<ShortDeck>(), 1404);
/// ```
#[expect(private_bounds, reason = "seals the trait, and hides the tables")]
pub trait Ranking: Generated + Copy + Ord + Hash + Debug + Send + Sync + 'static {}

/// A ranking's rules and tables. The tables hold strengths: 1 for the worst hand, and upward.
pub(crate) trait Generated {
    #[cfg(feature = "std-base")]
    const NAME: &str;
    const ORDER: Order;
    const CLASSES: u16;
    /// The strength of the weakest straight, or 0 if straights do not count.
    const WEAKEST_STRAIGHT: u16;
    /// Three bytes for each class, from the weakest.
    const SHAPES: &[u8];
    const BY_PRODUCT: &ByProduct;
    const BY_SUM: &BySum;
    const BY_FLUSH: &ByFlush;
    /// For the rankings that vectors can work out in registers.
    #[cfg_attr(not(feature = "std-base"), allow(dead_code, reason = "only the games ask"))]
    const NUMBERING: &Option<Numbering>;
}

macro_rules! rankings {
    ($($(#[$doc:meta])* $name:ident, $text:literal: $order:ident, $module:ident, $best:literal;)*) => {$(
        $(#[$doc])*
        ///
        /// ```
        #[doc = concat!("use primehand::rankings::{Ranked, ", stringify!($name), "};")]
        ///
        #[doc = concat!("let best = primehand::parse_hand(\"", $best, "\")?;")]
        #[doc = concat!("assert_eq!(Ranked::<", stringify!($name), ">::eval5(&best), Ranked::MAX);")]
        /// # Ok::<(), primehand::ParseCardError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {}

        impl Ranking for $name {}

        impl Generated for $name {
            #[cfg(feature = "std-base")]
            const NAME: &str = $text;
            const ORDER: Order = order::$order;
            const CLASSES: u16 = tables::$module::CLASSES;
            const WEAKEST_STRAIGHT: u16 = tables::$module::WEAKEST[Category::Straight as usize];
            const SHAPES: &[u8] = &tables::$module::SHAPES;
            const BY_PRODUCT: &ByProduct = &tables::$module::BY_PRODUCT;
            const BY_SUM: &BySum = &tables::$module::BY_SUM;
            const BY_FLUSH: &ByFlush = &tables::$module::BY_FLUSH;
            const NUMBERING: &Option<Numbering> = &tables::$module::NUMBERING;
        }
    )*
    };
}

rankings! {
    /// The ranking of hold'em, Omaha and stud: 7,462 classes.
    Standard, "standard": STANDARD, standard, "As Ks Qs Js Ts";
    /// A Korean house rule: A-2-3-4-5 is the second-highest straight. 7,462 classes.
    BackStraight, "back-straight": BACK_STRAIGHT, back_straight, "As Ks Qs Js Ts";
    /// Six to ace: a flush beats a full house, and A-6-7-8-9 is a straight. 1,404 classes.
    ShortDeck, "short-deck": SHORT_DECK, short_deck, "As Ks Qs Js Ts";
    /// [`ShortDeck`], with three of a kind above a straight. 1,404 classes.
    TripsBeatStraight, "trips-beat-straight": TRIPS_BEAT_STRAIGHT, trips_beat_straight, "As Ks Qs Js Ts";
    /// Razz: the lowest hand wins, aces are low, straights and flushes do not count. 6,175 classes.
    AceToFive, "ace-to-five": ACE_TO_FIVE, ace_to_five, "5s 4s 3s 2s As";
    /// The lowest hand wins, aces are high, straights and flushes count against it. 7,462 classes.
    DeuceToSeven, "deuce-to-seven": DEUCE_TO_SEVEN, deuce_to_seven, "7s 5d 4s 3s 2s";
}
