//! What is known of one player's cards.

use super::EquityError;
use crate::cards::{Card, CardSet, parse_cards};
use crate::range::Range;
use std::string::String;
use std::vec::Vec;

/// A hand that is known, partly known or random, or a range.
///
/// It converts from cards, from a [`Range`], and from text, which is read when the query runs:
/// `"AsKs"`, `"As?"` (each `?` is an unknown card), `"random"` or, where a hand is two cards,
/// `"QQ+,AK"`.
///
/// ```
/// use primehand::equity::{Player, Query};
///
/// let hero = primehand::parse_hand::<2>("As Ks")?;
/// let report = Query::new([Player::from(hero), Player::from("QQ+,AK")]).run()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Player(Source);

#[derive(Clone, Debug)]
enum Source {
    Text(String),
    Ready(Holding),
}

#[derive(Clone, Debug)]
pub(super) enum Holding {
    Cards { known: Vec<Card>, unknown: usize },
    Random,
    Range(Range),
}

impl Player {
    /// Some known cards, and a number of unknown ones.
    ///
    /// ```
    /// let one_ace = primehand::equity::Player::partly_known(&["As".parse()?], 1);
    /// # Ok::<(), primehand::ParseCardError>(())
    /// ```
    pub fn partly_known(known: &[Card], unknown: usize) -> Self {
        Self(Source::Ready(Holding::Cards { known: known.into(), unknown }))
    }

    /// Any hand, of the same size as the others.
    ///
    /// ```
    /// # use primehand::equity::{Player, Query};
    /// let query = Query::new(["AA".into(), Player::random()]);
    /// ```
    pub fn random() -> Self {
        Self(Source::Ready(Holding::Random))
    }

    pub(super) fn holding(
        &self,
        player: usize,
        deck: CardSet,
        has_ranges: bool,
    ) -> Result<Holding, EquityError> {
        let text = match &self.0 {
            Source::Ready(holding) => return Ok(holding.clone()),
            Source::Text(text) => text,
        };
        if ["random", "any"].iter().any(|word| text.trim().eq_ignore_ascii_case(word)) {
            return Ok(Holding::Random);
        }
        let unknown = text.matches('?').count();
        let known: Result<Vec<Card>, _> = parse_cards(&text.replace('?', " ")).collect();
        let cards = known.map(|known| Holding::Cards { known, unknown });
        let range = || Range::parse(text, deck).map(Holding::Range);
        match cards {
            Ok(Holding::Cards { ref known, .. })
                if has_ranges && unknown == 0 && known.len() != 2 =>
            {
                // "AhKh,QsQc" is a range. If it is not one either, the number of cards is at fault.
                let is_blank = known.is_empty();
                range().or_else(|error| match cards {
                    Ok(cards) if !is_blank && error.token().is_some() => Ok(cards),
                    _ => Err(EquityError::Range { player, error }),
                })
            }
            Ok(cards) => Ok(cards),
            Err(error) if unknown > 0 => Err(EquityError::Cards { player, error }),
            Err(_) if has_ranges => range().map_err(|error| EquityError::Range { player, error }),
            Err(error) => range().map_err(|_| EquityError::Cards { player, error }),
        }
    }
}

impl From<&str> for Player {
    fn from(text: &str) -> Self {
        Self(Source::Text(text.into()))
    }
}

impl From<&String> for Player {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Player {
    fn from(text: String) -> Self {
        Self(Source::Text(text))
    }
}

impl From<Range> for Player {
    fn from(range: Range) -> Self {
        Self(Source::Ready(Holding::Range(range)))
    }
}

impl From<&[Card]> for Player {
    fn from(cards: &[Card]) -> Self {
        Self::partly_known(cards, 0)
    }
}

impl<const N: usize> From<[Card; N]> for Player {
    fn from(cards: [Card; N]) -> Self {
        Self::partly_known(&cards, 0)
    }
}
