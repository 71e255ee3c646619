//! Reads cards as people write them. `docs/notation.md` lists the spellings.

use super::{Card, CardSet, ParseCardError, Scanner};
use core::ops::Range;
use core::str::FromStr;

/// Reads any number of cards, in the order written. Repeats are let through.
///
/// Cards may be in any letter case, with `T`, `10` or `0`, with suit letters or symbols after or
/// before the rank, run together or apart, in brackets or quotes, and after a hand history's label.
///
/// ```
/// use primehand::{Card, parse_cards};
///
/// let cards: Vec<Card> = parse_cards("Flop: ['As', '10♥', 'DK'] Turn: qC").collect::<Result<_, _>>()?;
/// assert_eq!(format!("{cards:?}"), "[As, Th, Kd, Qc]");
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
pub fn parse_cards(text: &str) -> impl Iterator<Item = Result<Card, ParseCardError>> {
    Scanner::new(text.chars()).map(|found| found.map(|(card, _)| card))
}

/// Reads exactly `N` different cards, spelt as [`parse_cards`] takes them.
///
/// ```
/// use primehand::parse_hand;
///
/// let [first, second] = parse_hand("AsKd")?;
/// assert!(first > second);
/// assert!(parse_hand::<2>("As As").is_err() && parse_hand::<2>("As").is_err());
/// # Ok::<(), primehand::ParseCardError>(())
/// ```
pub fn parse_hand<const N: usize>(text: &str) -> Result<[Card; N], ParseCardError> {
    let mut hand = [Card::ALL[0]; N];
    let end = text.chars().count() + 1;
    let (mut found, mut surplus) = (0, end..end);
    for next in distinct(text) {
        let (card, columns) = next?;
        match hand.get_mut(found) {
            Some(place) => *place = card,
            None => surplus = surplus.start.min(columns.start)..columns.end,
        }
        found += 1;
    }
    if found == N {
        return Ok(hand);
    }
    Err(ParseCardError::count(N, found, surplus.start).with_length(surplus.len()))
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, ParseCardError> {
        parse_hand(text).map(|[card]| card)
    }
}

impl FromStr for CardSet {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, ParseCardError> {
        distinct(text).map(|found| found.map(|(card, _)| card)).collect()
    }
}

/// Whether text is nothing but cards, and a joker is among them.
#[cfg(feature = "std-base")]
pub(crate) fn is_hand_with_joker(text: &str) -> bool {
    let mut faults = parse_cards(text).filter_map(Result::err).peekable();
    faults.peek().is_some() && faults.all(|fault| fault.is_joker())
}

/// The cards and their columns, with a repeat as an error.
fn distinct(text: &str) -> impl Iterator<Item = Result<(Card, Range<usize>), ParseCardError>> {
    let (mut scanner, mut firsts) = (Scanner::new(text.chars()), [0; 52]);
    core::iter::from_fn(move || {
        Some(scanner.next()?.and_then(|(card, column)| {
            let columns = column..scanner.column();
            match core::mem::replace(&mut firsts[usize::from(card.index())], column) {
                0 => Ok((card, columns)),
                first => {
                    Err(ParseCardError::repeated(card, first, column).with_length(columns.len()))
                }
            }
        }))
    })
}
