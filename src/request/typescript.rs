//! Writes the npm package's result types from the structs here.

use super::*;
use crate::cards::Card;
use crate::equity::NextCard;
use crate::range::Range;
use std::string::String;
use std::{env, format, fs};
use ts_rs::{Config, TS};

const FILE: &str = "bindings/js/ts/types/results.ts";

const HEAD: &str = r#"// Written from the structs in src/request by
//     PRIMEHAND_WRITE=1 cargo test --profile dev --lib typescript -- --ignored

import type { Rank } from "../rank.js";
import type { Draw, MadeHand } from "./common.js";
"#;

/// Types that JavaScript has in a form of its own.
macro_rules! known_as {
    ($($type:ty: $name:literal),*) => {$(
        impl TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                $name.into()
            }

            fn inline(config: &Config) -> String {
                <Self as TS>::name(config)
            }
        }
    )*};
}
known_as!(Card: "string", crate::wild::CardOrJoker: "string", Range: "string", Amount: "number", AnyRank: "Rank");

fn declared<T: TS>() -> String {
    let declaration = T::decl(&Config::new().with_large_int("number"));
    format!("\n{}export {declaration}\n", T::docs().unwrap_or_default())
}

#[test]
#[ignore = "needs the npm package's folder, which the packaged crate lacks"]
fn the_npm_package_has_todays_results() {
    let types = [
        declared::<HandResult>(),
        declared::<StartingHandResult>(),
        declared::<ShowdownResult>(),
        declared::<SeatResult>(),
        declared::<PotResult>(),
        declared::<OutsResult>(),
        declared::<PlayerOutsResult>(),
        declared::<EquityResult>(),
        declared::<PlayerEquityResult>(),
        declared::<ComboResult>(),
        declared::<ClassEquityResult>(),
        declared::<NextCard>(),
        declared::<EstimateResult>(),
        declared::<RangeResult>(),
        declared::<OmahaRangeResult>(),
        declared::<WeightedCombo>(),
        declared::<RangeCount>(),
    ];
    let text = String::from(HEAD) + &types.concat();
    let text = String::from_iter(text.lines().map(|line| format!("{}\n", line.trim_end())));
    if env::var_os("PRIMEHAND_WRITE").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    assert!(
        fs::read_to_string(FILE).unwrap() == text,
        "{FILE} is stale; its head says what to run"
    );
}
