//! The pieces for solvers.

mod brute_force;
mod river;
