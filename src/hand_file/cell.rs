//! What a cell holds.

use crate::cards::titles::{cards_meant, legible_cards};
use crate::cards::{ParseCardError, Rank, Scanner, Suit};
use crate::text::starts_comment;

/// A cell as it is written. Its quotes stay, since the card reader passes over them.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub raw: &'a str,
    /// How many characters of the row come before it.
    pub at: usize,
    /// Whether the deck has jokers.
    pub has_jokers: bool,
}

impl<'a> Cell<'a> {
    /// What it says, without the quotes and space around it.
    pub fn value(self) -> &'a str {
        self.raw.trim_matches(|end: char| end.is_whitespace() || "\"'\u{feff}".contains(end))
    }

    pub fn uncommented(self) -> &'a str {
        self.raw.split('#').next().unwrap_or_default()
    }

    /// Whether it is blank, or as programs write a missing value.
    pub fn is_missing(self) -> bool {
        let missing = ["", "-", "na", "n/a", "nan", "<na>", "null", "none", "\\n"];
        missing.iter().any(|word| word.eq_ignore_ascii_case(self.value()))
    }

    /// Whether it is a number, an amount or a date.
    pub fn is_number(self) -> bool {
        self.value().contains(|digit: char| digit.is_ascii_digit())
            && self.value().chars().all(|next| "0123456789#$€£+-.,:/ ".contains(next))
    }

    /// How many cards it holds, if it holds nothing else.
    pub fn cards(self) -> Option<usize> {
        let is_card = |found: Result<_, _>| found.err().is_none_or(|error| self.is_joker(&error));
        Scanner::new(self.uncommented().chars()).map(|found| is_card(found).then_some(1)).sum()
    }

    /// How many jokers it has, whatever else it holds.
    pub fn jokers(self) -> usize {
        let faults = Scanner::new(self.uncommented().chars()).filter_map(Result::err);
        faults.filter(|fault| self.is_joker(fault)).count()
    }

    /// Where the deck has none, "Joker" and "JK" may well be a player. `Jk` is still meant as a card,
    /// and so will be an error, not a column that is passed over.
    fn is_joker(self, error: &ParseCardError) -> bool {
        let is_plain = |written: &str| written == "Jk" || !written.is_ascii();
        error.is_joker() && (self.has_jokers || error.token().is_some_and(is_plain))
    }

    /// How many cards it is meant as, mistyped ones too: 2 for `As Kx`, and 0 for "Adam" or "cast".
    pub fn size(self) -> usize {
        let mut letters = self.value().chars();
        let is_word = letters.next().and_then(Suit::from_char).is_some()
            && letters.all(|next| next.is_ascii_lowercase());
        if is_word { 0 } else { self.cards().unwrap_or_else(|| cards_meant(self.uncommented())) }
    }
}

/// How many cells hold two or more cards.
pub fn hands(cells: &[Cell<'_>]) -> usize {
    cells.iter().filter(|cell| cell.size() > 1).count()
}

/// The cells up to a comment that follows cards: `AsKs # or, at worst,QsQd`.
pub fn before_comment<'a, 'b>(cells: &'a [Cell<'b>]) -> &'a [Cell<'b>] {
    let starts = |cell: &Cell<'_>| cell.raw.contains('#') && cell.size() > 0;
    cells.split_inclusive(starts).next().unwrap_or(cells)
}

/// Whether a line of a table is a comment. `#12,AsKs` and `#HD101,AsKs` are rows, with an id.
pub fn is_comment(cells: &[Cell<'_>]) -> bool {
    let mut filled = cells.iter().filter(|cell| !cell.raw.trim().is_empty());
    filled.next().is_some_and(|&first| {
        starts_comment(first.raw.trim()) && {
            let id = Cell { raw: first.raw.trim().trim_start_matches('#'), ..first };
            let is_id =
                id.raw.starts_with(char::is_alphanumeric) && legible_cards(id.raw.chars()) < 2;
            !(is_id && id.size() == 0 && filled.any(|cell| id.is_number() || cell.size() > 0))
        }
    })
}

/// Whether a row starts with an id such as `H2`. That could be a card with its suit first, but the
/// hand after it has its ranks first.
pub fn starts_with_id(cells: &[Cell<'_>]) -> bool {
    let [id, hand, ..] = cells else { return false };
    let has_suit_first = id.value().starts_with(|first| Suit::from_char(first).is_some());
    let has_rank_first = hand.value().starts_with(|first| Rank::from_char(first).is_some());
    has_suit_first && id.size() == 1 && has_rank_first && hand.size() > 1
}
