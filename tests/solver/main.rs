//! The pieces for solvers.

mod boards;
mod brute_force;
mod indexer;
mod order;
mod river;
