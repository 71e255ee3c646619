//! The pieces for solvers.
