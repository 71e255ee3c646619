//! The ways in which a pot, or half of one, is won: which cards play, under which ranking.

mod any_five;
mod any_size;
mod badugi;
mod columns;
mod hole_cards;
mod look_ups;
mod three_cards;
#[cfg(feature = "omaha")]
mod two_and_three;

pub use any_five::{AnyFive, EightOrBetter, LOWS};
pub use any_size::AnySize;
pub use badugi::BestBadugi;
pub use columns::{Columns, load};
pub use hole_cards::HoleCards;
pub use three_cards::ThreeCards;
#[cfg(feature = "omaha")]
pub use two_and_three::{TwoAndThree, TwoAndThreeLow};

use super::{Played, Rules};
use crate::cards::Card;
use crate::cards::shuffle::DEALS;
use crate::eval::batch::Kernel;
use crate::eval::batch::every_hand::{MOST_HANDS, SameRanks};
use crate::eval::{Hand, SumKey};
use crate::rank::order::{Ace, Order};
use crate::rank::{AnyRanking, Category};

/// A way in which a pot, or half of one, is won.
pub trait Scoring: Sized {
    /// False only for [`NoLow`].
    const EXISTS: bool = true;

    /// What is worked out once for all the players.
    type Board: Copy;

    fn board(cards: Hand) -> Self::Board;

    /// The strength of a complete hand: greater wins, and 0 does not qualify.
    fn strength(hole: HoleCards, board: Self::Board) -> u16;

    /// The [`strength`](Self::strength) of each player's hand in many deals.
    fn strengths(_: Kernel, cards: Columns<'_>, strengths: &mut [[u16; DEALS]]) {
        cards.one_by_one(strengths, Self::board, Self::strength);
    }

    /// The whole account of some checked cards, complete or not, if they qualify.
    fn play(hole: &[Card], board: &[Card]) -> Option<Played>;
}

/// A scoring in which every hand qualifies.
pub trait MainScoring: Scoring {
    const RULES: Rules;
    const RANKING: AnyRanking;
    /// The fewest cards, with the board, that have a strength.
    const FEWEST_CARDS: usize = 5;
    /// The lowest rank in the deck.
    const LOWEST: u8 = 0;
    const CATEGORIES: &[&str] = &names_of::<10>(&Category::ALL);

    /// Set where a hand on a full board is simply the better of what its ranks make and its flush.
    const BY_PARTS: Option<Parts> = None;

    /// Set where any five of up to seven cards play, so that `EveryHand` can walk the hands.
    const ANY_FIVE: Option<RankSlice> = None;

    /// Its tables, if a strength is a look-up in them.
    #[cfg(feature = "request")]
    fn look_up() -> Option<LookUp> {
        None
    }

    /// The place in [`CATEGORIES`](Self::CATEGORIES).
    fn category(strength: u16) -> usize;
}

/// Writes the strengths of a walk's slice.
pub type RankSlice = for<'a> fn(&SameRanks<'_>, &'a mut [u16; MOST_HANDS]) -> &'a [u16];

/// The tables of a scoring, as `request::LookUpTables` describes them.
#[cfg(feature = "request")]
pub struct LookUp {
    pub order: Order,
    /// Omaha's, in place of those for whole hands.
    pub board_offsets: Option<&'static [[u8; 2]]>,
    pub by_sum: &'static [[u8; 2]],
    pub by_flush: &'static [[u8; 2]],
    pub by_pair: &'static [[u8; 2]],
}

/// The two parts of a strength, for exact equity.
#[derive(Clone, Copy)]
pub struct Parts {
    /// Writes the strength on each board, flushes aside: the first key joined to each of the others.
    pub unsuited: fn(HoleCards, SumKey, &[SumKey], &mut [i16]),
    /// The strength of the flush, from the ranks of one suit in the hand and on the board.
    pub flush: fn(usize, usize) -> u16,
    /// Whether so many cards of a suit in the hand and on the board make a flush.
    pub is_flush: fn(u32, u32) -> bool,
}

/// The low half of a game that has none.
pub enum NoLow {}

impl Scoring for NoLow {
    const EXISTS: bool = false;

    type Board = ();

    fn board(_: Hand) {}

    fn strength(_: HoleCards, (): ()) -> u16 {
        0
    }

    fn play(_: &[Card], _: &[Card]) -> Option<Played> {
        None
    }
}

const fn names_of<const N: usize>(categories: &[Category]) -> [&'static str; N] {
    let (mut names, mut place) = ([""; N], 0);
    while place < categories.len() {
        names[place] = categories[place].name();
        place += 1;
    }
    names
}

/// The house rule that a ranking stands for.
const fn rules_of(order: &Order) -> Rules {
    match (order.ace, order.categories[3]) {
        (Ace::BackStraight, _) => Rules::BackStraight,
        (_, Category::Straight) => Rules::TripsBeatStraight,
        _ => Rules::Standard,
    }
}
