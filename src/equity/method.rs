//! The ways to answer a query, and what one will cost.

/// How to answer a [`Query`](super::Query).
///
/// ```
/// use primehand::equity::{Method, Query};
///
/// let report = Query::new(["AK", "22"]).method(Method::Trials(50_000)).run()?;
/// assert_eq!(report.trials, Some(50_000));
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// Exactly if that takes a few seconds at most, and otherwise to a precision of 0.0003, or as
    /// near to it as a few seconds allow where the ranges seldom fit together.
    #[default]
    Auto,
    /// Exactly, unless that would take more than a day.
    Exact,
    /// From this many random deals.
    Trials(u64),
    /// From random deals, until every player's standard error is at most this.
    Precision(f64),
}

/// How a query will be answered, and about how long that takes. It depends only on the query, never
/// on the machine.
///
/// ```
/// use primehand::equity::Query;
///
/// let estimate = Query::new(["AK", "22"]).estimate()?;
/// assert!(estimate.exact && estimate.seconds < 0.01);
/// assert!(!Query::new(["random"; 6]).estimate()?.exact);
/// # Ok::<(), primehand::equity::EquityError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// Whether every deal will be counted, or a sample.
    pub exact: bool,
    /// The time on one thread of a recent desktop CPU.
    pub seconds: f64,
}
