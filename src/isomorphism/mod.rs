//! Hands numbered up to suits.
