//! A program written against the release.
