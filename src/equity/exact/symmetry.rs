//! The ways to rename the suits that change nothing in a query.

use crate::cards::{Card, CardSet, Combo, combo_index};
use crate::equity::counts::{PlayerCounts, Subtotal};
use std::vec::Vec;

/// The new name of each suit.
#[derive(Clone, Copy)]
struct Renaming([usize; 4]);

impl Renaming {
    fn card(self, card: Card) -> Card {
        Card::ALL[4 * card.rank_index() + self.0[card.suit_index()]]
    }

    fn combo(self, combo: usize) -> usize {
        combo_index(Combo::ALL[combo].cards().map(|card| self.card(card)))
    }

    fn bits(self, cards: CardSet) -> u64 {
        (0..4).map(|suit| (cards.suit_mask(suit) as u64) << (16 * self.0[suit])).sum()
    }
}

/// Among them is always the one that renames nothing.
pub struct Symmetry(Vec<Renaming>);

impl Symmetry {
    /// The renamings that keep these sets of cards, and these weights of combos.
    pub fn new(sets: [CardSet; 2], ranges: &[[f64; Combo::COUNT]]) -> Self {
        let keeps_all = |renaming: &Renaming| {
            let keeps = |weights: &[f64; Combo::COUNT]| {
                (0..Combo::COUNT).all(|combo| weights[combo] == weights[renaming.combo(combo)])
            };
            let keeps_sets = sets.iter().all(|&set| renaming.bits(set) == set.bits());
            renaming.0 == [0, 1, 2, 3] || keeps_sets && ranges.iter().all(keeps)
        };
        let names = (0..256).map(|names| [0, 2, 4, 6].map(|shift| names >> shift & 3));
        let distinct = names.filter(|names| (0..4).all(|suit| names.contains(&suit)));
        Self(distinct.map(Renaming).filter(keeps_all).collect())
    }

    /// How many boards this one can be renamed to, itself included, if it is the first of them.
    pub fn stands_for(&self, board: CardSet) -> Option<usize> {
        let renamed = || self.0.iter().map(|renaming| renaming.bits(board));
        let is_first = renamed().all(|bits| bits >= board.bits());
        is_first.then(|| self.0.len() / renamed().filter(|&bits| bits == board.bits()).count())
    }

    /// Shares what was counted for combos and cards evenly among those that they stood for.
    pub fn spread(&self, own: &mut PlayerCounts) {
        if self.0.len() > 1 {
            own.combos = self.average(&own.combos, Renaming::combo);
            let card = |renaming: Renaming, index| renaming.card(Card::ALL[index]).index().into();
            own.next_cards = self.average(&own.next_cards, card);
        }
    }

    fn average(&self, list: &[Subtotal], rename: fn(Renaming, usize) -> usize) -> Vec<Subtotal> {
        let count = self.0.len() as f64;
        let average = |index: usize| {
            let mut sum = Subtotal::default();
            self.0.iter().for_each(|&renaming| sum.add(list[rename(renaming, index)]));
            Subtotal { deals: sum.deals / count, shares: sum.shares / count }
        };
        (0..list.len()).map(average).collect()
    }
}
