//! Reads cards as people write them. `docs/notation.md` lists the spellings.

use super::parse_error::Hint;
use super::{Card, CardSet, ParseCardError, Rank, Suit};
use core::str::FromStr;

include!(concat!(env!("OUT_DIR"), "/spellings.rs"));

/// Reads any number of cards, in the order written. Repeats are let through.
///
/// Cards may be in any letter case, with `T` or `10`, with suit letters or symbols, run together or
/// apart, and in brackets or quotes.
///
/// ```
/// use primehand::{Card, parse_cards};
///
/// let cards: Vec<Card> = parse_cards("['As', '10♥'] kdQC").collect::<Result<_, _>>()?;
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
    let (mut found, mut column) = (0, text.chars().count() + 1);
    for next in distinct(text) {
        let (card, at) = next?;
        match hand.get_mut(found) {
            Some(place) => *place = card,
            None => column = column.min(at),
        }
        found += 1;
    }
    if found == N { Ok(hand) } else { Err(ParseCardError::count(N, found, column)) }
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

/// The cards and their columns, with a repeat as an error.
fn distinct(text: &str) -> impl Iterator<Item = Result<(Card, usize), ParseCardError>> {
    let mut columns = [0; 52];
    Scanner::new(text.chars()).map(move |found| {
        let (card, column) = found?;
        match core::mem::replace(&mut columns[usize::from(card.index())], column) {
            0 => Ok((card, column)),
            first => Err(ParseCardError::repeated(card, first, column)),
        }
    })
}

/// Yields each card with its column, counted in characters from 1. After an error it goes on at
/// the next word.
#[derive(Clone)]
pub(crate) struct Scanner<I> {
    rest: I,
    /// How many characters have been read.
    read: usize,
    /// The text from the start of the current word.
    word: I,
}

impl<I: Iterator<Item = char> + Clone> Scanner<I> {
    pub fn new(text: I) -> Self {
        Self { rest: text.clone(), read: 0, word: text }
    }

    /// How many cards a reader would see in the text, for telling a title from data with a typo.
    ///
    /// Cards run together count though one of them is misspelt; the "as" in "dataset" does not.
    pub fn legible_cards(mut self) -> usize {
        let mut total = 0;
        while self.skip_separators() {
            let (start, mut cards, mut strays) = (self.read, 0, 0);
            while self.rest.clone().next().is_some_and(|next| !is_separator(next)) {
                let before = self.clone();
                if self.card().is_some() {
                    cards += 1;
                } else {
                    self = before;
                    self.eat(Some);
                    strays += 1;
                }
            }
            if strays == 0 || cards >= 3 && 3 * cards >= self.read - start {
                total += cards;
            }
        }
        total
    }

    /// Moves to the next word or card, and tells whether there is one.
    #[inline]
    fn skip_separators(&mut self) -> bool {
        while self.eat(|next| is_separator(next).then_some(())).is_some() {
            self.word = self.rest.clone();
        }
        self.rest.clone().next().is_some()
    }

    /// Consumes the next character if `read` makes something of it.
    #[inline(always)]
    fn eat<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut after = self.rest.clone();
        let value = read(after.next()?)?;
        (self.rest, self.read) = (after, self.read + 1);
        Some(value)
    }

    #[inline]
    fn card(&mut self) -> Option<Card> {
        if let Some(rank) = self.rank() {
            let suit = self.eat(Suit::from_char).or_else(|| self.symbol(suit_symbol))?;
            Some(Card::new(rank, suit))
        } else if let Some(suit) = self.symbol(suit_symbol) {
            Some(Card::new(self.rank()?, suit))
        } else {
            self.symbol(playing_card)
        }
    }

    #[inline]
    fn rank(&mut self) -> Option<Rank> {
        self.eat(Rank::from_char).or_else(|| {
            let ten = self.rest.clone().take(2).eq(['1', '0']);
            ten.then(|| self.eat(Some).and(self.eat(Some))).map(|_| Rank::Ten)
        })
    }

    /// A symbol, and the selector of text or emoji style that may follow it.
    fn symbol<T>(&mut self, read: fn(char) -> Option<T>) -> Option<T> {
        let value = self.eat(read)?;
        self.eat(|next| matches!(next, '\u{fe0e}' | '\u{fe0f}').then_some(()));
        Some(value)
    }

    /// Describes the unreadable text that starts here, and skips the rest of its word.
    #[cold]
    fn unknown(&mut self) -> ParseCardError {
        let in_word = |next: &char| !is_separator(*next);
        let hint = hint(self.rest.clone().take_while(in_word));
        let error =
            ParseCardError::unknown(self.word.clone().take_while(in_word), hint, self.read + 1);
        while self.eat(|next| in_word(&next).then_some(())).is_some() {}
        error
    }
}

