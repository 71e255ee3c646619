//! The loop that plays one shard: it deals blocks of tables as `games::Dealer` does.

use super::ranges::Ranges;
use crate::cards::shuffle::{DEALS, Random};
use crate::equity::counts::DealCounts;
use crate::equity::deal_block::DealBlock;
use crate::equity::player_cards::PlayerCards;
use crate::equity::scenario::Scenario;
use crate::games::tables::Pack;
use crate::work::pauses::{Pace, pause};
use std::vec::Vec;

/// Asking whether to stop may read a clock, which costs as much as several deals.
const BLOCKS_UNWATCHED: usize = 8;

/// Plays `count` trials, or fewer but at least one if it is stopped.
pub async fn play(
    scenario: &Scenario,
    dealer: &Ranges,
    count: usize,
    seconds_each: f64,
    mut random: Random,
    should_stop: impl Fn() -> bool,
) -> DealCounts {
    let mut block = DealBlock::new(scenario);
    let (mut ranged, mut others) = (Vec::new(), Vec::new());
    for (player, columns) in block.unknown.iter().enumerate() {
        match scenario.players.get(player) {
            None | Some(PlayerCards::Cards { .. }) => others.extend(columns.clone()),
            Some(_) => ranged.extend(columns.clone()),
        }
    }
    let mut pack = Pack::new(scenario.unseen, ranged.clone(), others, &mut random);
    let mut pace = Pace::default();

    for (blocks, done) in (0..count).step_by(DEALS).enumerate() {
        let mut dealt = if ranged.is_empty() { DEALS } else { 0 };
        while dealt < DEALS {
            dealt = dealer.deal(&mut block.columns, &ranged, dealt, &mut random);
            if dealt < DEALS {
                pause().await;
            }
        }
        // Whichever hands the ranges get, as many cards are left, so the rest can follow unweighted.
        pack.deal(&mut block.columns);
        let deals = DEALS.min(count - done);
        block.record(deals, None);
        block.record_squares(deals);
        if blocks % BLOCKS_UNWATCHED == 0 && should_stop() {
            break;
        }
        pace.after(1e9 * seconds_each * DEALS as f64).await;
    }
    block.finish()
}
