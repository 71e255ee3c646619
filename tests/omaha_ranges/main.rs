//! Omaha ranges.
