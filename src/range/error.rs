//! Why text is not a range.

use crate::cards::{Card, is_hand_with_joker};
use crate::range::quote::{LINE_ENDS, Quote, Span};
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
pub enum Cause {
    Unknown,
    Joker,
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
    TwoRanges { lines: [usize; 2] },
    WeightCount(usize),
    Empty,
    NothingShared,
    NothingLeft,
    TooLong,
    FileTooLong,
    EquilabWeight,
    RowHand,
    RowWeight,
    HalfRow,
    LongRow,
    UnnamedCell,
    RngWeight,
    ChartKey,
    AfterChart,
}

impl Cause {
    /// Puts a cause that suits the form of the text in place of one that speaks of expressions.
    pub fn or(self, fitting: Self) -> Self {
        if matches!(self, Self::Unknown | Self::Weight) { fitting } else { self }
    }
}

/// A cause, and the slice of the text that is to blame. Only its first line is quoted.
pub struct Fault<'a>(pub Cause, pub &'a str);

impl Fault<'_> {
    pub fn within(self, text: &str) -> RangeError {
        let token = self.1.split(LINE_ENDS).next().unwrap_or_default();
        let is_joker = matches!(self.0, Cause::Unknown) && is_hand_with_joker(token);
        RangeError::new(if is_joker { Cause::Joker } else { self.0 }, token, Span::of(text, token))
    }
}

/// A fault of the whole.
impl From<Cause> for RangeError {
    fn from(cause: Cause) -> Self {
        Self::new(cause, "", None)
    }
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
        write!(f, "{}{}", self.quote, self.cause)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Cause::Unknown => "not a hand or a range such as AhKh, AKs, TT+, A5s-A2s, 15% or random",
            Cause::Joker => "ranges take no wild cards, and so no joker",
            Cause::LooseSign => "a sign follows its hand with no space, as in QQ+, 99-66 or AA:0.5",
            Cause::LooseNumber => "a number alone is not a hand: write a percentage as 12.5% and a weight as AA:0.5",
            Cause::SuitedPair => "a pair is neither suited nor offsuit",
            Cause::Repeated(card) => return write!(f, "{card} appears twice"),
            Cause::Span => "the ends of a span are two pairs, or two hands of the same suits or suffix with the same top card or the same gap",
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
            Cause::TwoRanges { lines: [first, second] } => {
                return write!(f, "there are two ranges, on line {first} and line {second}: give one at a time");
            }
            Cause::WeightCount(found) => return write!(f, "expected 1326 weights, one for each combo, found {found}"),
            Cause::NothingShared => "nothing is left: the ranges have no combo in common",
            Cause::NothingLeft => "nothing is left: the second range takes away all of the first",
            Cause::Empty => "the range is empty: no combo has a weight above 0",
            Cause::TooLong => "the range is longer than 1 MB",
            Cause::FileTooLong => "the file is longer than 64 MB",
            Cause::EquilabWeight => "a weight follows its hands, as in JJ@50, or opens braces, as in Power-Equilab's {50:JJ,AQs}",
            Cause::RowHand => "a row has a single hand, such as AA, AKs or AhKh; to give several one weight, write QQ+:0.5 with no header",
            Cause::RowWeight => "a hand's weight is a number from 0 to 1, or a percentage with its sign, such as 50%",
            Cause::HalfRow => "expected a hand and its weight",
            Cause::LongRow => "this row has more cells than the first: write a weight as 0.5, or in quotes",
            Cause::UnnamedCell => "only a solver's EV follows a hand and its weight: to pass over other columns, add a header such as hand,weight,note",
            Cause::RngWeight => "in a MonkerSolver file each hand is followed by a line such as 0.5;1200, with a weight from 0 to 1",
            Cause::ChartKey => "a chart maps hands such as AhKh, AKs or TT+ to their weights",
            Cause::AfterChart => "nothing follows the closing brace of a chart",
        })
    }
}

impl core::error::Error for RangeError {}
