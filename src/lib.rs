//! A fast, exhaustively tested poker hand evaluator.
//!
//! ```
//! use primehand::{eval7, parse_hand};
//!
//! let set = eval7(&parse_hand("7s 7d Ad 9c 7h 4s 2d")?);
//! let pair = eval7(&parse_hand("As Qh Ad 9c 7h 4s 2d")?);
//! assert!(set > pair);
//! assert_eq!(set.to_string(), "three of a kind, sevens, ace-nine kickers");
//! # Ok::<(), primehand::ParseCardError>(())
//! ```
//!
//! - [`evaluate`] and [`best_five`] check their cards. [`eval5`], [`eval6`], [`eval7`] and
//!   [`eval_set`] do not, and are the hot path. [`eval_any_size`] takes more than seven cards.
//! - Engines deal from a [`Deck`], share a board through [`Hand`], and pay with [`pots`]. [`batch`]
//!   ranks many hands at once.
//! - [`rankings`] has short deck, the low games and three-card poker, [`wild`] has wild cards and
//!   jokers, [`classes`] names made hands and draws, and [`euler`] scores Project Euler's problem 54.
//!
//! All of that is `no_std` and never allocates. The feature `std` adds:
//!
//! - `games`, where `Dealer` and `Showdowns` deal, rank and pay many tables at once, in any game.
//!   That is the fastest way to simulate. `Showdown` explains one table.
//! - `range` and `equity`, and `river` and `isomorphism` for solvers.
//! - `verify`, which checks the tables on your own machine.
//!
//! `omaha` adds Omaha, and `serde` its two traits. The default, `cli`, builds the command line:
//! embedders set `default-features = false`.

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "std-base")]
extern crate std;

mod cards;
pub mod classes;
#[cfg(feature = "std-base")]
pub mod equity;
pub mod euler;
mod eval;
#[cfg(feature = "std-base")]
pub mod games;
#[cfg(feature = "std-base")]
mod hand_file;
#[cfg(feature = "std-base")]
pub mod isomorphism;
pub mod naive;
pub mod pots;
#[cfg(feature = "std-base")]
pub mod range;
mod rank;
#[cfg(feature = "request")]
#[doc(hidden)]
pub mod request;
#[cfg(feature = "std-base")]
pub mod river;
#[cfg(feature = "serde")]
mod serde_impls;
mod short_sort;
mod tables;
mod text;
#[cfg(feature = "std-base")]
pub mod verify;
pub mod wild;
#[cfg(feature = "std-base")]
mod work;

pub use cards::{
    Card, CardSet, CardSetIter, Combo, Deck, ParseCardError, Rank, Suit, parse_cards, parse_hand,
};
#[cfg(feature = "omaha")]
pub use eval::omaha;
pub use eval::{
    EvalError, Hand, batch, best_five, eval_any_size, eval_set, eval5, eval6, eval7, evaluate, key,
};
pub use rank::{Category, HandRank};

pub mod rankings {
    //! The orders in which games rank hands. Each is a type, so their ranks cannot be mixed up.
    //!
    //! ```
    //! use primehand::{parse_hand, rankings::{Ranked, ShortDeck}};
    //!
    //! let flush = Ranked::<ShortDeck>::eval5(&parse_hand("6s 7s 8s 9s Js")?);
    //! assert!(flush > Ranked::eval5(&parse_hand("As Ah Ad Ks Kh")?));
    //! # Ok::<(), primehand::ParseCardError>(())
    //! ```

    #[cfg(feature = "std-base")]
    pub use crate::rank::AnyRanking;
    pub use crate::rank::{
        AceToFive, BackStraight, BadugiRank, DeuceToSeven, Ranked, Ranking, ShortDeck, Standard,
        ThreeCardRank, TripsBeatStraight,
    };
}

/// Compiles the manual's examples as doctests.
#[cfg(all(doctest, feature = "std", feature = "omaha"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/rust.md")]
#[doc = include_str!("../docs/classes.md")]
#[doc = include_str!("../docs/omaha-ranges.md")]
#[doc = include_str!("../docs/solvers.md")]
#[doc = include_str!("../docs/wild.md")]
struct Manual;
