//! Omaha ranges.

use criterion::Criterion;

pub fn run(_: &mut Criterion) {}
