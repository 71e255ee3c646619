//! What the release after 7fa5f05 added to the crate.
