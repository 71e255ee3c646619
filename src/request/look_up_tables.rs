//! A game's tables, for code that is compiled elsewhere and does the look-up itself.
//!
//! ```text
//! key      = the sum of terms[card], modulo 2³²
//! strength = by_sum[offsets[key >> 16 & 8191] + (key & 8191)]
//! ```
//!
//! Seven cards take the first 8,192 offsets, and five or six the rest. With five cards of a suit the
//! strength is `by_flush[their ranks, as bits]` instead. In Omaha a board's key leads in that way to a
//! row of `by_pair`, which has a strength for each pair of hole ranks. Three-card poker and best five
//! have tables of their own.

use super::{Error, ErrorKind};
use crate::cards::Card;
use crate::eval::any_size::{GROUPS, different_ranks};
use crate::games::Game;
use crate::games::scoring::{LookUp, MainScoring};
use crate::games::variant::{ForGame, Variant};
use crate::rank::ThreeCardRank;
use crate::tables::key::RANK_MASKS;
use crate::tables::key::sum::{BUCKET_TERMS, SHORT_BASE, WINDOW_TERMS};
use crate::tables::{KICKERS, SEVEN_OFFSETS, SHORT_OFFSETS, standard};
use std::format;
use std::vec::Vec;

/// The tables. No key leads outside them, whatever the cards.
pub struct LookUpTables {
    /// The index of the deck's lowest card.
    pub lowest_card: u8,
    /// By card.
    pub terms: Vec<i32>,
    /// By a key's upper half.
    pub offsets: Vec<i32>,
    /// Strengths; in Omaha, the numbers of rows.
    pub by_sum: Vec<u16>,
    /// Empty if flushes do not count.
    pub by_flush: Vec<u16>,
    /// Whether a hand plays a flush only if it must. `by_flush` then serves just five cards.
    pub dodges_flushes: bool,
    /// Empty unless exactly two hole cards play. Ranks `high` and `low` are at high (high + 1) / 2 + low.
    pub by_pair: Vec<u16>,
}

impl LookUpTables {
    /// In a split game they are for the high hand.
    pub fn of(game: Game) -> Result<Self, Error> {
        struct Get;

        impl ForGame for Get {
            type Output = Option<LookUp>;

            fn run<G: Variant>(self) -> Self::Output {
                G::MainScoring::look_up()
            }
        }
        let LookUp { order, board_offsets, by_sum, by_flush, by_pair } =
            game.dispatch(Get).ok_or_else(|| {
                Error::new(ErrorKind::BadArgument, format!("{game} is not ranked by these tables"))
            })?;
        let numbers =
            |entries: &[[u8; 2]]| Vec::from_iter(entries.iter().copied().map(u16::from_le_bytes));
        let from = |base: usize, entries| {
            numbers(entries).into_iter().map(move |at| base as i32 + i32::from(at))
        };
        let term = |card: Card| {
            i32::from(BUCKET_TERMS[card.rank_index()]) << 16
                | i32::from(WINDOW_TERMS[card.rank_index()])
        };
        Ok(Self {
            lowest_card: 4 * order.lowest,
            terms: Card::ALL.map(term).into(),
            offsets: match board_offsets {
                Some(offsets) => from(0, offsets).collect(),
                None => from(0, SEVEN_OFFSETS.entries())
                    .chain(from(SHORT_BASE, SHORT_OFFSETS.entries()))
                    .collect(),
            },
            by_sum: numbers(by_sum),
            by_flush: numbers(if order.has_flushes() { by_flush } else { &[] }),
            dodges_flushes: order.has_flushes() && order.low_wins,
            by_pair: numbers(by_pair),
        })
    }

    /// The strengths of three-card poker, by three cards as the digits of a number in base 52. A
    /// repeated card gives 0.
    pub fn of_three_card() -> Vec<u16> {
        let strength = |number: usize| {
            let cards = [52 * 52, 52, 1].map(|digit| Card::ALL[number / digit % 52]);
            ThreeCardRank::evaluate(&cards).map_or(0, ThreeCardRank::strength)
        };
        (0..52 * 52 * 52).map(strength).collect()
    }

    /// What `eval::any_size` reads: for each set of ranks, its flush and its straight or high card;
    /// the kickers; and three fields of each group.
    pub fn of_best_five() -> [Vec<i32>; 6] {
        [
            (0..RANK_MASKS).map(|ranks| standard::BY_FLUSH.get(ranks).into()).collect(),
            (0..RANK_MASKS).map(different_ranks).collect(),
            KICKERS.iter().map(|&worse| worse.into()).collect(),
            GROUPS.iter().map(|group| group.alone).collect(),
            GROUPS.iter().map(|group| group.kickers as i32).collect(),
            GROUPS.iter().map(|group| group.beside_pair).collect(),
        ]
    }
}
