//! Why some tables cannot be settled.

use crate::games::GameError;
use core::fmt;

/// A fault in one of many tables, or in the shape of them all.
///
/// ```
/// use primehand::games::{Game, Layout, Showdowns};
///
/// let layout = Layout::new(Game::BADUGI, 1, 2, 0);
/// let error = Showdowns::new(layout, &[0u8, 1, 7, 7], &[]).settle().unwrap_err();
/// assert!(error.to_string().starts_with("table 1: 3s appears twice"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableError {
    /// The first table at fault, from 0; `None` if the fault is in the layout or an array's length.
    pub table: Option<usize>,
    /// What is wrong.
    pub cause: GameError,
}

impl From<GameError> for TableError {
    fn from(cause: GameError) -> Self {
        Self { table: None, cause }
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(table) = self.table {
            write!(f, "table {table}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl core::error::Error for TableError {}
