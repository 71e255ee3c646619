//! The strongest starting hands, by their share of a deck's combos.

use super::StartingHand;
use super::error::Cause;
use super::parse::number;
use super::starting_hand::BY_PLACE;
use crate::cards::CardSet;
use once_cell::unsync::OnceCell;
use std::vec::Vec;

pub struct Percentiles {
    deck: CardSet,
    /// How many combos of the deck the strongest 0, 1, 2… hands have. Most ranges never ask.
    combos_above: OnceCell<Vec<f64>>,
}

impl Percentiles {
    pub fn new(deck: CardSet) -> Self {
        Self { deck, combos_above: OnceCell::new() }
    }

    /// `15%` or `5%-10%`.
    pub fn read(&self, text: &str) -> Result<Vec<StartingHand>, Cause> {
        let (from, to) = text.split_once('-').unwrap_or(("0", text));
        let (from, to) = (self.cut(from)?, self.cut(to)?);
        Ok(BY_PLACE[from.min(to)..from.max(to)].to_vec())
    }

    /// How many of the strongest hands come nearest to a percentage.
    fn cut(&self, text: &str) -> Result<usize, Cause> {
        let percent =
            number(text.strip_suffix('%').unwrap_or(text)).filter(|&percent| percent <= 100.0);
        let above = self.combos_above.get_or_init(|| self.count());
        let combos = percent.ok_or(Cause::Percentage)? / 100.0 * above[BY_PLACE.len()];
        Ok(above.windows(2).take_while(|step| combos > step[0].midpoint(step[1])).count())
    }

    fn count(&self) -> Vec<f64> {
        let mut above = std::vec![0.0];
        for (place, hand) in BY_PLACE.iter().enumerate() {
            let dealt =
                hand.combos().filter(|cards| cards.iter().all(|&card| self.deck.contains(card)));
            above.push(above[place] + dealt.count() as f64);
        }
        above
    }
}
