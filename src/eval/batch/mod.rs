//! Many hands at once, with SIMD chosen at run time. No build flags are needed, but for
//! WebAssembly, which cannot choose: there, build with `-C target-feature=+simd128`.
//!
//! The functions here use [`Kernel::best`]; to force another kernel, call its methods instead.
//! As with single hands, a repeated card gives an unspecified but valid rank.
//!
//! ```
//! use primehand::{Deck, HandRank, batch};
//!
//! let mut deck = Deck::new(1);
//! let hands: Vec<_> = (0..1000).map(|_| { deck.reset(); deck.deal().unwrap() }).collect();
//! let mut ranks = vec![HandRank::MIN; hands.len()];
//! batch::eval7(&hands, &mut ranks);
//! assert_eq!(ranks[999], primehand::eval7(&hands[999]));
//! ```

// Where there is no vector back end, the vector algorithms are still checked but never called.
#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]

pub(crate) mod bits;
mod board;
pub(crate) mod bytes;
pub(crate) mod every_hand;
mod hands;
pub(crate) mod in_registers;
mod indices;
mod kernel;
pub(crate) mod probes;
pub(crate) mod products;
mod row_error;
#[cfg(feature = "std-base")]
pub(crate) mod sums;
pub(crate) mod vector;
#[cfg(feature = "std-base")]
pub(crate) mod vectorized;

pub use every_hand::{EveryHand, RankedHands};
pub use indices::Indices;
pub(crate) use kernel::Job;
pub use kernel::{Kernel, KernelError};
pub use row_error::RowError;

use crate::cards::Card;
use crate::rank::HandRank;

/// Ranks five-card hands.
///
/// # Panics
///
/// If the slices differ in length.
///
/// ```
/// # use primehand::{HandRank, batch, parse_hand};
/// let mut ranks = [HandRank::MIN];
/// batch::eval5(&[parse_hand("As Ks Qs Js Ts")?], &mut ranks);
/// assert_eq!(ranks, [HandRank::MAX]);
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[track_caller]
pub fn eval5(hands: &[[Card; 5]], ranks: &mut [HandRank]) {
    Kernel::best().eval5(hands, ranks);
}

/// Ranks seven-card hands.
///
/// # Panics
///
/// If the slices differ in length.
///
/// ```
/// # use primehand::{HandRank, batch, parse_hand};
/// let mut ranks = [HandRank::MIN];
/// batch::eval7(&[parse_hand("As Ks Qs Js Ts 2c 2d")?], &mut ranks);
/// assert_eq!(ranks, [HandRank::MAX]);
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[track_caller]
pub fn eval7(hands: &[[Card; 7]], ranks: &mut [HandRank]) {
    Kernel::best().eval7(hands, ranks);
}

/// Ranks many pairs of hole cards on one board. It gains most from some hundreds of pairs up.
///
/// # Panics
///
/// If the slices differ in length.
///
/// ```
/// # use primehand::{HandRank, batch, parse_hand};
/// let mut ranks = [HandRank::MIN; 2];
/// let holes = [parse_hand("5s Ac")?, parse_hand("Qd 7s")?];
/// batch::eval_on_board(&parse_hand("Qs Js 9s Kd 6s")?, &holes, &mut ranks);
/// assert!(ranks[1] > ranks[0]);
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
#[track_caller]
pub fn eval_on_board(board: &[Card; 5], holes: &[[Card; 2]], ranks: &mut [HandRank]) {
    Kernel::best().eval_on_board(board, holes, ranks);
}

/// Checks and ranks rows of `N` card indices (5, 6 or 7), as they come from an array or a file,
/// and writes each [`strength`](HandRank::strength).
///
/// The error names the first row with an index of 52 or more, or a card twice. The rows before it
/// have been ranked.
///
/// # Panics
///
/// If the slices differ in length.
///
/// ```
/// let mut strengths = [0; 2];
/// let rows = [[51, 47, 43, 39, 35], [0, 1, 2, 3, 52]];
/// let error = primehand::batch::eval_indices(&rows, &mut strengths).unwrap_err();
/// assert_eq!((strengths[0], error.row), (7462, 1));
/// ```
#[track_caller]
pub fn eval_indices<const N: usize>(
    rows: &[[u8; N]],
    strengths: &mut [u16],
) -> Result<(), RowError> {
    Kernel::best().eval_indices(rows, strengths)
}

impl Kernel {
    /// [`eval5`] on this kernel.
    ///
    /// ```
    /// # use primehand::{HandRank, batch::Kernel, parse_hand};
    /// let mut ranks = [HandRank::MIN];
    /// Kernel::SCALAR.eval5(&[parse_hand("As Ks Qs Js Ts")?], &mut ranks);
    /// assert_eq!(ranks, [HandRank::MAX]);
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    #[track_caller]
    pub fn eval5(self, hands: &[[Card; 5]], ranks: &mut [HandRank]) {
        assert_same_length(hands.len(), ranks.len());
        hands::rank(self, hands, ranks);
    }

    /// [`eval7`] on this kernel.
    #[track_caller]
    pub fn eval7(self, hands: &[[Card; 7]], ranks: &mut [HandRank]) {
        assert_same_length(hands.len(), ranks.len());
        hands::rank(self, hands, ranks);
    }

    /// [`eval_on_board`] on this kernel.
    #[track_caller]
    pub fn eval_on_board(self, board: &[Card; 5], holes: &[[Card; 2]], ranks: &mut [HandRank]) {
        assert_same_length(holes.len(), ranks.len());
        self.run(board::OnBoard { board: board.iter().collect(), holes, ranks });
    }

    /// [`eval_indices`] on this kernel.
    ///
    /// ```
    /// assert!(primehand::batch::Kernel::SCALAR.eval_indices(&[[0, 1, 2, 3, 3]], &mut [0]).is_err());
    /// ```
    #[inline]
    #[track_caller]
    pub fn eval_indices<const N: usize>(
        self,
        rows: &[[u8; N]],
        strengths: &mut [u16],
    ) -> Result<(), RowError> {
        const { assert!(matches!(N, 5..=7), "a hand has 5 to 7 cards") };
        assert_same_length(rows.len(), strengths.len());
        hands::check_and_rank(self, rows, strengths)
    }
}

#[inline]
#[track_caller]
pub(crate) fn assert_same_length(hands: usize, ranks: usize) {
    assert!(hands == ranks, "there are {hands} hands, but room for {ranks} ranks");
}
