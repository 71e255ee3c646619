//! Deals the players who have ranges, each deal as often as the product of its weights says.
//!
//! Every player draws independently, and if two take the same card the *whole* deal is redrawn:
//! redrawing only one hand would favour the others.
//!
//! Where that would nearly always fail, the cards that collide most are made *hot*. A table then
//! holds, for each player and each set of hot cards in use, the total weight of the ways to deal the
//! remaining players without a hot card twice. Drawing by those totals never collides on a hot
//! card, and keeps the odds of all other deals in proportion, so the result is still exact.

use super::alias::Alias;
use crate::cards::shuffle::Random;
use crate::cards::{Card, CardSet};
use crate::equity::EquityError;
use crate::equity::spot::Combo;
use std::collections::BTreeMap;
use std::vec::Vec;

/// The table takes 2 MB a player at this size.
const MOST_HOT: usize = 18;

/// A trial run ends at this many deals, or this many attempts.
const PILOT_DEALS: usize = 50;
const PILOT_ATTEMPTS: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Dealer {
    /// Each player's combos, grouped by the hot cards in them.
    groups: Vec<Vec<Group>>,
    /// For each player, the total weight of those after, by the hot cards in use.
    later: Vec<Vec<f64>>,
}

#[derive(Clone, Debug)]
struct Group {
    hot: usize,
    weight: f64,
    combos: Alias,
}

impl Dealer {
    /// The ranges must have at least one deal.
    pub fn new(ranges: &[&[Combo]]) -> Result<Self, EquityError> {
        let mut hot = Vec::new();
        loop {
            let dealer = Self::with_hot(ranges, &hot);
            let (deals, attempts, collisions) = dealer.pilot();
            // Plain attempts are cheap enough to waste; the last two hot cards cost much to add.
            let patience = if hot.is_empty() || hot.len() >= MOST_HOT - 2 {
                PILOT_ATTEMPTS
            } else {
                5 * PILOT_DEALS
            };
            if deals == PILOT_DEALS && attempts <= patience || hot.len() == MOST_HOT {
                return if deals > 0 { Ok(dealer) } else { Err(EquityError::TooRare) };
            }
            let mut worst: Vec<Card> = Card::ALL
                .into_iter()
                .filter(|card| collisions[usize::from(card.index())] > 0)
                .collect();
            worst.sort_by_key(|card| core::cmp::Reverse(collisions[usize::from(card.index())]));
            hot.extend(worst.into_iter().take(2.min(MOST_HOT - hot.len())));
        }
    }

    fn with_hot(ranges: &[&[Combo]], hot: &[Card]) -> Self {
        let group = |range: &&[Combo]| {
            let mut by_hot: BTreeMap<usize, Vec<Combo>> = BTreeMap::new();
            for combo in *range {
                let bits =
                    (0..hot.len()).filter(|&bit| combo.0.contains(&hot[bit])).map(|bit| 1 << bit);
                by_hot.entry(bits.sum()).or_default().push(*combo);
            }
            let weight = |combos: &[Combo]| combos.iter().map(|combo| combo.1).sum();
            by_hot
                .into_iter()
                .map(|(hot, combos)| Group {
                    hot,
                    weight: weight(&combos),
                    combos: Alias::new(&combos),
                })
                .collect()
        };
        let groups: Vec<Vec<Group>> = ranges.iter().map(group).collect();

        let mut later = std::vec![std::vec![1.0; 1 << hot.len()]];
        for (player, groups) in groups.iter().enumerate().skip(1).rev() {
            let total = |used: usize| match used.count_ones() as usize <= 2 * player {
                true => options(groups, &later[0], used).map(|(_, weight)| weight).sum(),
                false => 0.0,
            };
            let totals = (0..1 << hot.len()).map(total).collect();
            later.insert(0, totals);
        }
        Self { groups, later }
    }

    /// The deals made, the attempts that they took, and how often each card collided.
    fn pilot(&self) -> (usize, usize, [u32; 52]) {
        let (mut random, mut hands) =
            (Random::new(0, 0), std::vec![[Card::ALL[0]; 2]; self.groups.len()]);
        let (mut deals, mut attempts, mut collisions) = (0, 0, [0; 52]);
        while deals < PILOT_DEALS && attempts < PILOT_ATTEMPTS {
            attempts += 1;
            match self.attempt(&mut random, &mut hands) {
                Ok(()) => deals += 1,
                Err(cards) => {
                    cards.iter().for_each(|card| collisions[usize::from(card.index())] += 1)
                }
            }
        }
        (deals, attempts, collisions)
    }

    /// Fills in a hand for each range.
    #[inline(always)]
    pub fn deal(&self, random: &mut Random, hands: &mut [[Card; 2]]) {
        while self.attempt(random, hands).is_err() {}
    }

    /// Fails with the cards that collided.
    #[inline(always)]
    fn attempt(&self, random: &mut Random, hands: &mut [[Card; 2]]) -> Result<(), CardSet> {
        let (mut taken, mut used) = (CardSet::EMPTY, 0);
        for ((groups, later), hand) in self.groups.iter().zip(&self.later).zip(hands) {
            let group = match &groups[..] {
                [only] => only,
                _ => pick(groups, later, used, random.bits()),
            };
            *hand = group.combos.draw(random.bits());
            let cards = CardSet::from_iter(*hand);
            if !taken.is_disjoint(cards) {
                return Err(taken & cards);
            }
            (taken, used) = (taken | cards, used | group.hot);
        }
        Ok(())
    }
}

/// The groups that are still open, each with the total weight of the deals that go on from it.
fn options<'a>(
    groups: &'a [Group],
    later: &[f64],
    used: usize,
) -> impl Iterator<Item = (&'a Group, f64)> {
    let open = groups.iter().filter(move |group| group.hot & used == 0);
    open.map(move |group| (group, group.weight * later[used | group.hot]))
}

fn pick<'a>(groups: &'a [Group], later: &[f64], used: usize, bits: u64) -> &'a Group {
    let total: f64 = options(groups, later, used).map(|(_, weight)| weight).sum();
    let (mut left, mut picked) = (total * (bits as f64 / 2f64.powi(64)), &groups[0]);
    for (group, weight) in options(groups, later, used).filter(|&(_, weight)| weight > 0.0) {
        (picked, left) = (group, left - weight);
        if left < 0.0 {
            break;
        }
    }
    picked
}
