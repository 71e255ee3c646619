//! Why text is not a range.

use crate::cards::Card;
use crate::range::quote::{Quote, Span};
use core::fmt;

/// A token that is not in the notation, or a range that is empty or too long.
///
/// ```
/// let error = "QQ+, AAs".parse::<primehand::range::Range>().unwrap_err();
/// assert_eq!(error.to_string(), r#"column 6: "AAs": a pair is neither suited nor offsuit"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RangeError {
    cause: Cause,
    quote: Quote,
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
    BareWeight,
    TinyWeight,
    TwoWeights,
    Unclosed,
    Unopened,
    NothingBefore,
    WeightLeftOut,
    TwoRanges { first_line: usize },
    WeightCount(usize),
    Empty,
    NothingShared,
    NothingLeft,
    TooLong,
}

impl RangeError {
    pub(super) fn new(cause: Cause, token: &str, span: Option<Span>) -> Self {
        Self { cause, quote: Quote::new(token, span) }
    }

    /// The token at fault (its first 40 characters), if one is.
    ///
    /// ```
    /// assert_eq!("AA,K".parse::<primehand::range::Range>().unwrap_err().token(), Some("K"));
    /// ```
    pub fn token(&self) -> Option<&str> {
        self.quote.token()
    }

    /// The line of the token at fault, from 1, if the fault is at one place in a text.
    pub fn line(&self) -> Option<usize> {
        self.quote.span.map(|span| span.line)
    }

    /// Where in its line that token starts, in characters from 1.
    ///
    /// ```
    /// let error = "QQ+\nA♥K♥, AAs".parse::<primehand::range::Range>().unwrap_err();
    /// assert_eq!((error.line(), error.column(), error.length()), (Some(2), Some(7), Some(3)));
    /// ```
    pub fn column(&self) -> Option<usize> {
        self.quote.span.map(|span| span.column)
    }

    /// How many characters that token has.
    pub fn length(&self) -> Option<usize> {
        self.quote.span.map(|span| span.length)
    }
}

impl fmt::Display for RangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.quote.fmt(f)?;
        f.write_str(match self.cause {
            Cause::Unknown => "not a hand or a range such as AhKh, AKs, TT+, A5s-A2s, 15% or random",
            Cause::LooseSign => "a sign follows its hand with no space, as in QQ+, 99-66 or AA:0.5",
            Cause::LooseNumber => "a number alone is not a hand: write a percentage as 12.5% and a weight as AA:0.5",
            Cause::SuitedPair => "a pair is neither suited nor offsuit",
            Cause::Repeated(card) => return write!(f, "{card} appears twice"),
            Cause::Span => "the ends of a span are two pairs, or two hands of one kind with the same top card or the same gap",
            Cause::OpenSpan => "only pairs run downward: give the span its other end, as in A5s-A2s or T9s-65s",
            Cause::Percentage => "a percentage is a number from 0 to 100",
            Cause::Weight => "a weight is a number from 0 to 1 after \":\" or before \"(\", or from 0 to 100 after \"@\"",
            Cause::BareWeight => "a weight is a number from 0 to 1",
            Cause::TinyWeight => "a weight is 0, or at least 1e-20",
            Cause::TwoWeights => "this is in a group that already has a weight",
            Cause::Unclosed => "this is never closed",
            Cause::Unopened => "this closes nothing that is open",
            Cause::NothingBefore => "\"!\" leaves hands out of those before it, as in 15%,!AA or random,!AA",
            Cause::WeightLeftOut => "hands that are left out take no weight",
            Cause::TwoRanges { first_line } => {
                let line = self.line().unwrap_or(first_line);
                return write!(f, "there are two ranges, on line {first_line} and line {line}: give one at a time");
            }
            Cause::WeightCount(found) => return write!(f, "expected 1326 weights, one for each combo, found {found}"),
            Cause::NothingShared => "nothing is left: the ranges have no combo in common",
            Cause::NothingLeft => "nothing is left: the second range takes away all of the first",
            Cause::Empty => "the range is empty: no combo has a weight above 0",
            Cause::TooLong => "the range is longer than 1 MB",
        })
    }
}

impl core::error::Error for RangeError {}
