//! What people paste and save.
