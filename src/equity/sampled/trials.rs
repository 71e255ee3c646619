//! The loop that plays one shard: it deals and ranks blocks of tables, as `games::Dealer` and
//! `games::Showdowns` do.

use super::ranges::Ranges;
use crate::cards::shuffle::{Column, DEALS, Random};
use crate::cards::{Card, CardSet};
use crate::equity::category_table::CategoryTable;
use crate::equity::counts::DealCounts;
use crate::equity::player_cards::PlayerCards;
use crate::equity::recorder::{Recorder, ShownHand, Winners};
use crate::equity::scenario::Scenario;
use crate::eval::batch::Kernel;
use crate::games::MOST_PLAYERS;
use crate::games::scoring::Columns;
use crate::games::tables::{BlockStrengths, Pack};
use crate::work::ShouldStop;
use core::ops::Range;
use std::vec::Vec;

/// Asking whether to stop may read a clock, which costs as much as several deals.
const BLOCKS_UNWATCHED: usize = 8;

/// Plays `count` trials, or fewer but at least one if it is stopped.
pub fn play(
    scenario: &Scenario,
    dealer: &Ranges,
    count: usize,
    mut random: Random,
    should_stop: ShouldStop<'_>,
) -> DealCounts {
    let (kernel, players) = (Kernel::best(), scenario.players.len());
    let categories = scenario.details.categories.then(|| CategoryTable::new(scenario.game));
    let mut tables = Tables::new(scenario, &mut random);
    let mut strengths = BlockStrengths::new(scenario.game, players);
    let mut recorder = Recorder::new(scenario);
    let everyone = [(1 << players) - 1; DEALS];

    for (block, done) in (0..count).step_by(DEALS).enumerate() {
        tables.deal(dealer, &mut random);
        let (hands, board) = (tables.hands(), tables.board());
        let hands = &hands[..players];
        strengths.rank(kernel, Columns { hands, board });
        let best = strengths.winners(kernel, &everyone);
        let winners = |deal: usize| Winners { high: best.high[deal], low: best.low[deal] };

        let deals = 0..DEALS.min(count - done);
        deals.clone().for_each(|deal| recorder.record(winners(deal)));
        if recorder.wants_details() {
            for deal in deals {
                let shown = hands.iter().zip(&strengths.high).map(|(hand, strengths)| ShownHand {
                    first_cards: [hand[0][deal], hand[1][deal]],
                    category: categories.as_ref().map_or(0, |table| table.get(strengths[deal])),
                });
                recorder.record_details(shown, board.iter().map(|card| card[deal]), winners(deal));
            }
        }
        if block % BLOCKS_UNWATCHED == 0 && should_stop() {
            break;
        }
    }
    recorder.finish()
}

/// A block of tables, with a column for each card.
struct Tables {
    pack: Pack,
    /// Each hand's known cards and then its others, and the same for the board.
    columns: Vec<Column>,
    hands: Vec<Range<usize>>,
    board: Range<usize>,
    /// The columns of each range.
    ranged: Vec<usize>,
}

impl Tables {
    fn new(scenario: &Scenario, random: &mut Random) -> Self {
        let (mut columns, mut hands) = (Vec::new(), Vec::new());
        let (mut ranged, mut unknown) = (Vec::new(), Vec::new());
        let mut lay = |known: CardSet, needs: usize, dealt: &mut Vec<usize>| {
            let start = columns.len();
            columns.extend(known.iter().map(|card| [card; DEALS]));
            dealt.extend(columns.len()..columns.len() + needs);
            columns.resize(columns.len() + needs, [Card::ALL[0]; DEALS]);
            start..columns.len()
        };
        for player in &scenario.players {
            let dealt = match player {
                PlayerCards::Cards { .. } => &mut unknown,
                _ => &mut ranged,
            };
            hands.push(lay(player.known().hand.cards(), player.needs(), dealt));
        }
        let board = lay(scenario.board.cards(), scenario.to_come, &mut unknown);
        let pack = Pack::new(scenario.unseen, ranged.clone(), unknown, random);
        Self { pack, columns, hands, board, ranged }
    }

    /// Whichever hands the ranges get, as many cards are left, so the rest can follow unweighted.
    fn deal(&mut self, dealer: &Ranges, random: &mut Random) {
        if !self.ranged.is_empty() {
            dealer.deal(&mut self.columns, &self.ranged, random);
        }
        self.pack.deal(&mut self.columns);
    }

    fn hands(&self) -> [&[Column]; MOST_PLAYERS] {
        let mut hands = [&[][..]; MOST_PLAYERS];
        for (hand, own) in hands.iter_mut().zip(&self.hands) {
            *hand = &self.columns[own.clone()];
        }
        hands
    }

    fn board(&self) -> &[Column] {
        &self.columns[self.board.clone()]
    }
}
