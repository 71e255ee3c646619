//! The pieces for solvers.

use criterion::Criterion;

pub fn run(_: &mut Criterion) {}
