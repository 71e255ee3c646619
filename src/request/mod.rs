//! The one door for front ends: text and options in, plain results out. A release promises nothing
//! about this module.
//!
//! Each question has a file, with a request that deserializes from plain options and results that
//! serialize. A front end fills the request, calls `run`, and converts or prints the result. A field
//! that is added to a result is in the command line's JSON at once, and tests fail until TypeScript's
//! types are written again and Python's class has it. A result's `serde` name is its name in those languages.
//!
//! Nothing here needs a thread or a clock. Hot paths do not come this way.

mod all_ins;
mod betting;
mod cards;
mod class;
mod equity;
mod error;
mod escape;
mod evaluate;
mod every_hand;
mod game;
mod look_up_tables;
mod money;
mod number;
mod outs;
mod range;
mod rank;
mod seed;
mod showdown;
#[cfg(all(test, feature = "omaha"))]
mod typescript;
mod wild;

pub use crate::games::wild_tables::wild_strengths;
pub use crate::verify::{
    every_class::every_class,
    rank_file::{RankFile, RankFileError},
};
pub use all_ins::{AllInBets, RowFault};
pub use betting::BettingRequest;
pub use cards::Cards;
pub use equity::{
    ClassEquityResult, ComboResult, EquityRequest, EquityResult, EquitySteps, EquityWork,
    EstimateResult, Holding, PlayerEquityResult,
};
pub use error::{Error, ErrorKind};
pub use escape::escaped;
pub use evaluate::{EvaluateRequest, HandResult, StartingHandResult};
pub use every_hand::HandWalk;
pub use game::game;
/// Values by name, in an order that means something.
pub use indexmap::IndexMap as Named;
pub use look_up_tables::LookUpTables;
pub use money::Amount;
pub use number::whole_number;
pub use outs::{OutsRequest, OutsResult, PlayerOutsResult};
pub use range::{
    CombineRequest, Operation, RangeCount, RangeRequest, RangeResult, WeightedCombo, combo_name,
    omaha_chart_text, range_of_chart, range_without,
};
#[cfg(feature = "omaha")]
pub use range::{OmahaRangeRequest, OmahaRangeResult};
pub use rank::{AnyRank, categories};
pub use seed::seed;
pub use showdown::{PotResult, SeatResult, ShowdownRequest, ShowdownResult};
pub use wild::{wilds, with_joker_advice};
