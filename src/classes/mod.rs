//! Made hands and draws.
