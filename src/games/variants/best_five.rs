//! Best five: any five cards play, of up to thirteen.

use super::holdem::Holdem;
use crate::games::scoring::{AnySize, NoLow};
use crate::games::variant::{CategoryCounts, Dealing, Variant};
use crate::rank::Standard;

pub enum BestFive {}

impl Variant for BestFive {
    const DEALING: Dealing = Dealing {
        name: "best-five",
        title: "Best five",
        rule: "best five takes 2 to 8 hole cards with a board, or 5 to 13 cards with none",
        hole: 2..=8,
        usual_hole: 3,
        ranked_cards: 5,
        has_board: true,
        has_common_card: false,
        without_board: Some(5..=13),
        fills: false,
        range_kind: None,
        has_classes: false,
    };

    type MainScoring = AnySize;
    type LowScoring = NoLow;

    const CATEGORY_COUNTS: &[CategoryCounts] = &[
        CategoryCounts::of(
            8,
            &[
                53_476_080,
                236_092_500,
                257_760_900,
                38_493_000,
                67_072_620,
                50_850_320,
                45_652_128,
                2_529_262,
                546_480,
                64_860,
            ],
        ),
        CategoryCounts::of(
            9,
            &[
                69_788_040,
                600_163_200,
                1_442_570_040,
                151_728_780,
                509_071_920,
                453_008_864,
                423_908_824,
                22_247_616,
                5_874_656,
                713_460,
            ],
        ),
        CategoryCounts::of(
            10,
            &[
                37_564_800,
                842_044_140,
                5_560_398_330,
                372_408_960,
                2_797_153_740,
                3_024_664_090,
                2_971_045_612,
                159_262_448,
                49_346_350,
                6_135_750,
            ],
        ),
        CategoryCounts::of(
            11,
            &[
                2_310_000,
                473_054_400,
                14_753_868_360,
                495_467_280,
                11_237_023_320,
                15_671_264_424,
                16_437_200_960,
                953_413_176,
                337_176_880,
                42_950_040,
            ],
        ),
        CategoryCounts::of(
            12,
            &[
                0,
                29_383_200,
                27_204_528_750,
                257_712_000,
                32_985_055_170,
                64_571_154_886,
                74_286_911_848,
                4_866_750_706,
                1_926_349_480,
                251_560_830,
            ],
        ),
        CategoryCounts::of(
            13,
            &[
                0,
                0,
                35_473_102_140,
                14_322_000,
                70_248_446_100,
                215_173_059_408,
                281_969_044_560,
                21_490_969_152,
                9_386_855_140,
                1_257_761_100,
            ],
        ),
        Holdem::<Standard>::CATEGORY_COUNTS[0],
        Holdem::<Standard>::CATEGORY_COUNTS[1],
        Holdem::<Standard>::CATEGORY_COUNTS[2],
    ];
}
