//! Settles one table from its players' ranks.

use super::Strength;
use super::division::{Division, Rake};
use super::rule::{self, House, NO_BUTTON, Stakes, Strengths};
use super::{MOST_BOARDS, MOST_PLAYERS, PlayerSet, PotError};
use core::num::Wrapping;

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
    rake: Rake<'a>,
    chip: u64,
    button: Option<usize>,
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
        Self { bets, dead_money: 0, rake: Rake::Total(0), chip: 1, button: None }
    }

    /// Sets the chips in the main pot that are nobody's bet.
    #[inline]
    pub const fn dead_money(self, dead_money: u64) -> Self {
        Self { dead_money, ..self }
    }

    /// Sets what the house takes. It is shared among the pots by their size, and never comes from
    /// an uncalled bet.
    ///
    /// ```
    /// let pots = primehand::pots::Pots::new(&[424, 387]).rake(39);
    /// assert_eq!(pots.settle(&[1u16, 2])?.payouts(), [37, 735]);
    /// # Ok::<(), primehand::pots::PotError>(())
    /// ```
    #[inline]
    pub const fn rake(self, rake: u64) -> Self {
        Self { rake: Rake::Total(rake), ..self }
    }

    /// In place of one [`rake`](Self::rake), sets what leaves each pot, the main pot first.
    #[inline]
    pub const fn rake_by_pot(self, rakes: &'a [u64]) -> Self {
        Self { rake: Rake::ByPot(rakes), ..self }
    }

    /// Sets the smallest amount that can be paid, 1 by default. Every amount must be a multiple of it.
    ///
    /// ```
    /// let pots = primehand::pots::Pots::new(&[25, 25, 25]).chip(25);
    /// assert_eq!(pots.settle(&[9u16, 9, 1])?.payouts(), [50, 25, 0]);
    /// assert_eq!(pots.button(0).settle(&[9u16, 9, 1])?.payouts(), [25, 50, 0]);
    /// # Ok::<(), primehand::pots::PotError>(())
    /// ```
    #[inline]
    pub const fn chip(self, chip: u64) -> Self {
        Self { chip, ..self }
    }

    /// Sets the player who has the button, by default the last. Odd chips start with the next seat.
    #[inline]
    pub const fn button(self, player: usize) -> Self {
        Self { button: Some(player), ..self }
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
        let rakes;
        let house = if let Rake::Total(0) = self.rake {
            self.check(PlayerSet(live))?;
            self.house()
        } else {
            rakes = self.divide(PlayerSet(live))?.rakes().map(|rake| [rake]);
            House { rakes: &rakes, ..self.house() }
        };
        let players = self.bets.len();
        let [mut bets, mut payouts] = [[[Wrapping(0); 1]; MOST_PLAYERS]; 2];
        bets.iter_mut().zip(self.bets).for_each(|(seat, &bet)| *seat = [Wrapping(bet)]);
        let dead_money = [Wrapping(self.dead_money)];
        let stakes = Stakes { bets: &mut bets[..players], dead_money, live: [live] };
        let [winners] = rule::pay(stakes, &house, boards, &mut payouts[..players]);
        Ok(Settlement {
            winners: PlayerSet(winners),
            payouts: payouts.map(|[chips]| chips.0),
            players,
        })
    }

    /// The chip and the button, with no rake.
    #[inline]
    pub(crate) fn house(self) -> House<'static, 1> {
        let button = self.button.map_or(NO_BUTTON, |player| player as u8);
        House { rakes: &[], chip: self.chip, button: [button] }
    }

    /// Checks every amount, and makes the pots of up to ten players.
    pub(crate) fn divide(self, live: PlayerSet) -> Result<Division, PotError> {
        let mut division = Division::new(self.bets, self.dead_money, live);
        self.check_and_rake(live, &mut division).map(|()| division)
    }

    /// Checks every amount, and takes the rake from the pots that they made.
    #[inline]
    pub(crate) fn check_and_rake(
        self,
        live: PlayerSet,
        pots: &mut Division,
    ) -> Result<(), PotError> {
        self.check(live)?;
        pots.rake(self.rake, self.chip)
    }

    /// Checks all but the size of the rake.
    #[inline]
    fn check(self, live: PlayerSet) -> Result<(), PotError> {
        let players = self.bets.len();
        if live.is_empty() {
            return Err(PotError::AllFolded);
        }
        if let Some(button) = self.button.filter(|&button| button >= players) {
            return Err(PotError::NoSuchButton { button, players });
        }
        PotError::check_total(self.bets, self.dead_money)?;
        if self.chip == 1 { Ok(()) } else { self.check_multiples() }
    }

    fn check_multiples(self) -> Result<(), PotError> {
        let chip = self.chip;
        if chip == 0 {
            return Err(PotError::NoChip);
        }
        let is_odd = |amount: &u64| !amount.is_multiple_of(chip);
        if let Some(player) = self.bets.iter().position(is_odd) {
            Err(PotError::OddBet { player, amount: self.bets[player], chip })
        } else if is_odd(&self.dead_money) {
            Err(PotError::OddDeadMoney { amount: self.dead_money, chip })
        } else if let Some(amount) = self.rake.amounts().iter().copied().find(is_odd) {
            Err(PotError::OddRake { amount, chip })
        } else {
            Ok(())
        }
    }
}

impl Settlement {
    /// The players who get part of the main pot.
    #[inline]
    pub const fn winners(&self) -> PlayerSet {
        self.winners
    }

    /// The chips that each player receives, returned ones included. With the rake, they sum to
    /// those put in.
    #[inline]
    pub fn payouts(&self) -> &[u64] {
        &self.payouts[..self.players]
    }
}
