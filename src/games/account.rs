//! A showdown's chips, accounted for in full: each pot on each board. They move by the rule in
//! `crate::pots`.

use super::betting::Betting;
use super::contest::Contest;
use super::{Evaluation, GameError, Outcome, Pot, Seat, reason};
use crate::cards::CardOrJoker;
use crate::pots::rule::{Contested, Strengths, parts_of};
use crate::pots::{Division, PlayerSet, PotSize};
use core::num::Wrapping;
use std::vec::Vec;

/// One board, and what each player's cards make on it, if they were shown.
pub struct ShownBoard<'a> {
    pub cards: &'a [CardOrJoker],
    pub hands: Vec<Option<Evaluation>>,
}

/// A table whose chips have been checked.
pub struct Account<'a> {
    betting: &'a Betting,
    players: usize,
    live: PlayerSet,
    division: Division,
    /// All the chips put in.
    total: u64,
}

impl<'a> Account<'a> {
    /// Takes the `live` players that [`Betting::live_players`] gave.
    pub fn new(betting: &'a Betting, players: usize, live: PlayerSet) -> Result<Self, GameError> {
        let division = betting.pots(players).divide(live)?;
        let total = betting.bets.iter().flatten().sum::<u64>() + betting.dead_money;
        Ok(Self { betting, players, live, division, total })
    }

    /// Who wins what on one to four boards, and why.
    pub fn outcome(&self, boards: Vec<ShownBoard<'_>>, is_split: bool) -> Outcome {
        let contest = |board: &ShownBoard<'_>| Contest::new(board.hands.iter().map(Option::as_ref));
        let contests: Vec<Contest> = boards.iter().map(contest).collect();
        let strengths: Vec<_> = contests.iter().map(Contest::strengths).collect();
        // By pot, and then by board.
        let parts: Vec<Vec<Pot>> =
            self.division.pots().iter().map(|&pot| self.pay(pot, &strengths)).collect();
        let on_board = |(number, board)| {
            let pots = parts.iter().map(|parts: &Vec<Pot>| Pot::clone(&parts[number])).collect();
            self.outcome_on(board, pots, contests.len(), is_split)
        };
        let each: Vec<Outcome> = boards.into_iter().enumerate().map(on_board).collect();

        let mut outcome = each[0].clone();
        let has_won = |player: &usize| each.iter().any(|board| board.winners.contains(player));
        outcome.winners = self.live.iter().filter(has_won).collect();
        outcome.pots = parts.iter().map(|parts| whole(parts)).filter(|pot| pot.chips > 0).collect();
        for (player, seat) in outcome.players.iter_mut().enumerate() {
            let on_each = || each.iter().map(|board| &board.players[player]);
            seat.returned = self.division.returned[player];
            seat.payout = seat.returned + on_each().map(|seat| seat.payout).sum::<u64>();
            seat.share = seat.returned as f64 / self.total.max(1) as f64
                + on_each().map(|seat| seat.share).sum::<f64>();
        }
        if each.len() > 1 {
            outcome.boards = each;
        }
        outcome
    }

    /// Pays one pot, and gives its part on each board.
    fn pay(&self, pot: PotSize, boards: &[Strengths<'_, 1>]) -> Vec<Pot> {
        let house = self.betting.pots(self.players).house();
        let mut contested = Contested::new([Wrapping(pot.chips - pot.rake)], [pot.players.0]);
        let on_board = |board: usize| {
            let mut paid = std::vec![[Wrapping(0)]; self.players];
            let winners = contested.pay_board(&house, boards, board, &mut paid);
            let payouts: Vec<u64> = paid.iter().map(|[chips]| chips.0).collect();
            let [Wrapping(chips)] =
                parts_of(&[Wrapping(pot.chips)], board, boards.len(), house.chip);
            let list = |[players]: [u16; 1]| PlayerSet(players).iter().collect();
            Pot {
                chips,
                players: pot.players.iter().collect(),
                winners: list(winners.high),
                low_winners: list(winners.low),
                rake: chips - payouts.iter().sum::<u64>(),
                payouts,
            }
        };
        (0..boards.len()).map(on_board).collect()
    }

    /// What is won on one of so many boards, given its part of each pot.
    fn outcome_on(
        &self,
        ShownBoard { cards, hands }: ShownBoard<'_>,
        mut parts: Vec<Pot>,
        boards: usize,
        is_split: bool,
    ) -> Outcome {
        let main = &parts[0];
        let contenders: Vec<&Evaluation> =
            main.players.iter().filter_map(|&player| hands[player].as_ref()).collect();
        let reason = reason::explain(&contenders, cards, is_split);
        let wins = |player: &usize| fraction(main, *player) > 0.0;
        let winners = self.live.iter().filter(wins).collect();

        // With no chips at all, the shares are those of the main pot.
        let size = |pot: &PotSize| match self.total {
            0 => 1.0,
            total => (pot.chips - pot.rake) as f64 / total as f64,
        };
        let seat = |(player, evaluation)| {
            let pots = self.division.pots().iter().zip(&parts);
            let share: f64 = pots.map(|(pot, part)| size(pot) * fraction(part, player)).sum();
            Seat {
                evaluation,
                folded: !self.live.contains(player),
                share: share / boards as f64,
                payout: parts.iter().map(|part| part.payouts[player]).sum(),
                returned: 0,
            }
        };
        let players = hands.into_iter().enumerate().map(seat).collect();
        parts.truncate(self.division.pots().iter().filter(|pot| pot.chips > 0).count());
        Outcome { winners, reason, players, pots: parts, boards: Vec::new(), notes: Vec::new() }
    }
}

/// A pot's chips on all the boards, with its winners on the first.
fn whole(parts: &[Pot]) -> Pot {
    let mut whole = parts[0].clone();
    for part in &parts[1..] {
        (whole.chips, whole.rake) = (whole.chips + part.chips, whole.rake + part.rake);
        whole.payouts.iter_mut().zip(&part.payouts).for_each(|(all, more)| *all += more);
    }
    whole
}

/// A player's fraction of a pot, before odd chips are rounded.
fn fraction(pot: &Pot, player: usize) -> f64 {
    let halves = [&pot.winners, &pot.low_winners];
    let won = halves.iter().filter(|winners| winners.contains(&player));
    let parts = won.fold(0.0, |sum, winners| sum + 1.0 / winners.len() as f64);
    if pot.low_winners.is_empty() { parts } else { parts / 2.0 }
}
