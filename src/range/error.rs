//! Why text is not a range.

use crate::cards::Card;
use core::fmt;
use std::string::String;

/// A token that is not in the notation, or a range that is empty or too long.
///
/// ```
/// let error = "QQ+, AAs".parse::<primehand::range::Range>().unwrap_err();
/// assert_eq!(error.to_string(), r#"column 6: "AAs": a pair is neither suited nor offsuit"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RangeError {
    cause: Cause,
    token: String,
    /// The line and the column, both from 1.
    place: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Unknown,
    LooseSign,
    LooseNumber,
    SuitedPair,
    Repeated(Card),
    Span,
    OpenSpan,
    Percentage,
    Weight,
    TinyWeight,
    TwoWeights,
    Unclosed,
    Unopened,
    Empty,
    TooLong,
}

impl RangeError {
    pub(super) fn new(cause: Cause, token: &str, place: Option<(usize, usize)>) -> Self {
        Self { cause, token: token.chars().take(40).collect(), place }
    }

    /// The token at fault (its first 40 characters), if one is.
    ///
    /// ```
    /// assert_eq!("AA,K".parse::<primehand::range::Range>().unwrap_err().token(), Some("K"));
    /// ```
    pub fn token(&self) -> Option<&str> {
        Some(&*self.token).filter(|token| !token.is_empty())
    }
}

impl fmt::Display for RangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((1, column)) => write!(f, "column {column}: ")?,
            Some((line, column)) => write!(f, "line {line}, column {column}: ")?,
            None => {}
        }
        if let Some(token) = self.token() {
            write!(f, "{token:?}: ")?;
        }
        f.write_str(match self.cause {
            Cause::Unknown => "not a hand or a range such as AhKh, AKs, TT+, A5s-A2s, 15% or random",
            Cause::LooseSign => "a sign follows its hand with no space, as in QQ+, 99-66 or AA:0.5",
            Cause::LooseNumber => "a number alone is not a hand: write a percentage as 12.5% and a weight as AA:0.5",
            Cause::SuitedPair => "a pair is neither suited nor offsuit",
            Cause::Repeated(card) => return write!(f, "{card} appears twice"),
            Cause::Span => "the ends of a span are two pairs, or two hands of one kind with the same top card or the same gap",
            Cause::OpenSpan => "only pairs run downward: give the span its other end, as in A5s-A2s or T9s-65s",
            Cause::Percentage => "a percentage is a number from 0 to 100",
            Cause::Weight => "a weight is a number from 0 to 1 after \":\", or from 0 to 100 after \"@\"",
            Cause::TinyWeight => "a weight is 0, or at least 1e-20",
            Cause::TwoWeights => "this is in a group that already has a weight",
            Cause::Unclosed => "this is never closed",
            Cause::Unopened => "this closes nothing that is open",
            Cause::Empty => "the range is empty: no combo has a weight above 0",
            Cause::TooLong => "the range is longer than 1 MB",
        })
    }
}

impl core::error::Error for RangeError {}
