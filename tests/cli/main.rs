//! The command line, through the real binary. The expected values are model-labelled.

mod classes;
mod deal;
mod equity;
mod euler;
mod eval;
mod games;
#[cfg(unix)]
mod interrupt;
mod numbers;
mod omaha_ranges;
mod other_evaluators;
mod outs;
mod pots;
mod range;
mod requests;
mod run;
mod showdown;
mod streams;
mod tables;
mod verify;
mod wild;
