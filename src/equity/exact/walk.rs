//! Plays every deal of the unknown cards, one by one.

use crate::cards::{Card, CardSet};
use crate::equity::ledger::{self, Ledger};
use crate::equity::report::Sums;
use crate::equity::spot::Spot;
use crate::games::scoring::HoleCards;
use crate::games::variant::{ForGame, Variant};
use crate::work::Control;
use std::vec::Vec;

/// The jobs share out the ways to pick this many first cards.
const SHARED_PICKS: usize = 3;

pub fn run(spot: &Spot, jobs: u64, control: &Control<'_>) -> Option<Sums> {
    // The board is one more hand, and comes last.
    let unknown = spot.seats.iter().map(|seat| seat.unknown).chain([spot.to_come]);
    let picks: Vec<usize> =
        unknown.enumerate().flat_map(|(owner, cards)| core::iter::repeat_n(owner, cards)).collect();
    let board = HoleCards::summed(spot.board);
    let hands: Vec<HoleCards> = spot.seats.iter().map(|seat| seat.known).chain([board]).collect();
    let deck: Vec<Card> = spot.unseen.iter().collect();

    let jobs = if picks.len() > SHARED_PICKS { jobs.min(4096) } else { 1 };
    let job = |job: u64| {
        let (hands, ledger) = (hands.clone(), Ledger::new(spot));
        spot.game.dispatch(Walk {
            picks: &picks,
            deck: &deck,
            hands,
            ledger,
            control,
            skip: job,
            jobs,
        })
    };
    let mut total = std::vec![0; ledger::counts_len(spot)];
    let add =
        |counts: Vec<u128>| total.iter_mut().zip(counts).for_each(|(total, more)| *total += more);
    control.run_all(jobs, job, add).then(|| ledger::sums(spot, &total))
}

struct Walk<'a> {
    /// Whose hand each unknown card goes to.
    picks: &'a [usize],
    deck: &'a [Card],
    hands: Vec<HoleCards>,
    ledger: Ledger,
    control: &'a Control<'a>,
    /// How many beginnings belong to other jobs before this one's next.
    skip: u64,
    jobs: u64,
}

impl Walk<'_> {
    /// Makes this pick and those after it. A hand's cards are picked in falling order: from `below`.
    fn pick<G: Variant>(&mut self, depth: usize, below: usize, used: CardSet) {
        if depth == SHARED_PICKS {
            let is_ours = self.skip == 0;
            self.skip = if is_ours { self.jobs } else { self.skip } - 1;
            if !is_ours {
                return;
            }
        }
        if self.control.is_cancelled() {
            return;
        }
        let (owner, next) = (self.picks[depth], self.picks.get(depth + 1));
        let before = self.hands[owner];
        for (place, &card) in
            self.deck[..below].iter().enumerate().filter(|&(_, &card)| !used.contains(card))
        {
            self.hands[owner] = before.with(&[card]);
            match next {
                Some(&next) => self.pick::<G>(
                    depth + 1,
                    if next == owner { place } else { self.deck.len() },
                    used | card,
                ),
                None => self.play::<G>(),
            }
        }
        self.hands[owner] = before;
    }

    #[inline(always)]
    fn play<G: Variant>(&mut self) {
        if let Some((board, players)) = self.hands.split_last() {
            self.ledger.play::<G>(players.iter().copied(), board.hand);
        }
    }
}

impl ForGame for Walk<'_> {
    type Output = Vec<u128>;

    fn run<G: Variant>(mut self) -> Vec<u128> {
        if self.picks.is_empty() {
            self.play::<G>()
        } else {
            self.pick::<G>(0, self.deck.len(), CardSet::EMPTY)
        }
        self.ledger.close()
    }
}
