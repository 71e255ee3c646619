//! Made hands and draws.

use criterion::Criterion;

pub fn run(_: &mut Criterion) {}
