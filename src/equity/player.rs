//! What is known of one player's cards.

use super::error::EquityError;
use crate::cards::{Card, ParseCardError, is_hand_with_joker, parse_cards};
use crate::games::{Game, RangeKind};
#[cfg(feature = "omaha")]
use crate::range::omaha::OmahaRange;
use crate::range::{Range, RangeError};
use std::string::String;
use std::vec::Vec;

/// A hand that is known, partly known or random, or a range.
///
/// It converts from cards, from a [`Range`] or an Omaha range, and from text, which is read when the query runs:
/// `"AsKs"`, `"As?"` (each `?` is an unknown card), `"random"` or, where a hand is two cards,
/// `"QQ+,AK"`, and in Omaha `"AA$ds"`.
///
/// ```
/// use primehand::equity::{Player, Query};
///
/// let hero = primehand::parse_hand::<2>("As Ks")?;
/// let report = Query::new([Player::from(hero), Player::from("QQ+,AK")]).run()?;
/// assert!(report.players[0].equity < 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Player(pub(super) Source);

#[derive(Clone, Debug)]
pub(super) enum Source {
    Text(String),
    Ready(Holding),
}

/// A player as read, before the cards are checked against each other and the game.
#[derive(Clone, Debug)]
pub(super) enum Holding {
    Cards {
        known: Vec<Card>,
        unknown: usize,
    },
    Random,
    Range(Range),
    #[cfg(feature = "omaha")]
    Omaha(OmahaRange),
    /// An empty seat, or a player who has folded, with any cards that were shown.
    Out(Vec<Card>),
}

impl Player {
    /// Some known cards, and a number of unknown ones.
    pub fn partly_known(known: &[Card], unknown: usize) -> Self {
        Self(Source::Ready(Holding::Cards { known: known.into(), unknown }))
    }

    /// Any hand, of the same size as the others.
    pub fn random() -> Self {
        Self(Source::Ready(Holding::Random))
    }

    /// The same player once folded, of whom only the known cards matter. `player` is for errors.
    pub(super) fn folded(&self, player: usize) -> Result<Self, EquityError> {
        let shown = match &self.0 {
            Source::Ready(Holding::Cards { known, .. }) => known.clone(),
            Source::Ready(Holding::Random) => Vec::new(),
            Source::Ready(_) => return Err(EquityError::FoldedRange { player, error: None }),
            Source::Text(text) if is_random(text) => Vec::new(),
            Source::Text(text) => (read_cards(text).0)
                .map_err(|error| EquityError::FoldedRange { player, error: Some(error) })?,
        };
        Ok(Self(Source::Ready(Holding::Out(shown))))
    }

    /// Reads the text, if this is text, in any game but Omaha. `player` is for errors.
    pub(super) fn read(&self, player: usize, game: Game) -> Result<Holding, EquityError> {
        match &self.0 {
            #[cfg(feature = "omaha")]
            Source::Ready(Holding::Omaha(_)) => Err(EquityError::NotOmaha { player }),
            Source::Ready(holding) => Ok(holding.clone()),
            Source::Text(text) => read_text(text, player, game),
        }
    }
}

impl Holding {
    /// The number of cards, where it could differ from one holding to another.
    pub fn size(&self) -> Option<usize> {
        match self {
            Self::Cards { known, unknown } => Some(known.len().saturating_add(*unknown)),
            #[cfg(feature = "omaha")]
            Self::Omaha(range) => Some(range.hole()),
            _ => None,
        }
    }
}

/// Gives every hand one size, if one was asked for or an Omaha range has one.
pub(super) fn settle_size(
    holdings: &mut [Holding],
    game: Game,
    asked: Option<usize>,
) -> Result<(), EquityError> {
    let sizes = game.hole_sizes();
    let size = |holding: &Holding| holding.size().filter(|size| sizes.contains(size));
    let has_range =
        holdings.iter().any(|own| !matches!(own, Holding::Cards { .. }) && size(own).is_some());
    let hole = asked.or_else(|| holdings.iter().find_map(size).filter(|_| has_range));
    let Some(hole) = hole.filter(|_| sizes.start() < sizes.end()) else { return Ok(()) };
    for (player, holding) in holdings.iter_mut().enumerate() {
        match size(holding) {
            Some(found) if found != hole => {
                return Err(EquityError::HoleSize { player, found, hole });
            }
            None if matches!(holding, Holding::Random) => {
                *holding = Holding::Cards { known: Vec::new(), unknown: hole }
            }
            _ => {}
        }
    }
    Ok(())
}

/// Whether the game's ranges are of two-card combos.
pub(super) fn has_combos(game: Game) -> bool {
    game.range_kind() == Some(RangeKind::Holdem)
}

pub(super) fn is_random(text: &str) -> bool {
    ["random", "any"].iter().any(|word| text.trim().eq_ignore_ascii_case(word))
}

/// The known cards, and how many are unknown.
pub(super) fn read_cards(text: &str) -> (Result<Vec<Card>, ParseCardError>, usize) {
    (parse_cards(&text.replace('?', " ")).collect(), text.matches('?').count())
}

fn read_text(text: &str, player: usize, game: Game) -> Result<Holding, EquityError> {
    if is_random(text) {
        return Ok(Holding::Random);
    }
    let (known, unknown) = read_cards(text);
    let is_hand = |known: &Vec<Card>| unknown > 0 || known.len() == 2 || !has_combos(game);
    let known = match known {
        Ok(known) if is_hand(&known) => return Ok(Holding::Cards { known, unknown }),
        known => known,
    };
    // Even good cards, such as "AhKh,QsQc", may be a range.
    match (Range::parse(text, game.deck()), known) {
        (Ok(range), _) => Ok(Holding::Range(range)),
        // They are not, so their number is at fault, which the scenario will say.
        (Err(error), Ok(known)) if !known.is_empty() && error.token().is_some() => {
            Ok(Holding::Cards { known, unknown })
        }
        (Err(_), Err(error)) if is_hand_with_joker(text) => {
            Err(EquityError::Cards { player, error })
        }
        (Err(as_range), Err(error))
            if !has_combos(game) || unknown > 0 && !starts_as_range(text, &as_range) =>
        {
            Err(EquityError::Cards { player, error })
        }
        (Err(error), _) => Err(EquityError::Range { player, error }),
    }
}

/// Whether text with a `?` is a range with a slip in it, as `AA,Q?` and `QQ:0.?5` are, or a hand
/// with one, as `Zs?` and `Ax ?` are.
fn starts_as_range(text: &str, error: &RangeError) -> bool {
    let Some(token) = error.token() else { return true };
    let is_first = text.trim_start_matches(['\'', '"', ' ']).starts_with(token);
    text.contains([':', '@', '+', '-', '%', '#']) || !is_first && text.contains([',', ';', '\n'])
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

#[cfg(feature = "omaha")]
impl From<OmahaRange> for Player {
    fn from(range: OmahaRange) -> Self {
        Self(Source::Ready(Holding::Omaha(range)))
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
