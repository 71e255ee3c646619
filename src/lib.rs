//! A poker hand evaluator.

#![no_std]

#[cfg(feature = "std")]
extern crate std;

mod cards;
#[cfg(feature = "std")]
pub mod equity;
pub mod euler;
mod eval;
#[cfg(feature = "std")]
pub mod games;
pub mod naive;
#[cfg(feature = "std")]
pub mod range;
mod rank;
#[cfg(feature = "serde")]
mod serde_impls;
mod tables;
#[cfg(feature = "std")]
pub mod verify;
#[cfg(feature = "std")]
mod work;

pub use cards::{
    Card, CardSet, CardSetIter, Deck, ParseCardError, Rank, Suit, parse_cards, parse_hand,
};
#[cfg(feature = "omaha")]
pub use eval::omaha;
pub use eval::{EvalError, Hand, batch, best_five, eval_set, eval5, eval6, eval7, evaluate, key};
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

    pub use crate::rank::{
        AceToFive, BackStraight, BadugiRank, DeuceToSeven, Ranked, Ranking, ShortDeck, Standard,
        TripsBeatStraight,
    };
}
