//! The library's proof: cards, evaluators, games and Euler scoring, against a brute-force oracle.
//!
//! Expected values written out in these files are model-labelled, but for the well-known category
//! totals and the public data sets that `outside_data` reads.

mod oracle;
mod patterns;
mod support;

mod any_size;
mod batch;
mod best_five;
mod cards;
mod deck;
mod euler_errors;
mod euler_forms;
mod euler_parsers;
mod every_hand;
mod hand_file;
mod misuse;
mod omaha;
mod outside_data;
mod own_evaluator;
mod pots;
mod rankings;
#[cfg(feature = "serde")]
mod serde;
mod short_hands;
mod showdown;
mod showdown_errors;
mod spellings;
mod text;
mod video_poker;
mod walk;
mod wild;
mod wild_showdown;
mod words;
