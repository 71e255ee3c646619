//! Settles one table from its players' ranks.

use super::rule::{self, Stakes, Strengths};
use super::{MOST_BOARDS, MOST_PLAYERS, PlayerSet, PotError};
use crate::rank::{BadugiRank, Ranked, Ranking};
use core::num::Wrapping;

/// What a hand is worth at a showdown: a rank, or a bare `u16` strength, or an `Option` of either.
/// `None` and 0 mean no hand: the player has folded, or has no low.
#[expect(private_bounds, reason = "seals the trait")]
pub trait Strength: Number {}

trait Number: Copy {
    fn number(self) -> u16;
}

impl<T: Number> Strength for T {}

impl Number for u16 {
    #[inline]
    fn number(self) -> u16 {
        self
    }
}

impl<R: Ranking> Number for Ranked<R> {
    #[inline]
    fn number(self) -> u16 {
        self.strength()
    }
}

impl Number for BadugiRank {
    #[inline]
    fn number(self) -> u16 {
        self.strength()
    }
}

impl<T: Number> Number for Option<T> {
    #[inline]
    fn number(self) -> u16 {
        self.map_or(0, T::number)
    }
}

/// The chips on one table, waiting for the ranks that settle them.
///
/// ```
/// use primehand::{Hand, parse_hand, pots::Pots};
///
/// let board = Hand::from_iter(parse_hand::<5>("Kd 9c 4h 2s Jd")?);
/// let [a, b, c, d] = parse_hand("7h 7d As Ks")?;
/// let ranks = [(board + a + b).rank(), (board + c + d).rank()];
/// assert_eq!(Pots::new(&[500, 500]).dead_money(100).settle(&ranks)?.payouts(), [0, 1100]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Pots<'a> {
    bets: &'a [u64],
    dead_money: u64,
}

/// Who won a table, and what each player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    winners: PlayerSet,
    payouts: [u64; MOST_PLAYERS],
    players: usize,
}

/// One board's strengths, as the rule takes them.
type Seats = [[u16; 1]; MOST_PLAYERS];

impl<'a> Pots<'a> {
    /// The chips that each player has put in over the whole hand, in seat order.
    #[inline]
    pub const fn new(bets: &'a [u64]) -> Self {
        Self { bets, dead_money: 0 }
    }

    /// Sets the chips in the main pot that are nobody's bet.
    #[inline]
    pub const fn dead_money(self, dead_money: u64) -> Self {
        Self { dead_money, ..self }
    }

    /// Pays the pots to the best hands.
    #[inline]
    pub fn settle<S: Strength>(self, ranks: &[S]) -> Result<Settlement, PotError> {
        self.settle_boards(&[(ranks, &[] as &[u16])])
    }

    /// Pays half of each pot to the best high hand, and half to the best low if there is one.
    ///
    /// ```
    /// let settlement = primehand::pots::Pots::new(&[30, 30]).settle_split(&[9u16, 4], &[2u16, 2])?;
    /// assert_eq!(settlement.payouts(), [45, 15]);
    /// # Ok::<(), primehand::pots::PotError>(())
    /// ```
    #[inline]
    pub fn settle_split<H: Strength, L: Strength>(
        self,
        high: &[H],
        low: &[L],
    ) -> Result<Settlement, PotError> {
        self.settle_boards(&[(high, low)])
    }

    /// Divides each pot among one to four boards. Each has its high ranks, and its lows or `&[]`.
    ///
    /// ```
    /// let boards: [(&[u16], &[u16]); 2] = [(&[9, 4], &[]), (&[5, 8], &[])];
    /// assert_eq!(primehand::pots::Pots::new(&[10, 10]).settle_boards(&boards)?.payouts(), [10, 10]);
    /// # Ok::<(), primehand::pots::PotError>(())
    /// ```
    #[inline]
    pub fn settle_boards<H: Strength, L: Strength>(
        self,
        boards: &[(&[H], &[L])],
    ) -> Result<Settlement, PotError> {
        PotError::check_players(1, self.bets.len())?;
        PotError::check_boards(boards.len())?;
        let mut seats = [[Seats::default(); 2]; MOST_BOARDS];
        let mut strengths = [Strengths { high: &[], low: &[] }; MOST_BOARDS];
        let mut live = None;
        for ((strengths, [high_seats, low_seats]), (high, low)) in
            strengths.iter_mut().zip(&mut seats).zip(boards)
        {
            let holders = self.seat(high, high_seats)?;
            let differ = *live.get_or_insert(holders) ^ holders;
            if differ != 0 {
                return Err(PotError::PartlyFolded { player: differ.trailing_zeros() as usize });
            }
            if !low.is_empty() {
                self.seat(low, low_seats)?;
            }
            *strengths =
                Strengths { high: &high_seats[..high.len()], low: &low_seats[..low.len()] };
        }
        self.pay(live.unwrap_or(0), &strengths[..boards.len()])
    }

    /// Pays a pot that everyone else has folded, which needs no cards.
    ///
    /// ```
    /// assert_eq!(primehand::pots::Pots::new(&[1, 2, 6]).uncontested(2)?.payouts(), [0, 0, 9]);
    /// # Ok::<(), primehand::pots::PotError>(())
    /// ```
    pub fn uncontested(self, winner: usize) -> Result<Settlement, PotError> {
        let players = self.bets.len();
        PotError::check_players(1, players)?;
        if winner >= players {
            return Err(PotError::NoSuchPlayer { player: winner, players });
        }
        self.pay(1 << winner, &[Strengths { high: &Seats::default()[..players], low: &[] }])
    }

    /// Writes each player's strength, and returns a bit for each who has a hand.
    #[inline]
    fn seat<S: Strength>(self, ranks: &[S], seats: &mut Seats) -> Result<u16, PotError> {
        if ranks.len() != self.bets.len() {
            return Err(PotError::BetCount { bets: self.bets.len(), players: ranks.len() });
        }
        let mut holders = 0;
        for (player, (seat, rank)) in seats.iter_mut().zip(ranks).enumerate() {
            *seat = [rank.number()];
            holders |= u16::from(rank.number() != 0) << player;
        }
        Ok(holders)
    }

    #[inline]
    fn pay(self, live: u16, boards: &[Strengths<'_, 1>]) -> Result<Settlement, PotError> {
        if live == 0 {
            return Err(PotError::AllFolded);
        }
        PotError::check_total(self.bets, self.dead_money)?;
        let players = self.bets.len();
        let [mut bets, mut payouts] = [[[Wrapping(0); 1]; MOST_PLAYERS]; 2];
        bets.iter_mut().zip(self.bets).for_each(|(seat, &bet)| *seat = [Wrapping(bet)]);
        let dead_money = [Wrapping(self.dead_money)];
        let stakes = Stakes { bets: &mut bets[..players], dead_money, live: [live] };
        let [winners] = rule::pay(stakes, boards, &mut payouts[..players], |_| ());
        Ok(Settlement {
            winners: PlayerSet(winners),
            payouts: payouts.map(|[chips]| chips.0),
            players,
        })
    }
}

impl Settlement {
    /// The players who get part of the main pot.
    #[inline]
    pub const fn winners(&self) -> PlayerSet {
        self.winners
    }

    /// The chips that each player receives, returned ones included. They sum to those put in.
    #[inline]
    pub fn payouts(&self) -> &[u64] {
        &self.payouts[..self.players]
    }
}
