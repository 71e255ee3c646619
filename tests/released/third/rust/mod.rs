//! What the release after 7fa5f05 added to the crate.

#[cfg(feature = "cli")]
mod commands;
mod every_hand;
mod games;
mod money;
mod wild;
