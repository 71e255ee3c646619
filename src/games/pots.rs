//! Builds the main and side pots, and pays them out.

use super::{Evaluation, Played, Pot, Seat};
use std::vec::Vec;

impl Pot {
    /// A pot among some players who have all shown their cards.
    pub(crate) fn among(players: Vec<usize>, chips: u64, hands: &[Option<&Evaluation>]) -> Self {
        let best = |score: fn(&Evaluation) -> Option<u32>| {
            let score = |player: &usize| hands[*player].and_then(score);
            let top = players.iter().filter_map(score).max();
            players.iter().copied().filter(|player| top.is_some() && score(player) == top).collect()
        };
        let winners = best(|hand| Some(hand.hand.score()));
        let low_winners = best(|hand| hand.low.as_ref().map(Played::score));
        Self { chips, players, winners, low_winners }
    }

    /// Everyone who gets a part, in seat order.
    pub(crate) fn all_winners(&self) -> Vec<usize> {
        let wins =
            |player: &usize| self.winners.contains(player) || self.low_winners.contains(player);
        self.players.iter().copied().filter(wins).collect()
    }

    /// Pays the pot, which is this `fraction` of all the chips. The odd chip goes to the high half,
    /// and within a half to the earliest seats.
    pub(super) fn pay(&self, fraction: f64, seats: &mut [Seat]) {
        let (low_chips, part) = if self.low_winners.is_empty() {
            (0, fraction)
        } else {
            (self.chips / 2, fraction / 2.0)
        };
        for (winners, chips) in
            [(&self.winners, self.chips - low_chips), (&self.low_winners, low_chips)]
        {
            let count = winners.len() as u64;
            for (&winner, turn) in winners.iter().zip(0..) {
                seats[winner].payout += chips / count + u64::from(turn < chips % count);
                seats[winner].share += part / count as f64;
            }
        }
    }
}

/// The part of each bet that is in play: no more than some other player also put in, and no more
/// than a live player did.
pub fn matched(bets: &[u64], live: &[usize]) -> Vec<u64> {
    let most_live = live.iter().map(|&player| bets[player]).max().unwrap_or(0);
    let others = |player: usize| (0..bets.len()).filter(move |&other| other != player);
    let most_other = |player: usize| others(player).map(|other| bets[other]).max().unwrap_or(0);
    (0..bets.len()).map(|player| bets[player].min(most_live).min(most_other(player))).collect()
}

/// One pot for each size of bet that a live player made, from the smallest.
pub fn build(matched: &[u64], live: &[usize], hands: &[Option<&Evaluation>]) -> Vec<Pot> {
    let mut levels: Vec<u64> = live.iter().map(|&player| matched[player]).chain([0]).collect();
    levels.sort_unstable();
    levels.dedup();
    let pot = |step: &[u64]| {
        let chips = matched.iter().map(|bet| bet.clamp(&step[0], &step[1]) - step[0]).sum();
        let players = live.iter().copied().filter(|&player| matched[player] >= step[1]);
        Pot::among(players.collect(), chips, hands)
    };
    levels.windows(2).map(pot).collect()
}
