//! One board, every combo.
