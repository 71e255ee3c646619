//! What to verify.

use super::Verdict;
use super::census::{Census, Extent, HandCounts};
use crate::games::Game;
use crate::short_sort::short_sort;
use crate::work::Control;
use core::fmt;
use std::string::ToString;
use std::vec::Vec;

/// A count of categories, on all cores. By default: ten runs of a million random hands, of as many
/// cards as the game deals. In a split game it is the high hands that are counted.
///
/// A sample passes if no category's count is one that chance would give less than once in a million
/// verifications.
///
/// ```
/// use primehand::{games::Game, verify::Verification};
///
/// assert!(Verification::new(Game::BADUGI).exhaustive().run()?.passed);
/// # Ok::<(), primehand::verify::VerifyError>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Verification<'a> {
    game: Game,
    cards: Option<usize>,
    sample: Option<(u64, u64)>,
    seed: u64,
    control: Control<'a>,
}

/// A verification that cannot be run.
///
/// ```
/// # use primehand::{games::Game, verify::Verification};
/// let error = Verification::new(Game::BADUGI).cards(7).run().unwrap_err();
/// assert_eq!(error.to_string(), "badugi is verified with 4 cards, not 7");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum VerifyError {
    /// The game has no known totals for hands of this many cards.
    #[non_exhaustive]
    Cards { game: Game, cards: usize },
    /// The sample has no hands, or more than 64 bits can count.
    SampleSize,
}

impl<'a> Verification<'a> {
    /// The default verification of a game.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            cards: None,
            sample: Some((1_000_000, 10)),
            seed: 0,
            control: Control::default(),
        }
    }

    /// Sets the size of a hand: 5, 6 or 7 cards, or up to 13 in best five. It is 3 in three-card
    /// poker, 4 in badugi and 9 (4 + 5) in Omaha.
    pub fn cards(self, cards: usize) -> Self {
        Self { cards: Some(cards), ..self }
    }

    /// Counts every hand, and demands the known totals exactly.
    pub fn exhaustive(self) -> Self {
        Self { sample: None, ..self }
    }

    /// Counts `runs` runs of so many random hands, and judges them together.
    pub fn sampled(self, hands: u64, runs: u64) -> Self {
        Self { sample: Some((hands, runs)), ..self }
    }

    /// Sets the seed of the random hands (0 by default).
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Is told now and then what fraction of the work is done.
    pub fn on_progress(mut self, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        self.control.progress = Some(progress);
        self
    }

    /// Counts and judges.
    ///
    /// ```
    /// # use primehand::{games::Game, verify::Verification};
    /// assert!(Verification::new(Game::SHORT_DECK).sampled(1000, 1).run()?.passed);
    /// # Ok::<(), primehand::verify::VerifyError>(())
    /// ```
    pub fn run(&self) -> Result<Verdict, VerifyError> {
        self.run_by(|census| self.game.dispatch(census))
    }

    fn run_by(&self, count: impl FnOnce(Census<'_>) -> HandCounts) -> Result<Verdict, VerifyError> {
        let constants = self.game.constants();
        let cards = self
            .cards
            .unwrap_or(constants.category_counts[0].hole + constants.category_counts[0].board);
        let totals =
            constants.category_counts.iter().find(|totals| totals.hole + totals.board == cards);
        let &totals = totals.ok_or(VerifyError::Cards { game: self.game, cards })?;
        let extent = match self.sample {
            None => Extent::All,
            Some((hands, runs)) if matches!(hands.checked_mul(runs), Some(1..)) => {
                Extent::Sample { hands: hands * runs, seed: self.seed }
            }
            Some(_) => return Err(VerifyError::SampleSize),
        };
        let counts = count(Census {
            game: self.game,
            truth: totals,
            deck: constants.deck,
            extent,
            control: &self.control,
        });
        Ok(Verdict::new(constants.categories, counts, totals.counts, cards, self.sample.is_some()))
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cards { game, cards } => {
                let totals = game.constants().category_counts.iter();
                let mut sizes = Vec::from_iter(totals.map(|totals| totals.hole + totals.board));
                short_sort(&mut sizes, |&size| size);
                let sizes = match &sizes[..] {
                    [least, _, _, .., most] => std::format!("{least} to {most}"),
                    few => Vec::from_iter(few.iter().map(usize::to_string)).join(" or "),
                };
                write!(f, "{game} is verified with {sizes} cards, not {cards}")
            }
            Self::SampleSize => write!(f, "hands × runs must be from 1 to {}", u64::MAX),
        }
    }
}

impl core::error::Error for VerifyError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::scoring::AnyFive;
    use crate::rank::Category::{self, *};
    use crate::rank::{HandRank, Standard};

    /// Whether verification passes an evaluator whose categories are changed by `fault`.
    fn passes(verification: Verification<'_>, fault: fn(Category, bool) -> Category) -> bool {
        let category = |strength| {
            let rank = HandRank::new(strength);
            fault(rank.category(), rank.shape().is_wheel()) as usize
        };
        verification.run_by(|census| census.count::<AnyFive<Standard>>(&category)).unwrap().passed
    }

    #[test]
    fn a_wrong_evaluator_fails() {
        let sampled = Verification::new(Game::HOLDEM);
        for verification in [sampled, sampled.cards(5).exhaustive()] {
            assert!(passes(verification, |right, _| right));
            assert!(!passes(verification, |right, wheel| if wheel { HighCard } else { right }));
            assert!(!passes(verification, |right, _| if right == RoyalFlush {
                StraightFlush
            } else {
                right
            }));
        }
    }

    #[test]
    fn a_lucky_rare_hand_raises_no_alarm() {
        // One royal flush in 1,000 five-card hands would put χ² near 650.
        let verdicts = (0..3000).map(|seed| {
            Verification::new(Game::HOLDEM).cards(5).sampled(1000, 1).seed(seed).run().unwrap()
        });
        let lucky = verdicts
            .inspect(|verdict| assert!(verdict.passed))
            .filter(|verdict| verdict.categories[9].count > 0);
        assert!(lucky.count() > 0);
    }
}
