//! Lists a range's hands, one at a time.

use super::diagram::{Diagram, Id};
use super::mask::{self, Mask};
use crate::cards::CardSet;
use core::fmt;
use core::iter::FusedIterator;
use std::sync::Arc;
use std::vec::Vec;

/// The hands of a range and their weights, from the one with the highest cards down.
///
/// ```
/// let range: primehand::range::omaha::OmahaRange = "AAKKds".parse()?;
/// let mut hands = range.hands("Ah".parse()?);
/// assert_eq!(hands.len(), 3);
/// assert_eq!(hands.next(), Some(("As Ad Ks Kd".parse()?, 1.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Hands {
    diagram: Arc<Diagram>,
    live: Mask,
    left: usize,
    path: Vec<Stop>,
}

#[derive(Clone)]
struct Stop {
    node: Id,
    /// The cards that led here.
    held: Mask,
    untried: Mask,
}

impl Hands {
    pub(super) fn new(diagram: Arc<Diagram>, live: Mask) -> Self {
        let node = diagram.root();
        let path = std::vec![Stop { node, held: 0, untried: diagram.cards(node) & live }];
        Self { left: diagram.count(live) as usize, diagram, live, path }
    }
}

impl Iterator for Hands {
    type Item = (CardSet, f64);

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        loop {
            while self.path.pop_if(|stop| stop.untried == 0).is_some() {}
            let stop = self.path.last_mut()?;
            let card = mask::highest(stop.untried);
            stop.untried ^= 1 << card;
            let (node, held) = (self.diagram.after(stop.node, card), stop.held | 1 << card);
            match self.diagram.cards(node) {
                0 => return Some((mask::to_set(held), self.diagram.leaf_weight(node)?)),
                cards => self.path.push(Stop { node, held, untried: cards & self.live }),
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Hands {}
impl FusedIterator for Hands {}

impl fmt::Debug for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hands({} left)", self.left)
    }
}
