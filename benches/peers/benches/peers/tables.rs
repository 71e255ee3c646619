//! Whole tables.

use criterion::Criterion;

pub fn run(_: &mut Criterion) {}
