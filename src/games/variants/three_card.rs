//! Three-card poker: three cards and no board, under a ranking of their own.

use crate::games::scoring::{NoLow, ThreeCards};
use crate::games::variant::{CategoryCounts, Dealing, Variant};

pub enum ThreeCard {}

impl Variant for ThreeCard {
    const DEALING: Dealing = Dealing {
        name: "three-card",
        title: "Three-card poker",
        rule: "three-card poker takes 3 cards, and no board",
        hole: 3..=3,
        usual_hole: 3,
        ranked_cards: 3,
        has_board: false,
        has_common_card: false,
        without_board: Some(3..=3),
        fills: false,
        range_kind: None,
        has_classes: false,
    };

    type MainScoring = ThreeCards;
    type LowScoring = NoLow;

    const CATEGORY_COUNTS: &[CategoryCounts] =
        &[CategoryCounts::of(3, &[16_440, 3_744, 1_096, 720, 52, 48])];
}