impl<I: Iterator<Item = char> + Clone> Iterator for Scanner<I> {
    type Item = Result<(Card, usize), ParseCardError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if !self.skip_separators() {
            return None;
        }
        let (rest, read) = (self.rest.clone(), self.read);
        Some(self.card().map(|card| (card, read + 1)).ok_or_else(|| {
            (self.rest, self.read) = (rest, read);
            self.unknown()
        }))
    }
}

#[inline]
fn is_separator(character: char) -> bool {
    /// A bit for each, since a `match` would mispredict between digits and letters.
    const ASCII: u128 = {
        let (separators, mut bits, mut place) = (b" \t\n\x0b\x0c\r,;|[](){}\"'", 0, 0);
        while place < separators.len() {
            bits |= 1 << separators[place];
            place += 1;
        }
        bits
    };
    match character {
        '\0'..='\x7f' => ASCII >> u32::from(character) & 1 == 1,
        '‘' | '’' | '“' | '”' | '\u{200b}' | '\u{feff}' => true,
        _ => character.is_whitespace(),
    }
}

fn suit_symbol(symbol: char) -> Option<Suit> {
    SUIT_SYMBOLS.get(&symbol).map(|&suit| Suit::ALL[usize::from(suit)])
}

/// Unicode gives each suit a row of 16: the ace, two to jack, a knight, the queen and the king.
fn playing_card(symbol: char) -> Option<Card> {
    let place = (symbol as usize).checked_sub(0x1f0a0)?;
    let suit = Suit::ALL[3usize.checked_sub(place / 16)?];
    let rank = match place % 16 {
        1 => Rank::Ace,
        pips @ 2..=11 => Rank::ALL[pips - 2],
        court @ 13..=14 => Rank::ALL[court - 3],
        _ => return None,
    };
    Some(Card::new(rank, suit))
}

/// The best guess at what is wrong with a token that is no card.
fn hint(token: impl Iterator<Item = char>) -> Hint {
    let mut token = token.map(|character| character.to_ascii_lowercase());
    let [a, b, c] = [(); 3].map(|()| token.next().unwrap_or(' '));
    let suit = |letter: char| Suit::from_char(letter).or_else(|| suit_symbol(letter));
    let rank =
        |x: char, y: char| Rank::from_char(x).or(((x, y) == ('1', '0')).then_some(Rank::Ten));
    let slip = |letters: &[char]| {
        let mut text = super::InlineText::<8>::EMPTY;
        letters
            .iter()
            .try_for_each(|&letter| core::fmt::Write::write_char(&mut text, letter))
            .ok()?;
        RANK_SLIPS.get(text.as_str()).map(|&rank| Rank::ALL[usize::from(rank)])
    };
    let slipped = slip(&[a, b]).map(|rank| (rank, c)).or_else(|| Some((slip(&[a])?, b)));
    // A card written suit first is followed by another or by nothing, unlike the "ha" of "hands".
    let backwards = suit(a).zip(rank(b, c)).filter(|_| matches!(c, ' ' | '0') || suit(c).is_some());
    match (rank(a, b), slipped, backwards) {
        (Some(_), ..) => Hint::Suit,
        (_, Some((rank, next)), _) => {
            suit(next).map_or(Hint::RankAndSuit(rank), |suit| Hint::Meant(Card::new(rank, suit)))
        }
        (.., Some((suit, rank))) => Hint::Meant(Card::new(rank, suit)),
        _ if ('\u{1f0a0}'..='\u{1f0ff}').contains(&a) => Hint::NotInDeck,
        _ => Hint::Form,
    }
}
