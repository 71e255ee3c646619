//! The hands that have a card for each place of a run, such as `AxKxRR`.
//!
//! The suit letters are given their suits in every way, and the results joined. For each way, the
//! cards of a hand are taken from the highest down, keeping every set of places that they could
//! have filled so far: six places have 64 sets, so all of that is a word or two.

use super::diagram::{Budget, Builder, Diagram, Id, NOWHERE, TooIntricate};
use super::mask::{self, DECK, Mask, SUIT_ORDERS};
use super::union::{Named, Union};
use rustc_hash::FxHashMap;
use std::vec::Vec;

/// What one card of a hand must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub cards: Mask,
    /// Places with the same letter have the same rank, and those with another letter another.
    pub rank_letter: Option<char>,
    /// Likewise for suits, from 0 for `w` to 3 for `z`.
    pub suit_letter: Option<usize>,
}

impl Place {
    pub const fn of(cards: Mask) -> Self {
        Self { cards, rank_letter: None, suit_letter: None }
    }
}

/// The hands of `hole` cards that fill these places, of which there are no more than that.
pub fn matching(places: &[Place], hole: usize, budget: &mut Budget) -> Result<Named, TooIntricate> {
    let with_suits = |order: &[usize; 4]| {
        let suited = places.iter().map(|place| Place {
            cards: place.cards & place.suit_letter.map_or(DECK, |at| mask::of_suit(order[at])),
            suit_letter: None,
            ..*place
        });
        let mut places: Vec<Place> = suited.collect();
        places.resize(hole, Place::of(DECK));
        places.sort_unstable();
        places
    };
    let orders = if places.iter().any(|place| place.suit_letter.is_some()) { 24 } else { 1 };
    let mut ways: Vec<Vec<Place>> = SUIT_ORDERS[..orders].iter().map(with_suits).collect();
    ways.sort_unstable();
    ways.dedup();
    budget.spend(10 * orders)?;

    let mut union = Union::new(hole);
    for places in ways {
        union.add(matching_suited(&places, budget)?, budget)?;
    }
    union.finish(budget)
}

impl Diagram {
    /// The hands of `hole` cards that hold these.
    pub fn holding(cards: Mask, hole: usize) -> Self {
        let places: Vec<Place> = mask::indices(cards).map(|card| Place::of(1 << card)).collect();
        let budget = &mut Budget::default();
        let hands =
            matching(&places, hole, budget).and_then(|hands| hands.into_diagram(hole, budget));
        hands.expect("a few cards come near no limit")
    }
}

/// As [`matching`], with a place for every card and no suit letters.
fn matching_suited(places: &[Place], budget: &mut Budget) -> Result<Named, TooIntricate> {
    if places.iter().all(|place| place.cards.is_power_of_two() && place.rank_letter.is_none()) {
        let hand = places.iter().fold(0, |hand, place| hand | place.cards);
        let is_whole = hand.count_ones() as usize == places.len();
        return Ok(Named::Listed(is_whole.then_some((hand, 1.0)).into_iter().collect()));
    }
    let mut builder = Builder::new(places.len(), budget);
    Matcher::new(places).node(&mut builder, Progress { free: 1, lettered: 0, last: 52 })?;
    builder.finish().map(Named::Diagram)
}

/// A bit for each set of places: bit `0b101` for the first and the third.
type PlaceSets = u64;

/// The sets that hold each place.
const HOLDING: [PlaceSets; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// The sets of places that the first cards of a hand can fill.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Progress {
    /// Where no letter stands for the rank of the last card.
    free: PlaceSets,
    /// Where one does.
    lettered: PlaceSets,
    last: usize,
}

struct Matcher<'a> {
    places: &'a [Place],
    /// For each place with a rank letter, the sets that hold any place with that letter.
    begun: [PlaceSets; 6],
    /// The sets that hold all of each letter's places, or none of them.
    settled: PlaceSets,
    done: FxHashMap<Progress, Id>,
}

impl<'a> Matcher<'a> {
    fn new(places: &'a [Place]) -> Self {
        let (mut begun, mut settled) = ([0; 6], PlaceSets::MAX);
        for (at, place) in places.iter().enumerate().filter(|place| place.1.rank_letter.is_some()) {
            let alike = places.iter().zip(HOLDING);
            let alike = alike.filter(|(other, _)| other.rank_letter == place.rank_letter);
            begun[at] = alike.fold(0, |begun, (_, sets)| begun | sets);
            settled &= HOLDING[at] | !begun[at];
        }
        Self { places, begun, settled, done: FxHashMap::default() }
    }

    fn node(&mut self, builder: &mut Builder<'_>, now: Progress) -> Result<Id, TooIntricate> {
        let sets = now.free | now.lettered;
        if sets == 0 {
            return Ok(NOWHERE);
        }
        if let Some(&node) = self.done.get(&now) {
            return Ok(node);
        }
        let open = self.places.iter().zip(HOLDING).filter(|(_, holding)| sets & !holding != 0);
        let node = match open.map(|(place, _)| place.cards).reduce(|cards, more| cards | more) {
            None => builder.leaf(1.0),
            Some(cards) => builder.node(cards & mask::below(now.last), |builder, card| {
                self.node(builder, self.with_card(now, card))
            })?,
        };
        self.done.insert(now, node);
        Ok(node)
    }

    fn with_card(&self, now: Progress, card: usize) -> Progress {
        let (free, lettered) = match card / 4 == now.last / 4 {
            true => (now.free, now.lettered),
            false => (now.free | now.lettered & self.settled, 0),
        };
        let mut next = Progress { free: 0, lettered: 0, last: card };
        // A set is hopeless if it lacks a place that no lower card can fill.
        let mut hopeful = PlaceSets::MAX;
        for (at, place) in self.places.iter().enumerate() {
            let fill = |sets: PlaceSets| (sets & !HOLDING[at]) << (1 << at);
            match place.rank_letter {
                _ if place.cards >> card & 1 == 0 => {}
                Some(_) => next.lettered |= fill(free | lettered & self.begun[at]),
                None => {
                    next.free |= fill(free);
                    next.lettered |= fill(lettered);
                }
            }
            if place.cards & mask::below(card) == 0 {
                hopeful &= HOLDING[at];
            }
        }
        Progress { free: next.free & hopeful, lettered: next.lettered & hopeful, ..next }
    }
}
