//! Two players after the flop, one board at a time, without pairing up their combos: a [`River`]
//! tells how each of one player's combos fares against all of the other's.
//!
//! Boards that differ only by suits which nothing tells apart are swept once between them.

use super::engine::{Engine, Part};
use super::symmetry::Symmetry;
use crate::cards::{Card, CardSet, Combo, combo_index};
use crate::equity::category_table::CategoryTable;
use crate::equity::counts::{DealCounts, HeadsUp, PlayerCounts};
use crate::equity::player::has_combos;
use crate::equity::player_cards::{PlayerCards, complete};
use crate::equity::scenario::Scenario;
use crate::eval::batch::vectorized::vectorized;
use crate::games::scoring::HoleCards;
use crate::river::River;
use crate::work::ShouldStop;
use std::boxed::Box;
use std::vec::Vec;

type Weights = [f64; Combo::COUNT];

const SET_UP_NANOSECONDS: f64 = 15_000.0;
const BOARD_NANOSECONDS: f64 = 6000.0;

pub struct Sweep {
    weights: Box<[Weights; 2]>,
    symmetry: Symmetry,
    /// One of each kind of whole board, and how many are of that kind.
    boards: Vec<([Card; 5], f64)>,
    river: Box<River>,
    categories: Option<CategoryTable>,
}

impl Sweep {
    pub fn least(scenario: &Scenario) -> f64 {
        // At most the three suits that a flop of one suit leaves are alike, in six orders.
        SET_UP_NANOSECONDS + BOARD_NANOSECONDS * scenario.boards() as f64 / 6.0
    }

    pub fn new(scenario: &Scenario) -> Option<Self> {
        let [first, second] = &scenario.players[..] else { return None };
        let game = scenario.game;
        // Two known hands have nothing to sweep.
        if scenario.to_come > 2 || scenario.hands() == 2 || !has_combos(game) || game.is_split() {
            return None;
        }
        let weights = Box::new([first, second].map(|player| weights(player, scenario.unseen)));
        let symmetry = Symmetry::new([scenario.board.cards(), scenario.unseen], &weights[..]);
        let mut boards = Vec::new();
        let shown = HoleCards::summed(scenario.board);
        complete(shown, scenario.to_come, scenario.unseen, &mut |board| {
            let board = board.hand.cards();
            boards.extend(symmetry.stands_for(board).map(|alike| (five(board), alike as f64)));
        });
        let river = Box::new(River::new(game, &boards[0].0).ok()?);
        let categories = scenario.details.categories.then(|| CategoryTable::new(game));
        Some(Self { weights, symmetry, boards, river, categories })
    }

    /// Adds the categories and combos of one player on one board.
    fn add_details(&self, own: &mut PlayerCounts, player: usize, board: &SweptBoard, alike: f64) {
        for (combo, &weight) in self.weights[player].iter().enumerate() {
            let subtotal = board.result(combo).subtotal(alike * weight);
            if let Some(categories) = &self.categories {
                own.categories[categories.get(board.river.strengths()[combo])] += subtotal.deals;
            }
            if let Some(held) = own.combos.get_mut(combo) {
                held.add(subtotal);
            }
        }
    }
}

fn five(board: CardSet) -> [Card; 5] {
    let mut cards = board.iter();
    [(); 5].map(|()| cards.next().expect("a whole board has five cards"))
}

fn weights(player: &PlayerCards, unseen: CardSet) -> Weights {
    let mut weights = [0.0; Combo::COUNT];
    player.each_hand(unseen, |hand, weight| weights[combo_index(hand.cards())] = weight);
    // A river needs only one walk for weights on this grid. Those that it would harm stay off it.
    let largest = weights.iter().fold(0.0, |largest, &weight| weight.max(largest));
    let grid = 2f64.powi(largest.log2().ceil() as i32 + 10);
    for weight in &mut weights {
        let rounded = (*weight + grid) - grid;
        if (rounded - *weight).abs() <= 1e-10 * *weight {
            *weight = rounded;
        }
    }
    weights
}

impl Engine for Sweep {
    fn nanoseconds(&self, scenario: &Scenario) -> f64 {
        let walks = if scenario.details.combos || scenario.details.categories { 3.0 } else { 1.0 };
        SET_UP_NANOSECONDS + walks * BOARD_NANOSECONDS * self.boards.len() as f64
    }

    fn parts(&self, wanted: u64) -> u64 {
        wanted
    }

    fn count(&self, scenario: &Scenario, part: Part, _: ShouldStop<'_>) -> DealCounts {
        let (mut counts, details) = (DealCounts::new(scenario), scenario.details);
        let mut swept = SweptBoard::new(&self.river);
        for (board, alike) in part.slice(&self.boards) {
            swept.river.prepare(board).expect("the board has been checked");
            swept.against(&self.weights[1]);
            let mut first = HeadsUp::default();
            first.add(swept.total(&self.weights[0]), *alike);
            counts.add_heads_up(first);

            if details.next_cards {
                for card in CardSet::from_iter(board) - scenario.board.cards() {
                    for (own, result) in counts.players.iter_mut().zip([first, first.reversed()]) {
                        own.next_cards[usize::from(card.index())].add(result.subtotal(1.0));
                    }
                }
            }
            if details.combos || details.categories {
                self.add_details(&mut counts.players[0], 0, &swept, *alike);
                swept.against(&self.weights[0]);
                self.add_details(&mut counts.players[1], 1, &swept, *alike);
            }
        }
        counts.players.iter_mut().for_each(|own| self.symmetry.spread(own));
        counts
    }
}

/// A board, and the opponent's weight that each combo beats, ties and can meet on it.
struct SweptBoard {
    river: River,
    beats: Weights,
    ties: Weights,
    meets: Weights,
}

impl SweptBoard {
    fn new(river: &River) -> Self {
        let none = [0.0; Combo::COUNT];
        Self { river: river.clone(), beats: none, ties: none, meets: none }
    }

    fn against(&mut self, weights: &Weights) {
        let Self { river, beats, ties, meets } = self;
        river.against(weights, beats, ties, meets).expect("a range's weights run from 0 to 1");
    }

    #[inline(always)]
    fn result(&self, combo: usize) -> HeadsUp {
        let (wins, ties) = (self.beats[combo], self.ties[combo]);
        HeadsUp { wins, ties, losses: self.meets[combo] - wins - ties }
    }

    /// The results of all combos, by these weights.
    fn total(&self, weights: &Weights) -> HeadsUp {
        let [wins, ties, deals] = vectorized(
            #[inline(always)]
            || [dot(&self.beats, weights), dot(&self.ties, weights), dot(&self.meets, weights)],
        );
        HeadsUp { wins, ties, losses: deals - wins - ties }
    }
}

/// Summed in lanes, so that it can be done in vectors, and alike on every CPU.
#[inline(always)]
fn dot(a: &Weights, b: &Weights) -> f64 {
    const LANES: usize = 16;
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
    let mut sums = [0.0; LANES];
    for (a, b) in a.iter().zip(b) {
        (0..LANES).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    a_rest.iter().zip(b_rest).map(|(a, b)| a * b).chain(sums).sum()
}
