//! Gathers many sets of hands into one, in about the time that sorting them would take.

use super::diagram::{Budget, Diagram, TooIntricate};
use super::mask::Mask;
use std::vec::Vec;

/// A list that grows longer than this becomes a diagram.
const LONGEST_LIST: usize = 100_000;

/// The hands that some part of a text names.
pub enum Named {
    /// Whole hands wait in a list, since one diagram for thousands is far cheaper than one for each.
    Listed(Vec<(Mask, f64)>),
    Diagram(Diagram),
}

impl Named {
    /// Gives every hand this weight, where all had the same.
    pub fn set_weight(&mut self, weight: f64) {
        match self {
            Self::Listed(hands) => hands.iter_mut().for_each(|hand| hand.1 = weight),
            Self::Diagram(diagram) => diagram.set_weight(weight),
        }
    }

    pub fn into_diagram(self, hole: usize, budget: &mut Budget) -> Result<Diagram, TooIntricate> {
        match self {
            Self::Listed(hands) => Diagram::from_list(hole, hands, budget),
            Self::Diagram(diagram) => Ok(diagram),
        }
    }
}

/// A hand that is named twice has its last weight.
pub struct Union {
    hole: usize,
    /// From the earliest. Each is under half the size of the one before it.
    parts: Vec<Diagram>,
    /// Named after all the parts.
    listed: Vec<(Mask, f64)>,
}

impl Union {
    pub fn new(hole: usize) -> Self {
        Self { hole, parts: Vec::new(), listed: Vec::new() }
    }

    /// The memory held, in edges or their like.
    pub fn size(&self) -> usize {
        self.parts.iter().map(Diagram::size).sum::<usize>() + 2 * self.listed.len()
    }

    pub fn add(&mut self, named: Named, budget: &mut Budget) -> Result<(), TooIntricate> {
        match named {
            Named::Listed(hands) => {
                self.listed.extend(hands);
                if self.listed.len() > LONGEST_LIST { self.close_list(budget) } else { Ok(()) }
            }
            Named::Diagram(diagram) => {
                self.close_list(budget)?;
                self.push(diagram, budget)
            }
        }
    }

    pub fn finish(mut self, budget: &mut Budget) -> Result<Named, TooIntricate> {
        let Some(mut whole) = self.parts.pop() else { return Ok(Named::Listed(self.listed)) };
        if !self.listed.is_empty() {
            whole = whole.or(&Diagram::from_list(self.hole, self.listed, budget)?, budget)?;
        }
        while let Some(earlier) = self.parts.pop() {
            whole = earlier.or(&whole, budget)?;
        }
        Ok(Named::Diagram(whole))
    }

    fn close_list(&mut self, budget: &mut Budget) -> Result<(), TooIntricate> {
        match core::mem::take(&mut self.listed) {
            hands if hands.is_empty() => Ok(()),
            hands => self.push(Diagram::from_list(self.hole, hands, budget)?, budget),
        }
    }

    fn push(&mut self, mut part: Diagram, budget: &mut Budget) -> Result<(), TooIntricate> {
        while let Some(earlier) = self.parts.pop_if(|earlier| earlier.size() <= 2 * part.size()) {
            part = earlier.or(&part, budget)?;
        }
        self.parts.push(part);
        Ok(())
    }
}
